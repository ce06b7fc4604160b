import { html, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { names, row, tick } from '../controls/basic';

import type { Job } from '../job';
import { valuesView } from '../mapper/mapper';
import { store } from '../state/store';
import { type KeptFile, withFileSettings, withoutFiles, type Work } from '../state/work';
import { withoutPieceName } from './faults';
import { Library, type Reading } from './library';
import { usesRooms } from './rooms';

const WALLS = 'For a map that does not say what blocks: names of layers and indexes of tiles, with commas between.';

/** Each file with what it came to, its settings, and a button that removes it. */
export function fileList(work: Work, misfits?: Job['misfits']): TemplateResult {
  const { files } = work;
  const { readings } = Library.of(files);
  const remove = (gone: readonly KeptFile[]): void =>
    store.change(
      withoutFiles(
        work,
        gone.map(({ name }) => name),
      ),
    );
  const item = (file: KeptFile, at: number): TemplateResult =>
    html`<li class="card ${readings[at].isFaulty || misfits?.has(file.name) ? 'faulty' : ''}" data-file=${file.name}>
      <div class="heading">
        <span><b>${file.name}</b>: ${readings[at].about}</span>
        <button class="small" aria-label="Remove ${file.name}" @click=${() => remove([file])}>×</button>
      </div>
      ${misfits?.has(file.name) ? html`<div>Left out for now: ${withoutPieceName(misfits.get(file.name)!)}</div>` : ''}
      ${settingsOf(file, readings[at], work)}
    </li>`;

  return html`<details open ?hidden=${files.length === 0}>
      <summary><small>${files.length} ${files.length > 1 ? 'files' : 'file'}</small></summary>
      <ul id="file-list">
        ${repeat(files, ({ name }) => name, item)}
      </ul>
    </details>

    <button id="remove-files" class="small" ?hidden=${files.length < 2} @click=${() => remove(files)}>
      Remove all
    </button>`;
}

function settingsOf(file: KeptFile, reading: Reading, work: Work): unknown[] {
  const { name, kind, rooms, isTheme, project } = reading;
  const change = (settings: Partial<KeptFile>): void => store.change(withFileSettings(work, name, settings));
  const walls = {
    label: `walls of ${name}`,
    value: file.walls,
    set: (value: unknown) => change({ walls: value as string[] | undefined }),
  };
  const isUsed = {
    label: `use ${name}`,
    value: usesRooms(file, reading),
    set: (use: unknown) => change({ isLeftOut: !use }),
  };
  const map = (): void => store.change({ theme: name, tab: 'tiles' });
  return [
    kind === 'map' ? row('walls', names()(walls), WALLS) : '',
    project && !isTheme
      ? html`<details>
          <summary><small>terrains</small></summary>
          ${valuesView(name, work, project.values, 'by its name')}
        </details>`
      : '',
    rooms ? html`<label class="beside">${tick(isUsed)} Put ${project ? 'its levels' : 'it'} in the level</label>` : '',
    isTheme
      ? html`<button class="small" @click=${map}>${work.theme === name ? 'Map its tiles' : 'Use as the theme'}</button>`
      : '',
  ];
}
