import { DungeonError, type Level } from 'phaser-dungeon/core';
import { byId, element } from '../common/dom';
import { drawLevel } from './drawing';
import { type Job, makeLevel } from './job';
import { MEASURES } from './measures';

const SHEET_SEEDS = 12;
const SHEET_PIXELS = 2048 * 2048;
const SURVEY_SEEDS = 1000;
const MOST_BARS = 24;

type OpenSeed = (seed: string) => void;

interface Sample {
  seed: string;
  value: number;
}

/** The level of each seed after the job's own, or the reason why that seed cannot meet the design. */
async function* levelsAfter(job: Job, count: number): AsyncGenerator<[string, Level | DungeonError]> {
  for (let number = 1; number <= count; number++) {
    const seed = `${job.config.seed}-${number}`;
    const level = await makeLevel(job, seed).catch((error) =>
      error instanceof DungeonError ? error : Promise.reject(error),
    );
    yield [seed, level];
  }
}

export async function showSeedSheet(job: Job, open: OpenSeed): Promise<void> {
  const sheet = byId('seed-sheet');
  sheet.replaceChildren();
  for await (const [seed, level] of levelsAfter(job, SHEET_SEEDS)) {
    const canvas = element('canvas');
    if (!(level instanceof DungeonError)) drawLevel(canvas, level, job, SHEET_PIXELS);
    const content = level instanceof DungeonError ? element('p', {}, level.message) : canvas;
    sheet.append(element('button', { onclick: () => open(seed) }, content, seed));
  }
}

/** The design that the histograms describe, so that they are still there after a look at one of its seeds. */
let surveyed = '';

/** Offers a run of many seeds. `key` is the same for designs that differ only in their seed. */
export function offerSurvey(job: Job, key: string, open: OpenSeed, report: (error: unknown) => void): void {
  const button = byId<HTMLButtonElement>('survey');
  if (key !== surveyed) {
    byId('histograms').replaceChildren(
      element('p', {}, 'Run many seeds to see what this design usually gives, and its extremes.'),
    );
    showProgress(0);
  }
  button.disabled = false;
  button.onclick = async () => {
    [button.disabled, surveyed] = [true, ''];
    await survey(job, open).then(() => (surveyed = key), report);
    button.disabled = false;
  };
}

function showProgress(done: number): void {
  Object.assign(byId('survey-progress'), { max: SURVEY_SEEDS, value: done });
  byId('survey-count').textContent = `${done} of ${SURVEY_SEEDS}`;
}

async function survey(job: Job, open: OpenSeed): Promise<void> {
  const samples = new Map(Object.keys(MEASURES).map((name) => [name, [] as Sample[]]));
  const refused: string[] = [];
  let done = 0;
  for await (const [seed, level] of levelsAfter(job, SURVEY_SEEDS)) {
    showProgress(++done);
    if (level instanceof DungeonError) refused.push(seed);
    else {
      for (const [name, list] of samples) {
        const value = MEASURES[name](level);
        if (value !== undefined) list.push({ seed, value });
      }
    }
  }
  const openRefused = element('button', { onclick: () => open(refused[0]) }, 'Open the first');
  byId('histograms').replaceChildren(
    ...(refused.length > 0
      ? [element('p', {}, `${refused.length} seeds could not meet this design. `, openRefused)]
      : []),
    ...[...samples].filter(([, list]) => list.length > 0).map(([name, list]) => histogram(name, list, open)),
  );
}

/** A click on a bar opens its most unusual seed. */
function histogram(name: string, samples: Sample[], open: OpenSeed): HTMLElement {
  samples.sort((a, b) => a.value - b.value);
  const [least, median, most] = [samples[0], samples[samples.length >> 1], samples.at(-1)!];
  const range = most.value - least.value;
  const width = samples.every(({ value }) => Number.isInteger(value))
    ? Math.ceil((range + 1) / MOST_BARS)
    : Math.ceil((10 * range + 1) / MOST_BARS) / 10;
  const barOf = ({ value }: Sample): number => Math.floor((value - least.value) / width + 1e-9);
  const bins = Array.from({ length: barOf(most) + 1 }, (_, at) => samples.filter((sample) => barOf(sample) === at));
  const tallest = Math.max(...bins.map((bin) => bin.length));
  const bars = bins.map((bin, at) => {
    const title = bin.length > 0 ? `${bin.length} seeds from ${bin[0].value} to ${bin.at(-1)!.value}` : 'no seeds';
    const onclick = (): void => open(bin.at(at < barOf(median) ? 0 : -1)!.seed);
    const bar = element('button', { title, onclick, disabled: bin.length === 0 });
    bar.style.setProperty('--height', `${bin.length && Math.max(2, (100 * bin.length) / tallest)}%`);
    return bar;
  });
  const extreme = (word: string, { seed, value }: Sample): HTMLElement =>
    element('button', { onclick: () => open(seed) }, `${word}: ${value}`);
  return element(
    'figure',
    {},
    element('figcaption', {}, `${name} `, element('small', {}, `median ${median.value}`)),
    element('div', { className: 'bars' }, ...bars),
    element('div', { className: 'buttons' }, extreme('least', least), extreme('most', most)),
  );
}
