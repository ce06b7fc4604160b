import { html, type TemplateResult } from 'lit-html';
import type { Cell } from 'phaser-dungeon/core';
import { byId } from '../../common/dom';
import { type Control, number, row, select, tick } from '../controls/basic';
import { size } from '../controls/compound';
import { Library } from '../files/library';
import { store } from '../state/store';
import { withFileSettings, without, type Work } from '../state/work';
import { LAYOUTS, type Place } from './layouts';
import {
  type Grid,
  gridOfPart,
  type Mapping,
  type MappingKind,
  mappingOf,
  type Part,
  TERRAINS,
  THINGS,
} from './mapping';
import { type Outline, sheetView } from './sheet-view';

const THING_LAYOUTS = ['one tile', 'animated'];
const LONGEST_TALL = 8;

/** Turns a dropped sheet into a theme: the artist chooses a terrain and a layout, and clicks its place on the sheet. */
export class Mapper {
  private target = 'wall';
  private place = '';
  private pointed?: Cell;

  constructor(private readonly redraw: () => void) {}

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
    const field = (key: keyof Mapping, control: Control, about?: string): TemplateResult =>
      row(key, control({ label: key, value: mapping[key], set: (value) => change(work, { [key]: value }) }), about);
    const colours = Object.values(library.tilesetOf(name)?.tileset?.wangSets ?? {}).flat();
    const kinds: MappingKind[] = ['layouts', ...(colours.length > 0 ? (['Wang set'] as const) : []), 'Tiny Dungeon'];
    const isCutByHand = !library.tilesetOf(name) && ['layouts', 'Tiny Dungeon'].includes(mapping.kind);
    const cut = [
      mapping.kind === 'layouts' ? field('tileSize', number(1, 256, 1, '16'), 'In pixels.') : '',
      field('margin', number(0, 64, 1, '0'), 'Pixels around the grid.'),
      field('spacing', number(0, 64, 1, '0'), 'Pixels between tiles.'),
    ];
    return html`<div class="pairs">${file}${field('kind', select(kinds))}</div>
      <div class="pairs numbers">${isCutByHand ? cut : ''}</div>
      ${mapping.kind === 'layouts' ? this.partView(work, mapping, library) : ''}
      ${mapping.kind === 'Wang set' ? valuesView(work, mapping, colours) : ''}`;
  }

  private partView(work: Work, mapping: Mapping, library: Library): TemplateResult {
    const { target } = this;
    const part: Part | undefined = mapping.parts[target];
    const setPart = (next?: Part): void =>
      change(work, { parts: next ? { ...mapping.parts, [target]: next } : without(mapping.parts, target) });
    const field = (name: string, key: keyof Part, control: Control, value: unknown = part![key]): TemplateResult =>
      row(name, control({ label: name, value, set: (next) => setPart({ ...part!, [key]: next }) }));
    // A sheet that was removed has no grid to show.
    const shownPart = part?.sheet && !library.reading(part.sheet) ? undefined : part;
    const grid = gridOfPart(shownPart, work.theme, work, library);
    const setLayout = (layout: unknown): void => setPart(layout ? partFor(`${layout}`, part, grid) : undefined);
    const spec = part && LAYOUTS[part.layout];
    const places = part ? spec.places(part) : {};
    const place = Object.hasOwn(places, this.place) ? this.place : Object.keys(places)[0];
    const others = library.readings.flatMap(({ name, kind }) => (kind === 'image' && name !== work.theme ? name : []));
    const layouts = THINGS.includes(target) ? THING_LAYOUTS : Object.keys(LAYOUTS);

    const outlines = Object.entries(mapping.parts)
      .filter(([, each]) => each.sheet === part?.sheet)
      .flatMap(([name, each]) =>
        Object.entries(LAYOUTS[each.layout].places(each)).flatMap(([key, block]) => {
          const kind = name === target && key === place ? 'chosen' : 'other';
          return (each.places[key] ?? []).map((cell): Outline => ({
            ...boxAt(cell, block, each),
            kind,
            name: `${name} ${key}`,
          }));
        }),
      );
    const active = part ?? partFor(layouts[0], undefined, grid);
    const [key, block] = Object.entries(LAYOUTS[active.layout].places(active)).find(
      ([name]) => !place || name === place,
    )!;
    const { pointed } = this;
    if (pointed) outlines.push({ ...boxAt(fitted(pointed, block, active, grid), block, active), kind: 'pointed' });
    const pick = (cell: Cell): void => setPart(withPick(active, key, block, fitted(cell, block, active, grid)));

    return html`${this.chips('target', [...TERRAINS, 'roof', ...THINGS], target, (name) => name in mapping.parts)}
      <div class="pairs">
        ${row('layout', select(layouts, 'built-in art')({ label: 'layout', value: part?.layout, set: setLayout }))}
        ${spec?.orders ? field('order', 'order', select(spec.orders), part.order ?? spec.orders[0]) : ''}
        ${part?.layout === 'tall' ? field('tiles', 'size', size(1, LONGEST_TALL), places.block) : ''}
        ${part && (others.length > 0 || part.sheet) ? field('sheet', 'sheet', select(others, work.theme)) : ''}
        ${part?.layout.match(/\d\d$/) ? field('in a row', 'isRun', tick) : ''}
      </div>
      ${Object.keys(places).length > 1 ? this.chips('place', Object.keys(places), place, (name) => name in part.places) : ''}
      <p>
        ${spec?.about} Click the ${block.width * block.height > 1 ? `top left tile of the ${key}` : key} on the sheet.
      </p>
      ${sheetView(grid, outlines, { pick, point: (cell) => this.point(cell) })}
      <output
        >${pointed ? `Tile ${pointed.y * grid.columns + pointed.x}` : `${grid.columns} x ${grid.rows} tiles`}</output
      >`;
  }

  /** Buttons of which one is chosen. Those that are mapped are marked. */
  private chips(field: 'target' | 'place', names: string[], chosen: string, isSet: (name: string) => boolean): unknown {
    const choose = (name: string): void => {
      this[field] = name;
      this.redraw();
    };
    const chip = (name: string): TemplateResult =>
      html`<button
        class="small ${isSet(name) ? 'mapped' : ''}"
        value=${name}
        aria-pressed=${name === chosen}
        @click=${() => choose(name)}
      >
        ${name}
      </button>`;
    return html`<div class="buttons chips" id="${field}s">${names.map(chip)}</div>`;
  }

  private point(cell?: Cell): void {
    if (cell?.x === this.pointed?.x && cell?.y === this.pointed?.y) return;
    this.pointed = cell;
    this.redraw();
  }
}

