import type { Level } from 'phaser-dungeon/core';
import { byId, element, messageOf } from '../shared/dom';
import { generators, OWN_THEME, readDesign, writeDesign } from './design';
import { download, FORMATS } from './downloads';
import { drawLevel } from './drawing';
import { type Job, makeLevel, shownBox } from './job';
import { MEASURES } from './measures';
import { OptionPanel } from './option-panel';
import { drawOverlays, OVERLAY_LABELS } from './overlays';
import { type OwnFiles, readOwnFiles } from './own-files';
import { OwnTheme } from './own-theme';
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
let dropped: File[] = [];
let files: OwnFiles = { prefabs: [], images: {}, notes: [] };
let ownTheme: OwnTheme | undefined;
let panel: OptionPanel | undefined;
let current: Job | undefined;
let running = new AbortController();
let urlTimer = 0;

const TABS: Record<string, (job: Job, level: Level) => void | Promise<void>> = {
  level(job, level) {
    drawLevel(byId('picture'), level, job);
    drawOverlays(level, design.overlays);
    const figures = Object.entries(MEASURES).map(([name, measure]) =>
      `${measure(level) ?? 'no'} ${name}`.replace(' %', '%'),
    );
    byId('summary').textContent = figures.filter((figure) => !figure.startsWith('no')).join(' · ');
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
    const { call, ...parts } = prepare(design, files, ownTheme);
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
  const themes = [...THEMES, ...(ownTheme ? [OWN_THEME] : [])].map((name) => new Option(name));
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

/** Takes in more files, or with none forgets them all. */
async function takeFiles(more: File[]): Promise<void> {
  dropped = more.length > 0 ? [...dropped.filter(({ name }) => !more.some((file) => file.name === name)), ...more] : [];
  const before = files;
  files = await readOwnFiles(dropped);
  const { tileset, prefabs, notes } = files;
  const isNewTileset =
    tileset?.picture.file !== before.tileset?.picture.file || tileset?.fileName !== before.tileset?.fileName;
  if (isNewTileset || more.some(({ name }) => name === tileset?.fileName))
    ownTheme = tileset && new OwnTheme(tileset, () => change({ theme: OWN_THEME }));
  byId('tileset-options').replaceChildren();
  ownTheme?.showControls();
  byId('file-list').replaceChildren(
    ...notes.map(({ text, isFault }) => element('li', { className: isFault ? 'faulty' : '' }, text)),
  );
  byId('forget-files').hidden = dropped.length === 0;
  const hasNewRooms = prefabs.length > before.prefabs.length;
  if (hasNewRooms && design.generator !== 'prefab') design = { ...design, generator: 'prefab', options: new Map() };
  if (isNewTileset && !hasNewRooms) design = { ...design, theme: tileset ? OWN_THEME : '' };
  change({ theme: design.theme === OWN_THEME && !ownTheme ? '' : design.theme });
}

/** Runs an export, and says beside the buttons how it went. */
function onExport(id: string, news: string, work: () => Promise<void>): void {
  const say = (text: string) => (byId('export-news').textContent = text);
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

const picker = byId<HTMLInputElement>('files');
picker.onchange = () => {
  if (picker.files?.length) void takeFiles([...picker.files]);
  // So that choosing the same file again, after an edit, counts as a change.
  picker.value = '';
};
byId('forget-files').onclick = () => takeFiles([]);
window.ondragover = (event) => event.preventDefault();
window.ondrop = (event) => {
  event.preventDefault();
  if (event.dataTransfer?.files.length) void takeFiles([...event.dataTransfer.files]);
};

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
