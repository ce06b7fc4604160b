import { checkThat, parseFields } from '../core/base/check';
import { DungeonError } from '../core/base/errors';
import type { Entity } from '../core/model/entity';
import { doorTintOf, isBarred } from './door-looks';
import type { EntityArt, SpriteArt } from './entity-art';
import { blob47 } from './layouts/autotiles';
import { weighted } from './layouts/layout';
import { stamped } from './layouts/stamped';
import { defineStamps } from './layouts/stamping';
import type { Rule } from './rule';
import type { Sheet } from './sheet';
import { spriteAtlas, spriteOf } from './sprite-atlas';
import { defineTheme, type Theme } from './theme';

/** The keys under which the pack's images are loaded. Give one of the two kinds of wall. */
export interface DungeonTilesetKeys {
  /** `0x72_DungeonTilesetII_v1.7.png` */
  readonly atlas: string;
  /** `atlas_walls_low-16x16.png` */
  readonly lowWalls?: string;
  /** `atlas_walls_high-16x32.png` */
  readonly highWalls?: string;
}

/** Cuts a sprite from the atlas, with further frames to its right. */
type Cutter = (x: number, y: number, width?: number, height?: number, frames?: number) => SpriteArt;

/** Where each figure's four idle frames start, and their size. */
// prettier-ignore
const FIGURES: Record<string, [x: number, y: number, width: number, height: number]> = {
  elf_f: [128, 4, 16, 28], elf_m: [128, 36, 16, 28], knight_f: [128, 68, 16, 28], knight_m: [128, 100, 16, 28],
  wizzard_f: [128, 132, 16, 28], wizzard_m: [128, 164, 16, 28], lizard_f: [128, 196, 16, 28], lizard_m: [128, 228, 16, 28],
  dwarf_f: [128, 260, 16, 28], dwarf_m: [128, 292, 16, 28], doc: [368, 345, 16, 23], angel: [368, 304, 16, 16],
  tiny_zombie: [368, 16, 16, 16], goblin: [368, 40, 16, 16], imp: [368, 64, 16, 16], skelet: [368, 88, 16, 16],
  muddy: [368, 112, 16, 16], swampy: [432, 112, 16, 16], zombie: [368, 136, 16, 16], ice_zombie: [432, 136, 16, 16],
  masked_orc: [368, 153, 16, 23], orc_warrior: [368, 177, 16, 23], orc_shaman: [368, 201, 16, 23],
  necromancer: [368, 225, 16, 23], wogol: [368, 249, 16, 23], chort: [368, 273, 16, 23], pumpkin_dude: [368, 321, 16, 23],
  slug: [368, 369, 16, 23], tiny_slug: [432, 376, 16, 16],
  big_zombie: [16, 332, 32, 36], ogre: [16, 380, 32, 36], big_demon: [16, 428, 32, 36],
};

/** The pack's figure for each variant that the generators place. */
// prettier-ignore
const CAST: Record<string, string> = {
  npc: 'elf_m', 'npc.guard': 'knight_m', 'npc.smith': 'dwarf_m', 'npc.priest': 'wizzard_m', 'npc.innkeeper': 'dwarf_f',
  'npc.shopkeeper': 'doc', monster: 'orc_warrior', 'monster.slime': 'swampy', 'monster.bat': 'imp', 'monster.rat': 'tiny_slug',
  'monster.spider': 'muddy', 'monster.wolf': 'wogol', 'monster.ghost': 'ice_zombie', 'monster.skeleton': 'skelet',
  'monster.boss': 'big_demon',
};

/** A theme for 0x72's DungeonTileset II, version 1.7. It draws a dungeon with only the pack's art. */
export function dungeonTilesetII(keys: DungeonTilesetKeys): Theme {
  const key = checkThat((value) => typeof value === 'string', 'the key of an image');
  const { atlas, lowWalls, highWalls } = parseFields(keys, 'dungeonTilesetII', {
    atlas: key,
    lowWalls: key,
    highWalls: key,
  });
  if (!atlas || !lowWalls === !highWalls) {
    throw new DungeonError('dungeonTilesetII takes the keys { atlas, lowWalls } or { atlas, highWalls }.');
  }
  const sheet = { key: atlas, size: { width: 512, height: 512 } };
  const cut: Cutter = (x, y, width = 16, height = 16, length = 1) =>
    spriteOf(
      sheet,
      Array.from({ length }, (_, at) => ({ box: { x: x + at * width, y, width, height } })),
    );
  const floor = weighted({ 129: 60, 130: 3, 131: 3, 161: 1, 162: 3, 163: 0.5, 193: 0.3, 194: 0.3 });
  const { standing } = spriteAtlas(sheet, { column: { x: 80, y: 84, width: 16, height: 35 } });
  const [column, hole] = [standing('column', { on: 'floor' }), pit()];
  // The default features use only terrains that are defined in the same theme as the walls. So these go in a base
  // theme, and are drawn only if a level has them anyway.
  const base = defineTheme({
    sheet,
    terrain: {
      water: hole,
      chasm: hole,
      lava: hole,
      bridge: 129,
      rock: column,
      tree: column,
      shallows: 162,
      rubble: 193,
      overgrowth: 130,
    },
  });
  return defineTheme({
    extends: base,
    terrain: { wall: walls(lowWalls, highWalls), floor, ground: floor, road: 129 },
    entities: { ...figures(cut), ...things(cut), ...fixtures(cut, !lowWalls) },
  });
}

