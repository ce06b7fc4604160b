import { DungeonError, quote } from '../base/errors';
import { type Cell, centreOf } from '../base/geometry';
import { ENTITY_GLYPHS, OWN_KIND_GLYPH, START_GLYPH } from './ascii';
import { readDrawing } from './drawing';
import { createEntity, type Entity, type EntityData, isDoor } from './entity';
import { FlatGrid } from './grid';
import { Level } from './level';
import { saveLevel } from './record/pack-level';
import { LONGEST_SIDE } from './limits';
import { Code, knownTerrains, Palette } from './terrain';

/**
 * `toAscii` writes the same character for every other kind, such as a trap, so that character is read as the kind
 * `'other'`.
 */
const GLYPHS: typeof ENTITY_GLYPHS = /* @__PURE__ */ ENTITY_GLYPHS.concat({ glyph: OWN_KIND_GLYPH, kind: 'other' });

/**
 * Makes a level from a text drawing, exactly as drawn and without the guarantees of a generated level. `#` is wall, `.`
 * is floor and `@` is the start. The other characters of `toAscii` work too, and a space is wall.
 */
export function levelFromAscii(text: string): Level {
  const rows = readDrawing(text, LONGEST_SIDE);
  const grid = new FlatGrid(rows[0].length, rows.length, new Palette());
  const terrains = new Map(
    knownTerrains()
      .reverse()
      .map(({ glyph, name }) => [glyph, name]),
  ).set(' ', 'wall');
  const entities: Entity[] = [];
  let start: Cell | undefined;
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const terrain = terrains.get(row[x]);
      grid.setCode(x, y, terrain ? grid.palette.codeOf(terrain) : Code.Floor);
      if (terrain) continue;
      const entry = GLYPHS.find(({ glyph }) => glyph === row[x]);
      if (entry) entities.push(createEntity(`e${entities.length}`, { kind: entry.kind, variant: entry.variant, x, y }));
      else if (row[x] === START_GLYPH && !start) start = { x, y };
      else throw unreadable(String.fromCodePoint(row.codePointAt(x)!), { x, y }, [...terrains.keys()]);
    }
  });
  for (const door of entities) if (isDoor(door)) Object.assign(door.data, doorwayAt(grid, door));
  start ??= firstFreeCell(rows, grid, terrains);
  const config = { seed: '', width: grid.width, height: grid.height };
  return new Level({ saveLevel, config, look: 'castle', grid, start, entities, rooms: [], idsUsed: entities.length });
}

function unreadable(glyph: string, { x, y }: Cell, terrainGlyphs: string[]): DungeonError {
  const place = `row ${y + 1}, column ${x + 1} of the drawing`;
  if (glyph === START_GLYPH) return new DungeonError(`There is a second start at ${place}; keep one "@".`);
  const known = [...terrainGlyphs, START_GLYPH, ...GLYPHS.map((entry) => entry.glyph)];
  return new DungeonError(`Unknown character ${quote(glyph)} at ${place}. Use these: ${known.join('')}`);
}

function doorwayAt(grid: FlatGrid, { x, y }: Cell): EntityData {
  const isOpen = (dx: number): boolean => grid.palette.walkable[grid.codeAt(x + dx, y)] === 1;
  const isDoorRow =
    !isOpen(-1) || !isOpen(1) || (grid.codeAt(x, y - 1) !== Code.Wall && grid.codeAt(x, y + 1) !== Code.Wall);
  return { span: 1, axis: isDoorRow ? 'x' : 'y' };
}

function firstFreeCell(rows: string[], grid: FlatGrid, terrains: Map<string, string>): Cell {
  const index = grid.codes.findIndex(
    (code, i) => grid.palette.walkable[code] === 1 && terrains.has(rows[Math.floor(i / grid.width)][i % grid.width]),
  );
  if (index < 0) return centreOf({ x: 0, y: 0, width: grid.width, height: grid.height });
  return { x: index % grid.width, y: Math.floor(index / grid.width) };
}
