import type { Level } from 'phaser-dungeon/core';
import { byId, element, messageOf } from '../common/dom';
import { generators, OWN_THEME, readDesign, writeDesign } from './design';
import { download, FORMATS } from './downloads';
import { drawLevel } from './drawing';
import { FilePanel } from './file-panel';
import { type Job, makeLevel, shownBox } from './job';
import { MEASURES } from './measures';
import { OptionPanel } from './option-panel';
import { drawOverlays, OVERLAY_LABELS } from './overlays';
import { prepare } from './prepare';
import { offerSurvey, showSeedSheet } from './seeds';
import { showSteps } from './steps';
import { resizeBoard } from './viewport';
import { walk } from './walk';

const THEMES = ['castle', 'cave', 'forest', 'town'];
/** Safari throws if the URL is replaced at every move of a slider. */
const URL_DELAY_MS = 350;

let design = readDesign(location.hash);
let tab = 'level';
let panel: OptionPanel | undefined;
let current: Job | undefined;
let running = new AbortController();
let urlTimer = 0;
const own = new FilePanel((edit) => change(edit(design)));

const TABS: Record<string, (job: Job, level: Level) => void | Promise<void>> = {
  level(job, level) {
    drawLevel(byId('picture'), level, job);
    drawOverlays(level, design.overlays);
    const figures = Object.entries(MEASURES).map(([name, measure]) => `${name}: ${measure(level) ?? 'none'}`);
    byId('summary').textContent = figures.join(' · ');
  },
  steps: showSteps,
  seeds: (job) => showSeedSheet(job, openSeed),
  statistics(job) {
    const key = JSON.stringify({ ...job.config, seed: undefined, theme: undefined });
    offerSurvey(job, key, openSeed, report);
  },
  walk: (job, level) => walk(job, level, report),
};

/** Drops whatever is under way, and shows the design as it is now. */
async function refresh(): Promise<void> {
  running.abort();
  const { signal } = (running = new AbortController());
  current = undefined;
  byId('bench').ariaBusy = 'true';
  showDesign();
  try {
    const { call, ...parts } = prepare(design, own.files, own.theme);
    byId('call').textContent = call;
    const job = { ...parts, signal };
    const level = await makeLevel(job);
    signal.throwIfAborted();
    current = job;
    byId('error').hidden = true;
    panel?.show(design, level.config);
    resizeBoard(shownBox(level).width, shownBox(level).height);
    await TABS[tab](job, level);
  } catch (error) {
    report(error);
  }
  if (!signal.aborted) byId('bench').ariaBusy = 'false';
}

function report(error: unknown): void {
  if (error instanceof DOMException && error.name === 'AbortError') return;
  Object.assign(byId('error'), { hidden: false, textContent: messageOf(error) });
  panel?.show(design, undefined, messageOf(error));
}

function showDesign(): void {
  const generator = generators.get(design.generator);
  if (generator && generator !== panel?.generator) panel = new OptionPanel(generator, setOption);
  const themes = [...THEMES, ...(own.theme ? [OWN_THEME] : [])].map((name) => new Option(name));
  if (byId('theme').children.length !== themes.length + 1)
    byId('theme').replaceChildren(new Option('its own', ''), ...themes);
  for (const name of ['generator', 'theme', 'seed'] as const) byId<HTMLInputElement>(name).value = design[name];
  for (const box of byId('overlay-choices').querySelectorAll('input')) box.checked = design.overlays.has(box.value);
  for (const button of byId('tabs').querySelectorAll('button')) button.ariaSelected = `${button.value === tab}`;
  for (const part of document.querySelectorAll('[data-tabs]')) {
    part.toggleAttribute('hidden', !part.getAttribute('data-tabs')!.includes(tab));
  }
  byId('export-news').textContent = '';
  clearTimeout(urlTimer);
  urlTimer = window.setTimeout(() => history.replaceState(null, '', writeDesign(design)), URL_DELAY_MS);
}

function change(changes: Partial<typeof design>): void {
  design = { ...design, ...changes };
  void refresh();
}

function setOption(name: string, value: unknown): void {
  const options = new Map(design.options).set(name, value);
  if (value === undefined || (name === 'stream' && !value)) options.delete(name);
  change({ options });
}

function openSeed(seed: string): void {
  tab = 'level';
  change({ seed });
}

/** Runs an export, and says beside the buttons how it went. */
function onExport(id: string, news: string, work: () => Promise<void>): void {
  const say = (text: string): void => byId('export-news').replaceChildren(text);
  byId(id).onclick = async () => {
    try {
      await work();
      say(news);
    } catch (error) {
      say(messageOf(error));
    }
  };
}

const valueOf = (id: string): string => byId<HTMLInputElement>(id).value;

byId('generator').append(...[...generators.keys()].map((name) => new Option(name)));
byId('generator').onchange = () => change({ generator: valueOf('generator'), options: new Map() });
byId('theme').onchange = () => change({ theme: valueOf('theme') });
byId('seed').oninput = () => change({ seed: valueOf('seed') });
byId('reroll').onclick = () => change({ seed: Math.random().toString(36).slice(2, 8) });
byId('reset').onclick = () => change({ options: new Map() });
window.onhashchange = () => change(readDesign(location.hash));

for (const button of byId('tabs').querySelectorAll('button')) {
  button.onclick = () => {
    tab = button.value;
    void refresh().then(() => byId('walk').querySelector('div')?.focus());
  };
}

for (const [value, label] of Object.entries(OVERLAY_LABELS)) {
  const onchange = (): void => {
    const chosen = byId('overlay-choices').querySelectorAll<HTMLInputElement>(':checked');
    change({ overlays: new Set(Array.from(chosen, (box) => box.value)) });
  };
  byId('overlay-choices').append(
    element('label', {}, element('input', { type: 'checkbox', value, onchange }), ` ${label}`),
  );
}

onExport('copy-call', 'Copied the call.', () => navigator.clipboard.writeText(byId('call').textContent));
onExport('copy-link', 'Copied the link. It holds everything but your files.', () =>
  navigator.clipboard.writeText(new URL(writeDesign(design), location.href).href),
);
for (const [name, format] of Object.entries(FORMATS)) {
  onExport(`download-${name}`, 'Downloaded.', async () => {
    if (!current) throw new Error('There is no level to download yet.');
    await download(format, await makeLevel(current), current);
  });
}

void refresh();
