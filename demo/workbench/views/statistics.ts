import { html, type TemplateResult } from 'lit-html';
import { openSeed, seedAfter } from './seeds';
import { type Survey, SURVEY_SEEDS, type Surveyor } from './survey';

const MOST_BARS = 24;
const MOST_REASONS = 5;

interface Sample {
  seed: string;
  value: number;
}

export function statistics(surveyor: Surveyor): TemplateResult {
  const { survey } = surveyor;
  const done = survey?.results.length ?? 0;
  const action = survey?.isRunning ? 'Stop' : done % SURVEY_SEEDS ? 'Go on' : 'Run 1,000 seeds';
  return html`<div id="histograms">
      ${
        survey
          ? [refusals(survey), histograms(survey)]
          : html`<p>Run many seeds to see what this design usually gives, and its extremes.</p>`
      }
    </div>
    <footer>
      <button id="survey" class="primary" @click=${() => surveyor.toggle()}>${action}</button>
      <progress id="survey-progress" aria-label="Seeds done" max=${SURVEY_SEEDS} value=${done}></progress>
      <output id="survey-count">${done} of ${SURVEY_SEEDS}</output>
    </footer>`;
}

/** Reasons that differ only in their numbers count as one. */
function refusals({ seed, results }: Survey): TemplateResult | string {
  const reasons = new Map<string, { text: string; first: string; count: number }>();
  results.forEach((text, at) => {
    if (typeof text !== 'string') return;
    const kind = text.replace(/\d+/g, '');
    if (!reasons.has(kind)) reasons.set(kind, { text, first: seedAfter(seed, at + 1), count: 0 });
    reasons.get(kind)!.count++;
  });
  if (reasons.size === 0) return '';
  const commonest = [...reasons.values()].sort((a, b) => b.count - a.count);
  return html`<div class="refusals">
    <p>${commonest.reduce((sum, { count }) => sum + count, 0)} of ${results.length} seeds were refused.</p>
    ${commonest
      .slice(0, MOST_REASONS)
      .map(
        ({ text, first, count }) =>
          html`<p>
            <button class="small" @click=${() => openSeed(first)}>Open the first of ${count}</button> ${text}
          </p>`,
      )}
  </div>`;
}

function histograms({ seed, results }: Survey): TemplateResult[] {
  const samples = new Map<string, Sample[]>();
  results.forEach((figures, at) => {
    for (const [name, value] of typeof figures === 'string' ? [] : Object.entries(figures)) {
      if (value === undefined) continue;
      if (!samples.has(name)) samples.set(name, []);
      samples.get(name)!.push({ seed: seedAfter(seed, at + 1), value });
    }
  });
  return [...samples].map(([name, list]) => histogram(name, list));
}

/** A click on a bar opens its most unusual seed. */
function histogram(name: string, samples: Sample[]): TemplateResult {
  samples.sort((a, b) => a.value - b.value);
  const [least, median, most] = [samples[0], samples[samples.length >> 1], samples.at(-1)!];
  const range = most.value - least.value;
  const width = samples.every(({ value }) => Number.isInteger(value))
    ? Math.ceil((range + 1) / MOST_BARS)
    : Math.ceil((10 * range + 1) / MOST_BARS) / 10;
  const barOf = ({ value }: Sample): number => Math.floor((value - least.value) / width + 1e-9);
  const bins = Array.from({ length: barOf(most) + 1 }, (_, at) => samples.filter((sample) => barOf(sample) === at));
  const tallest = Math.max(...bins.map((bin) => bin.length));
  const bar = (bin: Sample[], at: number): TemplateResult =>
    html`<button
      title=${bin.length > 0 ? `${bin.length} seeds from ${bin[0].value} to ${bin.at(-1)!.value}` : 'no seeds'}
      style="--height: ${bin.length && Math.max(2, (100 * bin.length) / tallest)}%"
      ?disabled=${bin.length === 0}
      @click=${() => openSeed(bin.at(at < barOf(median) ? 0 : -1)!.seed)}
    ></button>`;
  const extreme = (word: string, { seed, value }: Sample): TemplateResult =>
    html`<button @click=${() => openSeed(seed)}>${word}: ${value}</button>`;
  return html`<figure data-figure=${name}>
    <figcaption>${name} <small>median ${median.value}</small></figcaption>
    <div class="bars">${bins.map(bar)}</div>
    <div class="buttons">${extreme('least', least)}${extreme('most', most)}</div>
  </figure>`;
}
