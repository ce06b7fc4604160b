import { html, type TemplateResult } from 'lit-html';
import { byId } from '../../common/dom';
import { type Control, names, number, row, select, ticks } from '../controls/basic';
import { Library } from '../files/library';
import { store } from '../state/store';
import { withFileSettings, without, type Work } from '../state/work';
import { type Mapping, type MappingKind, mappingOf, TERRAINS } from './mapping';
import { PartEditor } from './part-editor';

/** Turns a dropped file into a theme. */
export class Mapper {
  private readonly parts: PartEditor;

  constructor(redraw: () => void) {
    this.parts = new PartEditor(redraw);
  }

  view(work: Work): TemplateResult {
    const library = Library.of(work.files);
    const themes = library.readings.flatMap(({ name, isTheme }) => (isTheme ? name : []));
    const name = themes.find((each) => each === work.theme);
    const setTheme = (theme: unknown): void => store.change({ theme: `${theme ?? ''}` });
    const file = row('file', select(themes, 'none')({ label: 'theme file', value: name, set: setTheme }));
    if (!name) {
      return html`<div class="invitation">
        <p>Drop a tileset's image, with its .tsx if it has one, or an LDtk project with its images.</p>
        ${themes.length > 0 ? file : ''}
        <button class="primary" @click=${() => byId('files').click()}>Choose files</button>
      </div>`;
    }
    const mapping = mappingOf(name, work, library);
    const change = (changes: Partial<Mapping>): void => changeMapping(name, work, changes);
    const field = (key: keyof Mapping, control: Control, about?: string): TemplateResult =>
      row(key, control({ label: key, value: mapping[key], set: (value) => change({ [key]: value }) }), about);
    const { project } = library.reading(name)!;
    const tileset = library.tilesetOf(name)?.tileset;
    const colours = Object.values(tileset?.wangSets ?? {}).flat();
    const presets: MappingKind[] = ['Tiny Dungeon', 'DungeonTileset II'];
    const kinds = project ? [] : ['layouts', ...(colours.length > 0 ? ['Wang set'] : []), ...presets];
    const cut = (...first: unknown[]): unknown =>
      tileset
        ? ''
        : html`<div class="pairs numbers">
            ${first}${field('margin', number(0, 64, 1, '0'), 'Pixels around the grid.')}
            ${field('spacing', number(0, 64, 1, '0'), 'Pixels between tiles.')}
          </div>`;
    const controls: Record<MappingKind, () => unknown> = {
      layouts: () => [
        cut(field('tileSize', number(1, 256, 1, '16'), 'In pixels.')),
        this.parts.view(work, library, (parts) => change({ parts })),
      ],
      'Wang set': () => valuesView(name, work, colours, 'built-in art'),
      'Tiny Dungeon': cut,
      'DungeonTileset II': () =>
        field(
          'walls',
          select(
            themes.filter((other) => other !== name),
            'any that you dropped',
          ),
        ),
      'LDtk rules': () => [
        html`<p>The project's own rules draw the level. Say which IntGrid value each terrain is.</p>`,
        valuesView(name, work, project!.values, 'by its name'),
        project!.groups.length > 0
          ? field('groups', ticks(project!.groups, undefined), 'Optional groups of rules.')
          : '',
        project!.hasBiomes
          ? field('biomes', names(), "The values of the project's biome field that the level has.")
          : '',
      ],
    };
    return html`<div class="pairs">${file}${field('kind', select(kinds))}</div>
      ${controls[mapping.kind]()}`;
  }
}

/** For each terrain, the Wang colour or the IntGrid value that stands for it. */
export function valuesView(name: string, work: Work, choices: readonly string[], none: string): TemplateResult {
  const { values = {} } = mappingOf(name, work, Library.of(work.files));
  const line = (terrain: string): TemplateResult => {
    const set = (value: unknown): void =>
      changeMapping(name, work, { values: value ? { ...values, [terrain]: `${value}` } : without(values, terrain) });
    return row(terrain, select(choices, none)({ label: terrain, value: values[terrain], set }));
  };
  return html`<div class="pairs">${TERRAINS.map(line)}</div>`;
}

/** The first change turns the guess into the file's own mapping. */
function changeMapping(name: string, work: Work, changes: Partial<Mapping>): void {
  const mapping = { ...mappingOf(name, work, Library.of(work.files)), ...changes };
  store.change(withFileSettings(work, name, { mapping }));
}
