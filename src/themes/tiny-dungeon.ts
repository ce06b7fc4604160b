import type { Box } from '../core/base/geometry';
import type { Entity } from '../core/model/entity';
import { doorTintOf, isBarred } from './door-looks';
import type { SpriteArt } from './entity-art';
import { defineLayout, type Layout, type Tiles, weighted } from './layouts/layout';
import { cappedWalls } from './layouts/patches';
import { defineStamps } from './layouts/stamping';
import { type Sheet, sheetLength } from './sheet';
import { defineTheme, type Theme } from './theme';
import { FLIP_X, turned } from './tile';

/**
 * The closest tile for each kind of prop. Any other prop is drawn as a crate if it is solid, and otherwise left out.
 */
// prettier-ignore
const PROPS: readonly [tile: number, variants: RegExp][] = [
  [72, /^(table|counter|feast|worktop|desk)$/], [73, /^(chair|bench|stool|throne)$/], [74, /^(anvil|forge)$/],
  [82, /^(barrel|cask|vat|urn|vase|sack|planter)$/], [75, /^(shelf|bookcase|wardrobe)$/], [66, /^(sarcophagus|bed)$/],
  [65, /^(altar|gravestone|pillar|column|obelisk|stalagmite|hearth)$/], [64, /^(statue|cross|bust|candelabra|gibbet)$/],
  [56, /^(well|fountain|cauldron|cookpot|brazier)$/], [54, /^(trough|coal)$/], [96, /^(armour|dummy)$/],
  [77, /^(barricade|cage|stocks)$/], [118, /^rack$/], [116, /^(bottles|flasks|crystal)$/], [90, /^gold$/],
];

/**
 * A theme for Kenney's Tiny Dungeon. Give the key of its `tilemap_packed.png`, or `{ key, spacing: 1 }` for
 * `tilemap.png`. A dungeon is drawn with only the pack's art. The built-in art is used only for trees, roofs and
 * features that you ask for by name.
 */
export function tinyDungeon(sheet: string | Sheet): Theme {
  const given = typeof sheet === 'string' ? { key: sheet } : { ...sheet };
  const size = { width: sheetLength(12, 16, given), height: sheetLength(11, 16, given) };
  const sand = shaded(weighted({ 48: 30, 49: 3, 42: 0.5 }));
  const paving = shaded([42, 42 | FLIP_X, turned(42, 1), turned(42, 2)]);
  const cap = [4, 26, 5, 15, weighted({ 0: 60, 12: 2, 24: 1 }), 13, 16, 2, 17];
  const face = weighted({ 40: 40, 28: 1, 29: 1, 19: 0.5 });
  // The default features use only terrains that are defined in the same theme as the walls. So these go in a base
  // theme, and are drawn only if a level has them anyway.
  const base = defineTheme({
    extends: 'castle',
    sheet: { size, ...given },
    terrain: { water: pool(given), bridge: 37, rock: { tiles: 56, on: 'floor' } },
  });
  return defineTheme({
    extends: base,
    terrain: {
      wall: cappedWalls({ cap, inner: [1, 3, 25, 27], face, ends: [57, 59, 58] }),
      floor: sand,
      ground: sand,
      road: paving,
    },
    // prettier-ignore
    entities: {
      door: (entity) => door(entity, !given.spacing), 'door.seal': 77, 'door.cracked': 28, 'door.cracked.open': null,
      exit: 9, 'exit.down': { frame: 39, tint: 0x8088a8 }, 'exit.up': 39, 'exit.gate': null,
      chest: 89, 'chest.open': 91, key: { frame: 102, tint: 'lock' }, item: 101, breakable: 82,
      switch: 131, 'switch.pulled': { frame: 131, angle: 90 }, 'switch.plate': 54, 'switch.plate.pulled': 55,
      trap: { frame: 41, tint: 0xd0b090 }, 'trap.sprung': 41,
      npc: 85, 'npc.innkeeper': 99, 'npc.smith': 86, 'npc.shopkeeper': 100, 'npc.priest': 84, 'npc.guard': 97,
      monster: 110, 'monster.slime': 108, 'monster.bat': 120, 'monster.ghost': 121, 'monster.spider': 122,
      'monster.rat': 123, 'monster.wolf': 124, 'monster.goblin': 109, 'monster.skeleton': 111,
      prop: ({ variant, solid }) => PROPS.find(([, names]) => names.test(variant))?.[0] ?? (solid ? 63 : null),
      '*': 61,
    },
  });
}

/** The pack's only liquid is a few pixels in a basin, which are stretched over a cell. */
function pool(sheet: Sheet): Layout {
  const { margin = 0, spacing = 0 } = sheet;
  const from = (column: number, row: number, x: number, y: number): Box => ({
    x: margin + column * (16 + spacing) + x,
    y: margin + row * (16 + spacing) + y,
    width: 1,
    height: 1,
  });
  const water = { box: from(8, 2, 5, 5), width: 16, height: 16 };
  const bank = { box: from(8, 2, 4, 2), width: 16, height: 4 };
  return defineStamps({
    draw(spot, pen) {
      pen.put(water);
      if (!spot.joins(0, -1)) pen.put(bank);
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

/**
 * The pack has doors that face the viewer, one and two cells wide. Its railings are used for gates and all other doors.
 */
function door(entity: Entity, isPacked: boolean): SpriteArt | null {
  const { axis, span = 1, open } = entity.data;
  const tint = doorTintOf(entity);
  // A frame of several tiles would show the gaps between them, so on a spaced sheet the stage stretches one tile.
  const columns = isPacked ? span : 1;
  if (span < (axis === 'y' ? 2 : 3) && !isBarred(entity)) return { frame: (open ? 20 : 44) + columns, columns, tint };
  const frame = columns > 1 ? 76 : 77;
  return open ? null : { frame, columns, angle: axis === 'y' ? 90 : 0, tint };
}