function walls(low: string | undefined, high: string | undefined): Rule {
  if (low) return { tiles: blob47(0, 'godot'), sheet: { key: low, size: { width: 192, height: 64 } }, on: 'floor' };
  const sheet: Sheet = { key: high!, size: { width: 384, height: 128 }, tileSize: { width: 16, height: 32 } };
  return { tiles: stamped(blob47({ first: 0, columns: 24 }, 'godot')), sheet, on: 'floor' };
}

/** The pack has no water, so whatever can be seen over but not walked on is a pit. */
function pit(): Rule {
  const dark = { box: { x: 58, y: 116, width: 4, height: 4 }, width: 16, height: 16 };
  const edge = { box: { x: 96, y: 128, width: 16, height: 16 } };
  return {
    tiles: defineStamps({
      draw(spot, pen) {
        pen.put(dark);
        if (!spot.joins(0, -1) && spot.terrain(0, -1) !== 'wall') pen.put(edge);
      },
    }),
  };
}

function figures(cut: Cutter): Record<string, SpriteArt> {
  const named = Object.keys(FIGURES).flatMap((name) => ['npc', 'monster'].map((kind) => [`${kind}.${name}`, name]));
  return Object.fromEntries([...named, ...Object.entries(CAST)].map(([art, name]) => [art, cut(...FIGURES[name], 4)]));
}

function things(cut: Cutter): Record<string, EntityArt> {
  const [crate, column, skull] = [cut(288, 408, 16, 24), cut(80, 84, 16, 35), cut(288, 432)];
  const [shut, open, side] = [cut(32, 240, 32, 32), cut(80, 240, 32, 32), cut(79, 248, 8, 24)];
  const door = (entity: Entity): SpriteArt | null => {
    const { axis, open: isOpen } = entity.data;
    const tint = isBarred(entity) ? 0x8090a8 : doorTintOf(entity);
    if (axis === 'y') return isOpen ? null : { ...side, tint };
    return isOpen ? open : { ...shut, tint };
  };
  // prettier-ignore
  const props: [SpriteArt, RegExp][] = [
    [column, /^(pillar|column|obelisk|stalagmite|topiary|candelabra|cross|bust|brazier|fountain|well)$/],
    [{ ...cut(128, 100, 16, 28), tint: 0xb0a8a0 }, /^(statue|armour|dummy)$/], [cut(288, 167, 16, 24), /^(rack|anvil|forge)$/],
    [cut(304, 336), /^(bottles|flasks|crystal)$/], [cut(320, 336), /^(cauldron|cookpot|vat|eggs|cocoon)$/],
    [cut(336, 416), /^gold$/], [skull, /^bones$/],
  ];
  // prettier-ignore
  return {
    door, 'door.seal': cut(16, 192, 16, 16, 4), 'door.cracked': cut(48, 32), 'door.cracked.open': null,
    exit: cut(48, 96), 'exit.down': cut(80, 192), 'exit.downstairs': cut(80, 192), 'exit.gate': null,
    chest: cut(304, 416), 'chest.open': cut(336, 400),
    key: { ...skull, tint: 'lock' }, item: cut(336, 336),
    switch: cut(80, 208), 'switch.pulled': cut(96, 208), 'switch.plate': cut(16, 208), 'switch.plate.pulled': cut(32, 208),
    trap: cut(16, 192), 'trap.sprung': cut(64, 192),
    // A solid prop must be visible, so it falls back to a crate. Other props may be left out.
    prop: ({ solid, variant }) => props.find(([, names]) => names.test(variant))?.[0] ?? (solid ? crate : null),
    breakable: crate, '*': cut(288, 336),
  };
}

/** Some fixtures have a piece of high wall drawn behind them, so they are used only with high walls. */
function fixtures(cut: Cutter, isHigh: boolean): Record<string, EntityArt> {
  const [red, blue, green, yellow] = [
    [20, 33],
    [36, 33],
    [20, 49],
    [36, 49],
  ].map(([x, y]) => cut(x, y, 8, 12));
  const banners = { 'fixture.banner': red, 'fixture.painting': blue, 'fixture.shield': yellow, 'fixture.chart': green };
  return { fixture: null, ...banners, ...(isHigh && { 'fixture.spout': cut(64, 80), 'fixture.niche': cut(48, 48) }) };
}
