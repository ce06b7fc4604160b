import { html, render, type TemplateResult } from 'lit-html';
import { drawLevel } from '../drawing';
import type { Job } from '../job';
import { trySeed } from '../levels';
import { store } from '../state/store';
import type { Task } from '../tasks';

const LONGEST_SIDE = 2048;

/** What each sheet last showed in full, so that going back to it draws nothing again. */
const finished = new WeakMap<HTMLElement, { key: string; refusals: string[] }>();

/** The seeds that follow the work's own are counted from 1. */
export const seedAfter = (seed: unknown, number: number): string => `${seed}-${number}`;

export function openSeed(seed: string): void {
  store.change({ seed, tab: 'level' });
}

/** Fills `sheet` with a picture for each of so many seeds, or the reason why it was refused. Returns those reasons. */
export async function showSeedSheet(sheet: HTMLElement, count: number, job: Job, task: Task): Promise<string[]> {
  if (finished.get(sheet)?.key === job.key) return finished.get(sheet)!.refusals;
  finished.delete(sheet);
  const seeds = Array.from({ length: count }, (_, at) => seedAfter(job.config.seed, at + 1));
  const results: (HTMLCanvasElement | string)[] = [];
  const card = (seed: string, at: number): TemplateResult => {
    const result = results[at];
    return html`<button class=${typeof result === 'string' ? 'refused' : ''} @click=${() => openSeed(seed)}>
      <span class="thumbnail">${result}</span><span>${seed}</span>
    </button>`;
  };
  const refusals = (): string[] => results.filter((result) => typeof result === 'string');
  const show = (): void => {
    const refused = refusals().length;
    const tally = html`<p class="refusals" ?hidden=${refused === 0}>${refused} of ${count} seeds were refused.</p>`;
    render([tally, seeds.map(card)], sheet);
  };
  for (const seed of seeds) {
    const label = `Making seed ${results.length + 1} of ${count}`;
    const level = await task.run(label, trySeed(job.config, seed));
    results.push(typeof level === 'string' ? level : await task.run(label, drawLevel(level, job, LONGEST_SIDE)));
    show();
  }
  finished.set(sheet, { key: job.key, refusals: refusals() });
  return refusals();
}
