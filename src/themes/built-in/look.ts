import { hashAt, noiseAt } from '../../core/random/noise';
import { animated, defineLayout, type Layout, type Tiles, weighted } from '../layouts/layout';
import type { Rule } from '../rule';
import type { Spot } from '../spot';
import { defineTheme, type Theme } from '../theme';
import { NO_TILE } from '../tile';
import { Atlas } from './atlas';
import { ENTITY_ART } from './entities';
import { figure, Picture, remembered, TILE } from './picture';
import { BOULDERS, drawPeak } from './tiles/growth';
import { roofs } from './tiles/roofs';
import { drawBridge, drawRoad, drawShadow, drawSurface, drawWater, drawWaves, type Surface } from './tiles/surfaces';
import { drawWall, type WallStyle } from './tiles/walls';

/** What tells one built-in theme from another. */
export interface Look {
  floor: Surface;
  ground: Surface;
  /** Which of the two runs on under walls, water, trees and rocks. */
  on: 'floor' | 'ground';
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

/** Each of `tiles` has one share, and `usual` has the rest. */
const sparse = (usual: Tiles, shares: number, tiles: readonly Tiles[]): Layout =>
  weighted([[usual, shares], ...tiles.map((tile) => [tile, 1] as const)]);

/** Keeps a scattered detail off the middle of its tile, or the grid would show. */
const scatter = (picture: Picture, drawing: string, at: number): Picture =>
  picture.stamp(drawing, { x: 1 + ((at * 3) % 5), y: 2 + ((at * 5) % 8) });

function surface(atlas: Atlas, style: Surface): Layout {
  const draw = remembered((corners) => drawSurface(style, corners));
  const cases = atlas.series(16, draw).map((plain, corners) => {
    if (corners % 15) return plain;
    const detail = (at: number): Picture => scatter(new Picture().overlay(draw(corners)), style.details[at], at);
    return sparse(plain, 18, atlas.series(style.details.length, detail));
  });
  const inPatch = (x: number, y: number): number => +(noiseAt(2, x / 3.3, y / 2.7) > 0.58);
  return defineLayout(cases, ({ x, y }) => inPatch(x, y) + 2 * inPatch(x + 1, y) + 4 * inPatch(x, y + 1) + 8 * inPatch(x + 1, y + 1));
}

function walls(atlas: Atlas, style: WallStyle): [body: Layout, ornaments: Layout] {
  const { ornaments, litter = [] } = style;
  const hang = (drawing: string): number => atlas.add(() => new Picture().stamp(drawing));
  const hung = ornaments.map((frames) => (frames.length > 1 ? animated(frames.map(hang), 5) : hang(frames[0])));
  const strewn = atlas.series(litter.length, (at) => scatter(new Picture(), litter[at], at));
  return [
    atlas.blob((mask) => drawWall(style, mask)),
    defineLayout([NO_TILE, sparse(NO_TILE, 2, hung), sparse(NO_TILE, 24, strewn)], (spot) => {
      if (isWall(spot, 0, 1)) return spot.mask === ALL_ROUND ? 2 : 0;
      return +((spot.x + spot.y) % 3 === 0 && isWall(spot, -1, 0) && isWall(spot, 1, 0));
    }),
  ];
}

/** Great peaks of 2 x 2 cells, laid like bricks wherever they fit, with small ones in between. */
function peaks(atlas: Atlas): Layout {
  const great = [1, 2, 3].map((salt) => atlas.add(() => drawPeak(2 * TILE, salt), 2, 2));
  const quarters = great.flatMap((first) => [0, 1, atlas.columns, atlas.columns + 1].map((step) => first + step));
  const small = [NO_TILE, ...atlas.series(2, (salt) => drawPeak(TILE, salt))];
  return defineLayout([...quarters, small], (spot) => {
    const row = spot.y & 1;
    const column = (spot.x + (spot.y >> 1)) & 1;
    const kind = Math.floor(hashAt(3, spot.x - column, spot.y - row) * 3.6);
    let fits = kind < great.length;
    for (let at = 0; fits && at < 12; at++) fits = isWall(spot, (at & 3) - 1 - column, (at >> 2) - row);
    return fits ? 4 * kind + 2 * row + column : quarters.length;
  });
}

function wallRules(atlas: Atlas, { wall, houseWall, hasPeaks, on }: Look): Rule[] {
  let [body, ornaments] = walls(atlas, wall);
  if (houseWall) {
    const isHouse = ({ level, x, y }: Spot): boolean =>
      level.roomsIn({ x, y, width: 1, height: 1 }).some(({ kind }) => kind === 'building');
    const house = walls(atlas, houseWall);
    [body, ornaments] = [when(isHouse, house[0], body), when(isHouse, house[1], ornaments)];
  }
  if (hasPeaks) {
    const isPlateau = (spot: Spot): boolean => isWall(spot, 0, 1) && isWall(spot, -1, 0) && isWall(spot, 1, 0);
    ornaments = when(isPlateau, peaks(atlas), ornaments);
  }
  return [
    { tiles: body, on: wall.isRough ? on : undefined },
    { tiles: ornaments, layer: 'decor' },
  ];
}

/** On every other row, trees stand between their cells and not on them, so that a wood shows no columns. */
function treeRules(atlas: Atlas, { trees, on }: Look): Rule[] {
  const tall = (): Picture => new Picture(TILE, 2 * TILE);
  const tree = remembered((at) => tall().stamp(trees[at][0], { inks: trees[at][1] }).outline());
  // The kinds of tree at a cell's left and right edges, where `none` is one past the last kind.
  const none = trees.length;
  const draw = (left: number, right: number, middle: number): Picture => {
    const picture = tall();
    if (middle < none) picture.overlay(tree(middle));
    if (left < none) picture.overlay(tree(left), TILE / 2, TILE, -TILE / 2);
    return right < none ? picture.overlay(tree(right), 0, TILE / 2, TILE / 2) : picture;
  };
  const tops = Array.from({ length: (none + 1) * (none + 2) - 1 }, (_, at) => {
    const [left, right] = [Math.floor(at / (none + 1)), at % (none + 1)];
    return atlas.add(() => (left > none ? tree(right) : draw(left, right, Math.max(left, right) < none ? none : Math.min(left, right))), 1, 2);
  });
  const kindAt = (x: number, y: number): number => Math.floor((noiseAt(1, x / 9, y / 9) * 0.7 + hashAt(1, x, y) * 0.3) * none);
  const choose = (spot: Spot): number => {
    const { x, y } = spot;
    const left = y & 1 && spot.joins(-1, 0) ? kindAt(x, y) : none;
    const right = y & 1 && spot.joins(1, 0) ? kindAt(x + 1, y) : none;
    return left + right < 2 * none ? left * (none + 1) + right : (none + 1) * (none + 1) + kindAt(x, y);
  };
  return [
    { tiles: defineLayout(tops.map((top) => top + atlas.columns), choose), on },
    { tiles: defineLayout(tops, choose), layer: 'overhead', offset: { x: 0, y: -1 } },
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
  const { on, wall } = look;
  const shadows = atlas.series(16, (walls) => drawShadow(walls, wall.isRough)).map((tile, walls) => (walls & (wall.isRough ? 1 : 7) ? tile : NO_TILE));
  const shadow: Rule = {
    tiles: defineLayout(shadows, (spot) => +isWall(spot, 0, -1) + 2 * +isWall(spot, -1, 0) + 4 * +isWall(spot, -1, -1) + 8 * +isWall(spot, 1, -1)),
    layer: 'decor',
  };
  const floor = surface(atlas, look.floor);
  const ground = look.ground === look.floor ? floor : surface(atlas, look.ground);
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
      floor: [floor, shadow],
      ground: [ground, shadow],
      road: [
        { tiles: atlas.blob((mask) => drawRoad(look.paving, look.ground, mask)), joins: ['bridge', 'floor'] },
        shadow,
      ],
      water: { tiles: water, joins: ['bridge'], on },
      bridge: bridges(atlas),
      rock: [{ tiles: boulders, on }],
      wall: wallRules(atlas, look),
      tree: treeRules(atlas, look),
    },
    roof: look.houseWall && roofs(atlas),
    entities: ENTITY_ART,
  });
}
