import type { Entity } from '../core/model/entity';
import { needsOwnArt } from './built-in/door-art';
import type { SpriteArt } from './entity-art';
import { defineLayout, type Layout, type Tiles, weighted } from './layouts/layout';
import { cappedWalls } from './layouts/patches';
import { type Sheet, sheetLength } from './sheet';
import { defineTheme, type Theme } from './theme';
import { FLIP_X, turned } from './tile';

/**
 * A theme for Kenney's Tiny Dungeon. Give the key of its `tilemap_packed.png`, or `{ key, spacing: 1 }` for
 * `tilemap.png`. What the pack lacks, such as water, keys and gates, comes from the built-in art.
 */
export function tinyDungeon(sheet: string | Sheet): Theme {
  const given = typeof sheet === 'string' ? { key: sheet } : { ...sheet };
  const size = { width: sheetLength(12, 16, given), height: sheetLength(11, 16, given) };
  const sand = shaded(weighted({ 48: 30, 49: 3, 42: 0.5 }));
  const paving = shaded([42, 42 | FLIP_X, turned(42, 1), turned(42, 2)]);
  const cap = [4, 26, 5, 15, weighted({ 0: 60, 12: 2, 24: 1 }), 13, 16, 2, 17];
  const face = weighted({ 40: 40, 28: 1, 29: 1, 19: 0.5 });
  return defineTheme({
    extends: 'castle',
    sheet: { size, ...given },
    terrain: {
      wall: cappedWalls({ cap, inner: [1, 3, 25, 27], face, ends: [57, 59, 58] }),
      floor: sand,
      ground: sand,
      road: paving,
    },
    // prettier-ignore
    entities: {
      door: (entity) => (needsOwnArt(entity) ? undefined : door(entity, !given.spacing)), 'exit.gate': null,
      chest: 89, 'chest.open': 91,
      npc: 85, 'npc.innkeeper': 99, 'npc.smith': 86, 'npc.shopkeeper': 100, 'npc.priest': 84, 'npc.guard': 97,
      monster: 110, 'monster.slime': 108, 'monster.bat': 120, 'monster.ghost': 121, 'monster.spider': 122,
      'monster.rat': 123, 'monster.wolf': 124, 'monster.goblin': 109, 'monster.skeleton': 111,
      'prop.table': 72, 'prop.chair': 73, 'prop.bench': 73, 'prop.counter': 72, 'prop.anvil': 74, 'prop.barrel': 82,
      'prop.crate': 63, 'prop.shelf': 75, 'prop.altar': 65, 'prop.statue': 64, 'prop.well': 56,
      'prop.stool': 73, 'prop.feast': 72, 'prop.worktop': 72, 'prop.desk': 72, 'prop.bookcase': 75, 'prop.cask': 82,
      'prop.cross': 64, 'prop.gravestone': 65, 'prop.sarcophagus': 66, 'prop.fountain': 56,
    },
  });
}

/** Light comes from the top left, so walls shade the floor below and to the right of them. */
function shaded(lit: Tiles): Layout {
  const underWall = weighted({ 50: 5, 51: 1 });
  // By the walls to the north (1), west (2) and north-west (4).
  const cases = [lit, underWall, turned(53, 3), turned(52, 3), 53, underWall, turned(50, 3), turned(52, 3)];
  return defineLayout(
    cases,
    (spot) =>
      +(spot.terrain(0, -1) === 'wall') +
      2 * +(spot.terrain(-1, 0) === 'wall') +
      4 * +(spot.terrain(-1, -1) === 'wall'),
  );
}

/** The pack has doors that face the viewer, one and two cells wide. Its railings serve for the rest. */
function door({ data: { axis, span = 1, open } }: Entity, isPacked: boolean): SpriteArt | null {
  // A frame of several tiles would show the gaps between them, so on a spaced sheet the stage stretches one tile.
  const columns = isPacked ? span : 1;
  if (axis !== 'y' && span < 3) return { frame: (open ? 20 : 44) + columns, columns, tint: 'lock' };
  return open ? null : { frame: columns > 1 ? 76 : 77, columns, angle: axis === 'y' ? 90 : 0, tint: 'lock' };
}
