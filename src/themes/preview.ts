import { forEachCell } from '../core/base/cells';
import { type Box, type Cell, cellKey, contains, grow } from '../core/base/geometry';
import { createEntity } from '../core/model/entity';
import { FlatGrid } from '../core/model/grid';
import { Level } from '../core/model/level';
import { saveLevel } from '../core/model/record/pack-level';
import { Code, Palette } from '../core/model/terrain';
import { thickest } from './layouts/layout';
import { lineageOf } from './lineage';
import { Painter } from './painter';
import { PAINTER_EXTRAS } from './painter-extras';
import type { Assets } from './sheet';
import type { BuiltInTheme, FullRule, Theme, ThemeChoice } from './theme';
import { INDEX_BITS, NO_TILE } from './tile';
import { tilesetOf } from './tilesets';

/** Text to write over a cell. */
export interface Label extends Cell {
  readonly text: string;
  /** An `'index'` fits its cell, one line a layer. A `'title'` starts there and runs to the right. */
  readonly kind: 'index' | 'title';
}

/** A level that shows all that a theme can draw. */
export interface Preview {
  readonly level: Level;
  readonly labels: readonly Label[];
  /** Tiles to put on the decor layer: the variants and cases that the level happens not to show. */
  readonly extras: readonly (Cell & { readonly id: number })[];
}

/** A shape in which each of a blob's 47 cases occurs. */
const EVERY_CASE = [
  '#.###.##..##',
  '#########.#.',
  '#.##.#.####.',
  '###########.',
  '.##..#######',
  '.#..#.#..##.',
  '###..###..#.',
  '.#.#######.#',
  '####.#.#.###',
  '##.#.######.',
];
const WIDTH = 64;
const GAP = 2;
const ENTITY_ROOM = 5;

