import { readLink, writeLink } from './link';
import { Stored } from './storage';
import { BLANK_WORK, type Work } from './work';

/** Browsers refuse a history that changes at every move of a slider. */
const REWRITE_MS = 150;

/** An entry of the browser's history. */
interface Entry {
  readonly work: Work;
  /** How many changes came before it. */
  readonly step: number;
}

const latestWork = new Stored<Work>('localStorage', 'work');
const lastStep = new Stored<number>('sessionStorage', 'last step');

/**
 * Holds the work. Each change is an entry of the browser's history, with the whole work in it. So Undo is Back, Redo is
 * Forward, and a reload loses neither.
 */
class Store extends EventTarget {
  /** The work as it was last changed, in any tab of the browser, when this page was opened. */
  readonly earlier = latestWork.read();
  private entry: Entry;
  /** The input whose event is being handled, and the one that made the last change. A run of typing is one change. */
  private typingIn: EventTarget | null = null;
  private lastTypedIn: EventTarget | null = null;
  private rewriteTimer = 0;

  constructor() {
    super();
    const { hash } = location;
    const { earlier } = this;
    this.entry = history.state ?? { work: earlier ?? readLink(hash, BLANK_WORK), step: 0 };
    if (!history.state) {
      lastStep.write(0);
      this.rewrite();
      // Opening a link is one more change, so Undo leads to the work of the last visit.
      if (earlier && hash && hash !== writeLink(earlier)) this.change((work) => readLink(hash, work));
    }
    addEventListener('popstate', ({ state }) => this.travel(state));
    addEventListener('input', ({ target }) => (this.typingIn = target), { capture: true });
    addEventListener('input', () => (this.typingIn = null));
    addEventListener('focusout', () => (this.lastTypedIn = null));
  }

  get work(): Work {
    return this.entry.work;
  }

  get canUndo(): boolean {
    return this.entry.step > 0;
  }

  get canRedo(): boolean {
    return this.entry.step < (lastStep.read() ?? Infinity);
  }

  change(edit: Partial<Work> | ((work: Work) => Work)): void {
    const work = typeof edit === 'function' ? edit(this.work) : { ...this.work, ...edit };
    const isSameRun = this.typingIn !== null && this.typingIn === this.lastTypedIn;
    this.lastTypedIn = this.typingIn;
    if (isSameRun) {
      this.entry = { ...this.entry, work };
      this.rewriteTimer ||= window.setTimeout(() => this.rewrite(), REWRITE_MS);
    } else {
      if (this.rewriteTimer) this.rewrite();
      this.advance(work);
      history.pushState(this.entry, '', writeLink(work));
    }
    this.announce();
  }

  /** -1 undoes a change, and 1 does it again. */
  go(steps: -1 | 1): void {
    if (this.rewriteTimer) this.rewrite();
    if (steps < 0 ? this.canUndo : this.canRedo) history.go(steps);
  }

  /** An address that was typed makes an entry with no state. */
  private travel(entry: Entry | null): void {
    if (entry) this.entry = entry;
    else this.advance(readLink(location.hash, this.work));
    this.rewrite();
    // An input that has the focus is not written to, and would go on showing what was typed.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    this.announce();
  }

  private advance(work: Work): void {
    this.entry = { work, step: this.entry.step + 1 };
    lastStep.write(this.entry.step);
  }

  private rewrite(): void {
    clearTimeout(this.rewriteTimer);
    this.rewriteTimer = 0;
    history.replaceState(this.entry, '', writeLink(this.work));
  }

  private announce(): void {
    latestWork.write(this.work);
    this.dispatchEvent(new Event('change'));
  }
}

export const store = new Store();
