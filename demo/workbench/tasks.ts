import { html, render } from 'lit-html';
import { byId } from '../common/dom';

const SLICE_MS = 20;
/** Work that ends sooner than this shows no progress bar, which would only flicker. */
const PATIENCE_MS = 300;

/** Long work as steps. A step may give its progress, from 0 to 1. */
export type Steps<Result> = Generator<number | void, Result, void>;

const tasks = new Set<Task>();
let sliceEnd = 0;

/** Lets the page draw and take input if it has been busy for a while. Throws once `signal` is aborted. */
async function breathe(signal: AbortSignal): Promise<void> {
  if (performance.now() > sliceEnd) {
    showTasks();
    // A timer would be slowed to once a second while the browser shows another tab.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(0);
    });
    port1.close();
    sliceEnd = performance.now() + SLICE_MS;
  }
  signal.throwIfAborted();
}

/** For steps that are a small part of the work, and whose own progress would make the bar jump. */
export function* ignoringProgress<Result>(steps: Steps<Result>): Steps<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield;
  }
}

export const isAbort = (error: unknown): boolean => error instanceof DOMException && error.name === 'AbortError';

/** Work that is done a slice at a time, and that can be cancelled. */
export class Task {
  label = '';
  progress?: number;
  readonly began = performance.now();
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;

  /** Runs `work` with a progress bar and a Cancel button. The bench is busy until it ends. */
  async show<Result>(work: () => Promise<Result>): Promise<Result> {
    tasks.add(this);
    showTasks();
    const timer = setTimeout(showTasks, PATIENCE_MS + 1);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
      tasks.delete(this);
      showTasks();
    }
  }

  async run<Result>(label: string, steps: Steps<Result>): Promise<Result> {
    for (this.progress = undefined; ;) {
      this.label = label;
      await breathe(this.signal);
      const step = steps.next();
      if (step.done) return step.value;
      this.progress = step.value ?? this.progress;
    }
  }

  /** Waits for work that the browser does. Cancelling stops the wait. */
  wait<Result>(label: string, work: Promise<Result>): Promise<Result> {
    Object.assign(this, { label, progress: undefined });
    return new Promise((resolve, reject) => {
      this.signal.throwIfAborted();
      this.signal.addEventListener('abort', () => reject(this.signal.reason));
      work.then(resolve, reject);
    });
  }

  cancel(): void {
    this.controller.abort();
  }
}

function showTasks(): void {
  byId('bench').ariaBusy = `${tasks.size > 0}`;
  const slow = [...tasks].filter(({ began }) => performance.now() - began > PATIENCE_MS);
  const bars = slow.map(
    (task) =>
      html`<div class="notice">
        <span>${task.label}…</span>
        ${task.progress === undefined ? html`<progress></progress>` : html`<progress value=${task.progress}></progress>`}
        <button @click=${() => task.cancel()}>Cancel</button>
      </div>`,
  );
  render(bars, byId('tasks'));
}