export function layOutPreview(
  choice: ThemeChoice,
  assets: Assets | undefined,
  builtIn: readonly BuiltInTheme[],
): Preview {
  const lineage = lineageOf(choice, builtIn);
  const own = lineage.slice(0, lineage.findIndex(({ spec }) => typeof spec.extends === 'string') + 1 || undefined);
  const rulesOf = (name: string): readonly FullRule[] | undefined =>
    lineage.map(({ terrain }) => terrain.get(name)).find(Boolean);
  const namesIn = (list: (theme: Theme) => Iterable<string>): string[] => [
    ...new Set(own.flatMap((theme) => [...list(theme)])),
  ];
  const { minWall } = lineage[0];
  const page = new Page();
  const backdrop = ['floor', 'ground', ...lineage[0].terrain.keys()].find(rulesOf) ?? 'floor';
  const panels = namesIn(({ terrain }) => terrain.keys()).map((name) => {
    const rules = rulesOf(name)!;
    const walls = name === 'wall' || name === backdrop ? minWall : undefined;
    const { width, height } = thickest([walls, ...rules.map(({ layout }) => layout.minWall)]);
    const box = page.place(name, (EVERY_CASE[0].length + 2) * width, (EVERY_CASE.length + 2) * height);
    const inShape = (x: number, y: number): boolean =>
      EVERY_CASE[Math.floor((y - box.y) / height) - 1]?.[Math.floor((x - box.x) / width) - 1] === '#';
    return { name, rules, box, inShape };
  });
  const hasRoof = own.find(({ roof }) => roof)?.roof?.length;
  const roofs = hasRoof ? [page.place('roof', 6 + 2 * minWall.width, 5 + 2 * minWall.height)] : [];
  const entities = namesIn(({ spec }) => Object.keys(spec.entities ?? {})).map((name, at) => {
    const [kind, variant, state = variant] = name.split('.');
    const { x, y } = page.place(name, ENTITY_ROOM, 1);
    return createEntity(`e${at}`, {
      kind,
      variant,
      x,
      y,
      data: { open: state === 'open', pulled: state === 'pulled' },
    });
  });
  const allRules = panels.flatMap(({ rules }) => rules).filter(({ layout }) => !layout.setUps?.length);
  const tileCount = new Set(allRules.flatMap(({ sheet, layout }) => layout.tiles.map((tile) => sheet.key + tile))).size;
  const shelf = page.place('', WIDTH, Math.ceil(tileCount / WIDTH));

  const palette = new Palette();
  const grid = new FlatGrid(page.width, page.height, palette);
  grid.codes.fill(palette.codeOf(backdrop));
  for (const { name, box, inShape } of panels) {
    const around = name === backdrop && rulesOf('wall') ? Code.Wall : palette.codeOf(backdrop);
    forEachCell(box, (x, y) => grid.setCode(x, y, inShape(x, y) ? palette.codeOf(name) : around));
  }
  const rooms = roofs.map((box) => ({
    ...box,
    id: 'roof',
    kind: 'building',
    data: {},
    interior: grow(box, -minWall.width, -minWall.height),
  }));
  for (const room of rulesOf('wall') ? rooms : []) {
    forEachCell(room, (x, y) => contains(room.interior, x, y) || grid.setCode(x, y, Code.Wall));
  }
  const config = { seed: 'preview', width: grid.width, height: grid.height };
  const level = new Level({
    saveLevel,
    config,
    look: 'castle',
    grid,
    start: { x: 0, y: 0 },
    entities,
    rooms,
    idsUsed: entities.length,
  });

  const painter = new Painter(level, choice, assets, builtIn, PAINTER_EXTRAS);
  // A cell has room for the index of only its last stamp, and a quarter tile's would mean nothing.
  const whole = painter.stamps?.within(level.bounds).filter(({ look }) => !look.stamp.sheet) ?? [];
  const stamped = new Map(whole.map(({ cell, look }) => [cellKey(cell.x, cell.y), look.index]));
  const layers = painter.paint(level.bounds);
  const shown = new Set<number>();
  const label = (x: number, y: number, ids: number[], stamp?: number): void => {
    const indexOf = (id: number): number => id - tilesetOf(painter.tilesets, id).firstId;
    for (const id of ids) shown.add(id);
    page.labels.push({ x, y, kind: 'index', text: [...ids.map(indexOf), stamp ?? []].flat().reverse().join('\n') });
  };
  for (const { box, inShape } of [...panels, ...roofs.map((box) => ({ box, inShape: () => true }))]) {
    forEachCell(box, (x, y) => {
      const tiles = layers.map((layer) => layer[y * grid.width + x]).filter((tile) => tile !== NO_TILE);
      const ids = tiles.map((tile) => tile & INDEX_BITS).filter((id) => !painter.stamps?.isBlank(id));
      if (inShape(x, y)) label(x, y, ids, stamped.get(cellKey(x, y)));
    });
  }
  const extras = idsOf(allRules, painter)
    .filter((id) => !shown.has(id))
    .map((id, at) => ({ id, x: shelf.x + (at % WIDTH), y: shelf.y + Math.floor(at / WIDTH) }));
  for (const { x, y, id } of extras) label(x, y, [id]);
  for (const entity of entities) {
    const index = painter.spriteOf(entity)?.frames[0].index;
    if (index !== undefined) page.labels.push({ x: entity.x + 1, y: entity.y, kind: 'index', text: `${index}` });
  }
  return { level, labels: page.labels, extras };
}

function idsOf(rules: readonly FullRule[], painter: Painter): number[] {
  const ids = rules.flatMap(({ sheet, layout }) => {
    // A sheet that was scaled has its size after its key.
    const { firstId } = painter.tilesets.find(({ key }) => key === sheet.key || key.startsWith(`${sheet.key}@`))!;
    return layout.tiles.filter((tile) => tile !== NO_TILE).map((tile) => firstId + (tile & INDEX_BITS));
  });
  return [...new Set(ids)];
}

/** Sets titled boxes in rows, like words on a page. */
class Page {
  readonly labels: Label[] = [];
  width = 0;
  height = GAP;
  private x = 1;
  private y = GAP;

  place(title: string, width: number, height: number): Box {
    if (this.x + width > WIDTH) [this.x, this.y] = [1, this.height + 1];
    const { x, y } = this;
    if (title) this.labels.push({ x, y: y - 1, kind: 'title', text: title });
    this.x += width + GAP;
    this.width = Math.max(this.width, x + width + 1);
    this.height = Math.max(this.height, y + height + 1);
    return { x, y, width, height };
  }
}