/** The first change turns the guess into the file's own mapping. */
function change(work: Work, changes: Partial<Mapping>): void {
  const mapping = { ...mappingOf(work.theme, work, Library.of(work.files)), ...changes };
  store.change(withFileSettings(work, work.theme, { mapping }));
}

/** For each terrain, the Wang colour or the IntGrid value that stands for it. */
function valuesView(work: Work, { values = {} }: Mapping, choices: readonly string[], none = 'built-in art'): unknown {
  const terrain = (name: string): TemplateResult => {
    const set = (value: unknown): void =>
      change(work, { values: value ? { ...values, [name]: `${value}` } : without(values, name) });
    return row(name, select(choices, none)({ label: name, value: values[name], set }));
  };
  return html`<div class="pairs">${TERRAINS.map(terrain)}</div>`;
}

/** A part in another layout, which starts where the old one did. */
function partFor(layout: string, old: Part | undefined, grid: Grid): Part {
  const part = { layout, sheet: old?.sheet, places: {} };
  const [[key, block]] = Object.entries(LAYOUTS[layout].places(part));
  const [corner = { x: 0, y: 0 }] = Object.values(old?.places ?? {})[0] ?? [];
  const isRun = block.width > grid.columns || block.height > grid.rows;
  return {
    ...part,
    isRun,
    places: old && !block.isMany ? { [key]: [fitted(corner, block, { ...part, isRun }, grid)] } : {},
  };
}

/** A second click on a tile takes it back, where the place can do without it. */
function withPick(part: Part, key: string, { isMany, isOptional }: Place, cell: Cell): Part {
  const picked = part.places[key] ?? [];
  const others = picked.filter(({ x, y }) => x !== cell.x || y !== cell.y);
  const isTakenBack = others.length < picked.length && (isMany || isOptional);
  const cells = isTakenBack ? others : [...(isMany ? picked : []), cell];
  return { ...part, places: cells.length > 0 ? { ...part.places, [key]: cells } : without(part.places, key) };
}

/** The nearest corner at which the whole block lies on the sheet. */
function fitted(cell: Cell, block: Place, { isRun }: Part, { columns, rows }: Grid): Cell {
  if (block.snap) return block.snap(cell);
  if (isRun) return cell;
  return {
    x: Math.max(0, Math.min(cell.x, columns - block.width)),
    y: Math.max(0, Math.min(cell.y, rows - block.height)),
  };
}

function boxAt(cell: Cell, { width, height }: Place, { isRun }: Part): Omit<Outline, 'kind'> {
  return isRun ? { ...cell, width: 1, height: 1 } : { ...cell, width, height };
}
