import { html, type TemplateResult } from 'lit-html';
import type { Cell } from 'phaser-dungeon/core';
import { type Control, row, select, tick } from '../controls/basic';
import { size } from '../controls/compound';
import type { Library } from '../files/library';
import { without, type Work } from '../state/work';
import { guessMapping } from './guess';
import { LAYOUTS, LONGEST_TALL } from './layouts';
import { gridOfPart, type Mapping, mappingOf, type Part, TERRAINS, THINGS } from './mapping';
import { cornerAt, placesOf, withLayout, withPick } from './picking';
import { type Outline, sheetView } from './sheet-view';

const THING_LAYOUTS = ['one tile', 'animated'];

/** The artist chooses a terrain or a thing, then a layout, and clicks its place on the sheet. */
export class PartEditor {
  private target = 'wall';
  private place = '';
  private pointed?: Cell;

  constructor(private readonly redraw: () => void) {}

  view(work: Work, library: Library, setParts: (parts: Mapping['parts']) => void): TemplateResult {
    const { target, pointed } = this;
    const { parts } = mappingOf(work.theme, work, library);
    const isMapped = target in parts;
    // A click on the sheet is enough to map what has no layout yet.
    const part = parts[target] ?? { layout: 'one tile', places: {} };
    // A new part is listed first, so that among dual grids the walls stay on top.
    const setPart = (next: Part): void =>
      setParts(isMapped ? { ...parts, [target]: next } : { [target]: next, ...parts });
    const hasSheet = !part.sheet || library.reading(part.sheet)?.kind === 'image';
    const grid = gridOfPart(hasSheet ? part : { ...part, sheet: undefined }, work.theme, work, library);
    const { about, orders } = LAYOUTS[part.layout];
    const places = placesOf(part);
    const place = Object.hasOwn(places, this.place) ? this.place : Object.keys(places)[0];
    const isThing = THINGS.includes(target);

    const line = (label: string, control: Control, value: unknown, set: (value: never) => void, title = ''): unknown =>
      row(label, control({ label, value, set }), title);
    const field = (label: string, key: keyof Part, control: Control, value: unknown, title?: string): unknown =>
      line(label, control, value, (next) => setPart({ ...part, [key]: next }), title);
    const setLayout = (layout?: string): void =>
      layout ? setPart(withLayout(part, layout, grid)) : setParts(without(parts, target));
    // Another sheet starts in the layout that it seems to have.
    const setSheet = (sheet?: string): void => {
      const [guessed = part] = isThing ? [] : Object.values(guessMapping(sheet ?? work.theme, library).parts);
      setPart({ ...(guessed.layout === 'one tile' ? part : guessed), sheet });
    };
    const others = library.readings.flatMap(({ name, kind }) => (kind === 'image' && name !== work.theme ? name : []));
    const layouts = isThing ? THING_LAYOUTS : Object.keys(LAYOUTS);
    const toTop = (): void => setParts({ ...without(parts, target), [target]: part });

    const outline = (each: Part, key: string, cell: Cell, kind: Outline['kind']): Outline => {
      const { width, height } = each.isRun ? { width: 1, height: 1 } : placesOf(each)[key];
      return { ...cell, width, height, kind };
    };
    const sharesGrid = (other: Part): boolean =>
      other === part || (other.sheet === part.sheet && !other.tileSize && !part.tileSize);
    const outlines = Object.values(parts)
      .filter(sharesGrid)
      .flatMap((each) =>
        Object.entries(each.places).flatMap(([key, cells]) =>
          cells.map((cell) => outline(each, key, cell, each === part && key === place ? 'chosen' : 'other')),
        ),
      );
    if (pointed) outlines.push(outline(part, place, cornerAt(pointed, part, place, grid), 'pointed'));
    const isBlock = places[place].width * places[place].height > 1 && !places[place].snap;

    return html`${this.chips('target', [...TERRAINS, 'roof', ...THINGS], target, parts)}
      <div class="pairs">
        ${line('layout', select(layouts, 'built-in art'), isMapped ? part.layout : undefined, setLayout)}
        ${orders ? field('order', 'order', select(orders), part.order ?? orders[0]) : ''}
        ${part.layout === 'tall' ? field('tiles', 'size', size(1, LONGEST_TALL), places.block) : ''}
        ${others.length > 0 || part.sheet ? line('sheet', select(others, work.theme), part.sheet, setSheet) : ''}
        ${
          isMapped && !isThing && !['tall', 'dualGrid', 'rpgMaker'].includes(part.layout)
            ? field(
                'pixels',
                'tileSize',
                size(1, 256),
                part.tileSize ?? grid.tile,
                'Its tiles may be taller or wider than a cell.',
              )
            : ''
        }
        ${orders && !places[place].snap ? field('in a row', 'isRun', tick, part.isRun, 'Its tiles follow one another, row after row.') : ''}
        ${part.layout === 'dualGrid' ? row('stack', html`<button class="small" @click=${toTop}>Put on top</button>`) : ''}
      </div>
      ${Object.keys(places).length > 1 ? this.chips('place', Object.keys(places), place, part.places) : ''}
      <p>Click the ${isBlock ? `top left tile of the ${place}` : place} on the sheet.</p>
      ${sheetView(grid, outlines, {
        pick: (cell) => setPart(withPick(part, place, cell, grid)),
        point: (cell) => this.point(cell),
      })}
      <output
        >${pointed ? `Tile ${pointed.y * grid.columns + pointed.x}` : `${grid.columns} x ${grid.rows} tiles`}</output
      >
      <p>${isMapped ? about : ''}</p>`;
  }

  /** Buttons of which one is chosen. Those that are keys of `mapped` are marked. */
  private chips(field: 'target' | 'place', names: string[], chosen: string, mapped: object): TemplateResult {
    const choose = (name: string): void => {
      this[field] = name;
      this.redraw();
    };
    const chip = (name: string): TemplateResult =>
      html`<button
        class="small ${name in mapped ? 'mapped' : ''}"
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
