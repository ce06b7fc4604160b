import { noiseAt } from '../../core/random/noise';
import { animated, defineLayout, type Layout, type Tiles, weighted } from '../layouts/layout';
import type { Rule } from '../rule';
import type { Spot } from '../spot';
import { defineTheme, type Theme } from '../theme';
import { NO_TILE } from '../tile';
import { Atlas } from './atlas';
import { ENTITY_ART } from './entities';
import { figure, Picture, TILE } from './picture';
import { BOULDERS, PEAK } from './tiles/growth';
import { roofs } from './tiles/roofs';
import { drawBridge, drawRoad, drawShadow, drawSurface, drawWater, drawWaves, type Surface } from './tiles/surfaces';
import { drawWall, type WallStyle } from './tiles/walls';

/** What tells one built-in theme from another. */
export interface Look {
  floor: Surface;
  ground: Surface;
  paving: string;
  wall: WallStyle;
  /** The walls of buildings, for a look that has them, and roofs with them. */
  houseWall?: WallStyle;
  hasPeaks?: boolean;
  trees: [drawing: string, inks: string][];
  stoneInks: string;
}

const ALL_ROUND = 255;

const when = (test: (spot: Spot) => boolean, then: Tiles, otherwise: Tiles = NO_TILE): Layout =>
  defineLayout([otherwise, then], (spot) => +test(spot));

const isWall = (spot: Spot, dx: number, dy: number): boolean => spot.terrain(dx, dy) === 'wall';

function surface(atlas: Atlas, style: Surface): Layout {
  const tiles = atlas.series(style.details.length + 1, (variant) => drawSurface(style, variant));
  return weighted(tiles.map((tile, variant) => [tile, variant ? 1 : 20] as const));
}

function walls(atlas: Atlas, style: WallStyle): [body: Layout, ornaments: Layout] {
  const hang = (drawing: string): number => atlas.add(() => new Picture().stamp(drawing));
  const ornaments = style.ornaments.map((frames) =>
    frames.length > 1 ? animated(frames.map(hang), 5) : hang(frames[0]),
  );
  const isBare = (spot: Spot): boolean =>
    (spot.x + spot.y) % 3 !== 0 || isWall(spot, 0, 1) || !isWall(spot, -1, 0) || !isWall(spot, 1, 0);
  return [
    atlas.blob((mask) => drawWall(style, mask)),
    when(isBare, NO_TILE, weighted([[NO_TILE, 2], ...ornaments.map((tiles) => [tiles, 1] as const)])),
  ];
}

function wallRules(atlas: Atlas, { wall, houseWall, hasPeaks }: Look): Rule[] {
  let parts = walls(atlas, wall);
  if (houseWall) {
    const isHouse = ({ level, x, y }: Spot): boolean =>
      level.roomsIn({ x, y, width: 1, height: 1 }).some(({ kind }) => kind === 'building');
    const house = walls(atlas, houseWall);
    parts = [when(isHouse, house[0], parts[0]), when(isHouse, house[1], parts[1])];
  }
  if (hasPeaks)
    parts[1] = when(
      (spot) => spot.mask === ALL_ROUND,
      atlas.add(() => new Picture().stamp(PEAK)),
      parts[1],
    );
  return [
    { tiles: parts[0], on: wall.radius ? 'ground' : undefined },
    { tiles: parts[1], layer: 'decor' },
  ];
}

function treeRules(atlas: Atlas, { trees }: Look): Rule[] {
  const draw = ([drawing, inks]: Look['trees'][0]): Picture =>
    new Picture(TILE, 2 * TILE).stamp(drawing, { inks }).outline().grounded();
  const tops = trees.map((tree) => atlas.add(() => draw(tree), 1, 2));
  const species = ({ x, y, random }: Spot): number =>
    Math.floor((noiseAt(1, x / 9, y / 9) * 0.7 + random * 0.3) * tops.length);
  return [
    {
      tiles: defineLayout(
        tops.map((top) => top + atlas.columns),
        species,
      ),
      on: 'ground',
    },
    { tiles: defineLayout(tops, species), layer: 'overhead', offset: { x: 0, y: -1 } },
  ];
}

function bridges(atlas: Atlas): Layout {
  const tiles = atlas.series(8, (at) => drawBridge(at > 3, (at & 1) > 0, (at & 2) > 0));
  return defineLayout(tiles, (spot) => {
    const isWet = (dx: number, dy: number): number => +(spot.terrain(dx, dy) === 'water');
    const isAcross = isWet(0, -1) + isWet(0, 1) >= isWet(-1, 0) + isWet(1, 0);
    return isAcross ? 4 + isWet(0, -1) + 2 * isWet(0, 1) : isWet(-1, 0) + 2 * isWet(1, 0);
  });
}

export function defineLook(name: string, look: Look): Theme {
  const atlas = new Atlas(`dungeon-${name}`);
  const shadows = [NO_TILE, ...atlas.series(7, (at) => drawShadow(at + 1))];
  const shadow: Rule = {
    tiles: defineLayout(shadows, (spot) => +isWall(spot, 0, -1) + 2 * +isWall(spot, -1, 0) + 4 * +isWall(spot, -1, -1)),
    layer: 'decor',
  };
  const shores = animated(
    [0, 1].map((surge) => atlas.blob((mask) => drawWater(mask, surge))),
    1.5,
  );
  const waves = animated(atlas.series(4, drawWaves), 3);
  const water = when((spot) => spot.mask === ALL_ROUND && spot.random < 0.2, waves, shores);
  const boulders = atlas.series(BOULDERS.length, (at) => figure(BOULDERS[at], look.stoneInks));
  return defineTheme({
    sheet: atlas.sheet,
    terrain: {
      floor: [surface(atlas, look.floor), shadow],
      ground: [surface(atlas, look.ground), shadow],
      road: [
        { tiles: atlas.blob((mask) => drawRoad(look.paving, look.ground, mask)), joins: ['bridge', 'floor'] },
        shadow,
      ],
      water: { tiles: water, joins: ['bridge'], on: 'ground' },
      bridge: bridges(atlas),
      rock: [{ tiles: boulders, on: 'ground' }],
      wall: wallRules(atlas, look),
      tree: treeRules(atlas, look),
    },
    roof: look.houseWall && roofs(atlas),
    entities: ENTITY_ART,
  });
}
