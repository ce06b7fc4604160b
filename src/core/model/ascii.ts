import { forEachCell } from '../base/cells';
import { DungeonError } from '../base/errors';
import { type Box, contains } from '../base/geometry';
import { type Entity, footprintOf } from './entity';
import type { Level } from './level';
import { checkBox, LONGEST_SIDE } from './limits';

export const START_GLYPH = '@';

/** The entities that have a character. One without a variant stands for all the others of its kind. */
export const ENTITY_GLYPHS: readonly { glyph: string; kind: string; variant?: string }[] = [
  { glyph: '>', kind: 'exit', variant: 'down' },
  { glyph: '<', kind: 'exit', variant: 'up' },
  { glyph: 'E', kind: 'exit' },
  { glyph: 'L', kind: 'door', variant: 'locked' },
  { glyph: 'S', kind: 'door', variant: 'secret' },
  { glyph: '+', kind: 'door' },
  { glyph: 'n', kind: 'npc' },
  { glyph: '$', kind: 'chest' },
  { glyph: 'k', kind: 'key' },
  { glyph: 'm', kind: 'monster' },
  { glyph: '&', kind: 'prop' },
];

export const OWN_KIND_GLYPH = '*';

export function toAscii(level: Level, box: Box): string {
  checkBox(box, 'toAscii');
  if (box.width > LONGEST_SIDE || box.height > LONGEST_SIDE) {
    throw new DungeonError(`toAscii needs a box {x, y, width, height} of at most ${LONGEST_SIDE} whole cells a side.`);
  }
  const { grid } = level;
  const rows = Array.from({ length: box.height }, (_, y) =>
    Array.from({ length: box.width }, (_, x) => grid.palette.terrains[grid.codeAt(box.x + x, box.y + y)].glyph),
  );
  const write = (x: number, y: number, glyph: string): void => {
    if (contains(box, x, y)) rows[y - box.y][x - box.x] = glyph;
  };
  write(level.start.x, level.start.y, START_GLYPH);
  for (const entity of level.entitiesIn(box)) {
    if (!entity.mounted) forEachCell(footprintOf(entity), (x, y) => write(x, y, glyphOf(entity)));
  }
  return rows.map((row) => row.join('')).join('\n');
}

export function glyphOf({ kind, variant }: Entity, glyphs: typeof ENTITY_GLYPHS = ENTITY_GLYPHS): string {
  const match = glyphs.find((entry) => entry.kind === kind && (entry.variant ?? variant) === variant);
  return match?.glyph ?? OWN_KIND_GLYPH;
}
