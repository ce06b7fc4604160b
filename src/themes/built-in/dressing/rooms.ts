import type { Level } from '../../../core/model/level';
import { isTorchPlace } from '../../../core/passes/room-themes/torches';
import type { EntityArt, SpriteArt } from '../../entity-art';
import { defineLayout, type Layout } from '../../layouts/layout';
import { roomUnder } from '../../room-under';
import { NO_TILE } from '../../tile';
import { Atlas, type Draw } from '../atlas';
import { figure, Picture } from '../picture';
import { FIXTURES, TORCH } from '../sprites/fixtures';
import { FLAT_ROOM_PROPS, LIVELY_PROPS, ROOM_PROPS } from '../sprites/room-props';
import { sparse } from '../tiles/choices';
import type { WallStyle } from '../tiles/walls';
import type { Dressing } from './dressing';
import { roomFloors } from './room-floors';

/** The row of pixels at which a fixture begins, so that it hangs on the face of the wall. */
const HOOK = 5;
/** For the looks that have no such ink of their own. */
const SHALLOW_WATER = 0x72c2ea;

function drawSprites(): Record<string, EntityArt> {
  const atlas = new Atlas('dungeon-room-sprites', 24, 1);
  const art: Record<string, SpriteArt> = {};
  const add = (name: string, ...frames: Draw[]): void => {
    art[name] = { sheet: atlas.sheet, frame: frames.map((draw) => atlas.add(draw)), frameRate: 4 };
  };
  for (const [variant, drawing] of Object.entries(ROOM_PROPS)) add(`prop.${variant}`, () => figure(drawing));
  for (const [variant, [drawing, inks]] of Object.entries(LIVELY_PROPS))
    add(`prop.${variant}`, ...[inks, inks[1] + inks[0]].map((frame) => () => figure(drawing, frame)));
  for (const [variant, drawing] of Object.entries(FLAT_ROOM_PROPS))
    add(`prop.${variant}`, () => new Picture().stamp(drawing));
  for (const [variant, drawing] of Object.entries(FIXTURES))
    add(`fixture.${variant}`, () => new Picture().stamp(drawing, { y: HOOK }).outline());
  add('fixture.torch', ...['*ry', 'roy'].map((inks) => () => new Picture().stamp(TORCH, { inks })));
  return art;
}

let sprites: Record<string, EntityArt> | undefined;

const litLevels = new WeakMap<Level, boolean>();

/** Whether a level was made with fixtures. The answer must not change as it is played. */
function hasFixtures(level: Level): boolean {
  if (!litLevels.has(level)) {
    const { furniture, roomThemes = [] } = level.config as { furniture?: unknown; roomThemes?: readonly unknown[] };
    const isThemed = level.isStreamed
      ? furniture === true && roomThemes.length > 0
      : level.rooms.some(({ floor, name }) => floor && name === undefined) ||
        level.entities.some(({ kind, variant }) => kind === 'fixture' && variant === 'torch');
    litLevels.set(level, isThemed);
  }
  return litLevels.get(level)!;
}

/**
 * Covers the ornaments that are painted on wall tiles, where fixtures replace them. A corridor or a prefab keeps the
 * ornaments that give no light.
 */
function ornamentsBesideFixtures(atlas: Atlas, { ornaments }: WallStyle): Layout {
  const blank = atlas.add(() => new Picture());
  const unlit = ornaments.filter((frames) => frames.length === 1);
  const kept = sparse(
    blank,
    4,
    atlas.series(unlit.length, (at) => new Picture().stamp(unlit[at][0])),
  );
  return defineLayout([NO_TILE, blank, kept], (spot) => {
    const { level, x, y } = spot;
    if (spot.joins(0, 1) || !hasFixtures(level)) return 0;
    const room = roomUnder(level, x, y + 1);
    if (room && room.name === undefined) return 1;
    return (x + y) % 3 === 0 && spot.joins(-1, 0) && spot.joins(1, 0) && !isTorchPlace(x, y) ? 2 : 1;
  });
}

/** The floors, rugs, furniture and fixtures of the room themes. */
export const roomArt: Dressing = (theme) => {
  const atlas = new Atlas(`dungeon-${theme.name}-rooms`, 16, 0, { '~': SHALLOW_WATER, ...theme.look.colours });
  const { sheet } = atlas;
  return {
    terrain: {
      floor: [{ tiles: roomFloors(atlas, theme), sheet }],
      wall: [{ tiles: ornamentsBesideFixtures(atlas, theme.look.wall), sheet, layer: 'decor' }],
    },
    entities: (sprites ??= drawSprites()),
  };
};
