import { forEachCell } from '../../core/base/cells';
import { type Cell, STEPS } from '../../core/base/geometry';
import { hashAt } from '../../core/base/noise';
import type { Level } from '../../core/model/level';
import type { Room } from '../../core/model/room';
import { isPartOf } from '../buildings';
import { BLOB_MASKS, blobMask } from '../layouts/autotiles';
import type { Rule } from '../rule';
import { NEIGHBOURS, Side, type Spot } from '../spot';
import { FLIP_X, NO_TILE, turned } from '../tile';
import type { Atlas } from './atlas';
import { pattern, Picture, remembered } from './picture';
import { ALL_ROUND, when } from './tiles/choices';
import { DOORSTEP, drawFront, Floor, MATERIALS, Panel, PANELS } from './tiles/house-fronts';
import { CHIMNEY, DORMER, drawBattlements, drawRoof, RIDGE, SHINGLES, THATCH, VERGE } from './tiles/roofs';

/** From the lightest ink to the darkest. */
const ROOFS = {
  tan: 'atnb',
  green: 'gGEx',
  red: 'FrRb',
  slate: 'Ssdq',
  mauve: 'zVvq',
  blue: 'WuUq',
  thatch: 'fiAM',
  snow: 'wwlS',
};

/** Each roof with a wall that suits it. */
const STYLES = {
  tiled: ['tan', 'white'],
  mossy: ['green', 'cream'],
  slated: ['slate', 'white'],
  brick: ['slate', 'brick'],
  mauve: ['mauve', 'cream'],
  red: ['red', 'cream'],
  noble: ['blue', 'white'],
  holy: ['blue', 'marble'],
  learned: ['green', 'marble'],
  sooty: ['tan', 'stone'],
  shed: ['mauve', 'boards'],
  thatched: ['thatch', 'white'],
  barn: ['thatch', 'boards'],
  fort: ['red', 'stone'],
  snowyCabin: ['snow', 'boards'],
  snowyHouse: ['snow', 'cream'],
  snowyHall: ['snow', 'stone'],
  clay: ['tan', 'marble'],
} as const satisfies Record<string, readonly [keyof typeof ROOFS, keyof typeof MATERIALS]>;

type Style = keyof typeof STYLES;

/** By a building's role, or failing that its district, or the style of its town. */
const STYLES_BY_NAME = new Map<unknown, readonly Style[]>(
  Object.entries({
    inn: ['red'],
    tavern: ['red', 'brick'],
    temple: ['holy'],
    smithy: ['sooty'],
    shop: ['mauve'],
    library: ['learned'],
    warehouse: ['shed'],
    keep: ['fort'],
    barracks: ['fort'],
    manor: ['noble'],
    farmhouse: ['thatched'],
    barn: ['barn'],
    hamlet: ['thatched', 'thatched', 'mossy'],
    port: ['slated', 'brick', 'noble'],
    'noble district': ['noble', 'slated'],
    'temple district': ['slated', 'mossy', 'noble'],
    'crafts district': ['brick', 'sooty', 'slated'],
    'market district': ['tiled', 'mauve', 'red'],
    'commons district': ['tiled', 'mossy', 'thatched'],
  }),
);
const USUAL_STYLES: readonly Style[] = ['tiled', 'mossy', 'slated', 'brick', 'thatched'];

function styleOf({ role, data, x, y }: Room, { config }: Level): Style {
  const names = [
    role,
    typeof data.district === 'string' && `${data.district} district`,
    (config as { style?: unknown }).style,
  ];
  const styles = names.map((name) => STYLES_BY_NAME.get(name)).find(Boolean) ?? USUAL_STYLES;
  const style = styles[Math.floor(hashAt(1, x, y) * styles.length)];
  const [roof, wall] = STYLES[style];
  if (config.biome === 'desert' && style !== 'fort' && roof !== 'blue' && roof !== 'red') return 'clay';
  if (config.biome !== 'snow' || style === 'fort') return style;
  return wall === 'stone' || wall === 'marble' ? 'snowyHall' : wall === 'cream' ? 'snowyHouse' : 'snowyCabin';
}

/** Whether a building is of stone, indoors too. */
export function isOfStone(building: Room, level: Level): boolean {
  return ['stone', 'marble'].includes(STYLES[styleOf(building, level)][1]);
}

/** The mask of a cell that has lower neighbours on these sides. */
const below = (sides: number): number => blobMask(ALL_ROUND & ~sides);
const [FRONT, LEFT, RIGHT] = [Side.S, Side.W, Side.E].map(below);
const EAVES = [Side.N, Side.S, 0].flatMap((end) => [Side.W, Side.E, 0].map((side) => below(end | side))).slice(0, -1);
/** The cells of a roof that slopes only to the front and the back. */
const LEVEL = [Side.N, Side.S, Side.N | Side.S].map(below);
/** The left side of a gable, its right side and its peak. */
const GABLE = [Side.W, Side.E, Side.W | Side.E].map((sides) => below(Side.S | sides));
const WIDEST_GABLE = 9;
/** How many cells lie between battlements and the roof within them. */
const WALK = 2;

interface RoofTiles {
  readonly slopes: readonly number[];
  readonly eaves: readonly number[];
  /** Along the top of a south slope, and along the side of a west one. */
  readonly ridges: readonly number[];
  /** On a south slope and on an east one. */
  readonly chimneys: readonly number[];
  readonly dormer: number;
  /** For the tiles of a roof with two slopes: the same at its left end. */
  readonly verges: ReadonlyMap<number, number>;
}

interface HouseTiles {
  /** By `Floor` and `Panel`. */
  readonly front: readonly number[];
  readonly roof: RoofTiles;
  readonly gable: readonly number[];
  /** For a roof that stands back behind a walk. */
  readonly battlements?: readonly number[];
}

function houseTiles(atlas: Atlas): Record<Style, HouseTiles> {
  const shapesOf = (covering: string): ((key: number) => Picture) =>
    remembered((key) => drawRoof(covering, key & ALL_ROUND, key > ALL_ROUND));
  const [shingled, thatched] = [SHINGLES, THATCH].map(shapesOf);
  const roofs = mapValues(ROOFS, (inks): RoofTiles => {
    const shape = inks === ROOFS.thatch ? thatched : shingled;
    const verges = new Map<number, number>();
    const add = (key: number, more?: (tile: Picture) => Picture): number => {
      const draw = (): Picture => more?.(new Picture().overlay(shape(key))) ?? shape(key);
      const tile = atlas.add(() => draw().recoloured(inks));
      if (LEVEL.includes(key & ALL_ROUND))
        verges.set(
          tile,
          atlas.add(() => new Picture().overlay(draw()).fill(pattern(VERGE), 0, 0, 4).recoloured(inks)),
        );
      return tile;
    };
    return {
      slopes: BLOB_MASKS.map((mask) => add(mask)),
      eaves: EAVES.map((mask) => add(mask + ALL_ROUND + 1)),
      ridges: [
        add(FRONT, (tile) => tile.fill(pattern(RIDGE), 0, 0, 16, 4)),
        add(LEFT, (tile) => tile.fill(pattern('311k'), 12, 0, 4)),
      ],
      chimneys: [FRONT, RIGHT].map((mask) => add(mask, (tile) => tile.stamp(CHIMNEY))),
      dormer: add(FRONT, (tile) => tile.stamp(DORMER)),
      verges,
    };
  });
  const fronts = mapValues(MATERIALS, (material) =>
    atlas.series(2 * PANELS + 2, (at) => drawFront(material, Math.floor(at / PANELS), at % PANELS)),
  );
  const flat = remembered(drawBattlements);
  const [battlements, clay] = ['wlSsd', 'wfiaA'].map((inks) =>
    atlas.series(BLOB_MASKS.length, (at) => flat(BLOB_MASKS[at]).recoloured(inks)),
  );
  const styles = mapValues(STYLES, ([roof, material]): HouseTiles => {
    const wall = remembered(() => drawFront(MATERIALS[material], Floor.Gable, Panel.Plain));
    const drawGable = (at: number): Picture => {
      const slopes = drawRoof(roof === 'thatch' ? THATCH : SHINGLES, GABLE[at % 3], at > 2, true);
      return new Picture().overlay(wall(0)).overlay(slopes.recoloured(ROOFS[roof]));
    };
    return { front: fronts[material], roof: roofs[roof], gable: atlas.series(5, drawGable) };
  });
  return { ...styles, fort: { ...styles.fort, battlements }, clay: { ...styles.clay, battlements: clay } };
}

function mapValues<Key extends string, From, To>(record: Record<Key, From>, map: (value: From) => To): Record<Key, To> {
  return Object.fromEntries(Object.entries<From>(record).map(([key, value]) => [key, map(value)])) as Record<Key, To>;
}

/**
 * The outside of one building, a tile for each cell of its bounds. The last two rows of each part are its front. A wall
 * with a door in it is shown on any side, folded outward, since a door with roof all round looks like a hatch.
 */
class Outside {
  /** What hides the rooms, and what covers the outer wall but lies under sprites. */
  readonly overhead: number[] = [];
  readonly decor: number[] = [];
  /** How many cells lie between each and the outside of the roof. Off the roof it is 0. */
  private readonly heights: number[] = [];
  /** Whether the roof runs straight from side to side, as many on a plain box do. */
  private readonly hasVerges: boolean;

  constructor(
    private readonly building: Room,
    private readonly level: Level,
    private readonly tiles: HouseTiles,
  ) {
    const isWide = building.width > building.height - 2;
    this.hasVerges = !building.mask && !tiles.battlements && isWide && hashAt(4, building.x, building.y) < 0.7;
    forEachCell(building, (x, y) => {
      if (!this.has(x, y)) return;
      if (this.has(x, y + 1) && this.has(x, y + 2)) this.heights[this.placeOf(x, y)] = Infinity;
      else this.layFront(x, y);
    });
    forEachCell(building, (x, y) => [0, 1, 3].forEach((way) => this.foldOut(x, y, way)));
    for (let height = 1; this.heights.includes(Infinity); height++) {
      forEachCell(building, (x, y) => {
        if (this.heightAt(x, y) === Infinity && NEIGHBOURS.some(([dx, dy]) => this.heightBeside(x, y, dx, dy) < height))
          this.heights[this.placeOf(x, y)] = height;
      });
    }
    forEachCell(building, (x, y) => this.heightAt(x, y) > 0 && this.layRoof(x, y));
    if (!tiles.battlements && !this.hasVerges) forEachCell(building, (x, y) => this.raiseGable(x, y));
    this.addDetails(tiles.roof);
  }

  placeOf(x: number, y: number): number {
    return (y - this.building.y) * this.building.width + x - this.building.x;
  }

  private has(x: number, y: number): boolean {
    return isPartOf(this.building, x, y);
  }

  private heightAt(x: number, y: number): number {
    const { building } = this;
    return (x >= building.x && x < building.x + building.width && this.heights[this.placeOf(x, y)]) || 0;
  }

  private heightBeside(x: number, y: number, dx: number, dy: number): number {
    return this.heightAt(this.hasVerges ? x : x + dx, y + dy);
  }

  private isDoorway(x: number, y: number): boolean {
    return this.has(x, y) && this.level.isWalkable(x, y);
  }

  /** How many cells one way pass a test, after the first. */
  private reach(x: number, y: number, step: Cell, test: (x: number, y: number) => boolean): number {
    let count = 0;
    while (test(x + step.x * (count + 1), y + step.y * (count + 1))) count++;
    return count;
  }

  private layFront(x: number, y: number): void {
    const isUpper = this.has(x, y + 1);
    const foot = y + +isUpper;
    const isFoot = (column: number): boolean => this.has(column, foot) && !this.has(column, foot + 1);
    const [left, right] = [3, 1].map((way) => this.reach(x, foot, STEPS[way], isFoot));
    const isByDoor = !isUpper && (this.isDoorway(x - 1, y) || this.isDoorway(x + 1, y));
    const hasWindow = Math.min(left, right) & 1 && !isByDoor;
    const panel = left === 0 ? Panel.LeftEnd : right === 0 ? Panel.RightEnd : hasWindow ? Panel.Window : Panel.Plain;
    (isUpper ? this.overhead : this.decor)[this.placeOf(x, y)] = this.tiles.front[+isUpper * PANELS + panel];
  }

  /** If a cell is a doorway that faces one way, takes the roof from the whole of its wall. */
  private foldOut(x: number, y: number, way: number): void {
    const [out, along] = [STEPS[way], STEPS[(way + 3) & 3]];
    const isWall = (column: number, row: number): boolean =>
      this.heightAt(column, row) > 0 && !this.has(column + out.x, row + out.y);
    if (!isWall(x, y) || !this.isDoorway(x, y)) return;
    const [before, after] = [STEPS[(way + 1) & 3], along].map((step) => this.reach(x, y, step, isWall));
    for (let at = -before; at <= after; at++) {
      const place = this.placeOf(x + at * along.x, y + at * along.y);
      const panel =
        at === -before ? Panel.LeftEnd : at === after ? Panel.RightEnd : at & 1 ? Panel.Plain : Panel.Window;
      this.heights[place] = 0;
      // What hangs on the inside of a back wall must not show.
      const isCovering = way === 0 && !this.isDoorway(x + at * along.x, y);
      (isCovering ? this.overhead : this.decor)[place] = turned(this.tiles.front[panel], (way + 2) & 3);
    }
  }

  private layRoof(x: number, y: number): void {
    const { roof, battlements } = this.tiles;
    const height = this.heightAt(x, y);
    const walk = battlements ? WALK : 0;
    const least = height > walk ? height : 1;
    const mask = blobMask(
      NEIGHBOURS.reduce((bits, [dx, dy], bit) => bits | (+(this.heightBeside(x, y, dx, dy) >= least) << bit), 0),
    );
    let tile = (height > walk ? roof.slopes : battlements!)[BLOB_MASKS.indexOf(mask)];
    if (height === walk + 1) tile = roof.eaves[EAVES.indexOf(mask)] ?? tile;
    else if (height > walk && mask === FRONT && this.heightAt(x, y - 2) < height) tile = roof.ridges[0];
    else if (height > walk && mask === LEFT && this.heightAt(x + 2, y) < height) tile = roof.ridges[1];
    if (this.hasVerges && this.heightAt(x - 1, y) === 0) tile = roof.verges.get(tile) ?? tile;
    else if (this.hasVerges && this.heightAt(x + 1, y) === 0) tile = (roof.verges.get(tile) ?? tile) | FLIP_X;
    this.overhead[this.placeOf(x, y)] = tile;
  }

  /** From its left corner, turns a south slope that comes to a point into a gable. */
  private raiseGable(left: number, y: number): void {
    const isEaves = (x: number): boolean => this.heightAt(x, y) > 0 && this.heightAt(x, y + 1) === 0;
    if (!isEaves(left) || this.heightAt(left - 1, y) > 0) return;
    const width = 1 + this.reach(left, y, STEPS[1], isEaves);
    const rows = (width + 1) >> 1;
    const comesToAPoint =
      this.heightAt(left + rows - 1, y - rows + 1) === rows && this.heightAt(left + rows - 1, y - rows) === rows;
    if (width < 3 || width > WIDEST_GABLE || this.heightAt(left + width, y) > 0 || !comesToAPoint) return;
    const { gable, front } = this.tiles;
    for (let row = 0; row < rows; row++) {
      for (let x = row, last = width - 1 - row; x <= last; x++) {
        const edge = +(x === row) + 2 * +(x === last);
        const hasWindow = row === (width > 6 ? 1 : 0) && Math.abs(2 * x + 1 - width) < 2;
        this.overhead[this.placeOf(left + x, y - row)] = edge
          ? gable[edge - 1 + (row ? 0 : 3)]
          : front[2 * PANELS + +hasWindow];
      }
    }
  }

  private addDetails({ slopes, ridges, chimneys, dormer }: RoofTiles): void {
    const { overhead, heights, building } = this;
    const [front, right] = [FRONT, RIGHT].map((mask) => slopes[BLOB_MASKS.indexOf(mask)]);
    const placesOf = (...tiles: number[]): number[] =>
      overhead.flatMap((tile, place) => (tiles.includes(tile) ? place : []));
    const second = placesOf(front).filter((place) => heights[place] === 2);
    if (['barn', 'warehouse', 'temple'].includes(building.role!)) return;
    for (let at = ((second.length - 1) % 3) >> 1; at < second.length && second.length > 2; at += 3)
      overhead[second[at]] = dormer;
    const slopePlaces = placesOf(front, right);
    const spots = slopePlaces.length > 0 ? slopePlaces : placesOf(ridges[0]);
    const spot = spots[Math.floor(hashAt(2, building.x, building.y) * spots.length)];
    if (spot) overhead[spot] = chimneys[+(overhead[spot] === right)];
  }
}

/** The roofs and outer walls of buildings, and steps outside their doors. */
export function houses(atlas: Atlas): Rule[] {
  const { sheet } = atlas;
  const styles = houseTiles(atlas);
  const tiles = Object.values(styles).flatMap(({ roof, ...rest }) =>
    Object.values({ ...rest, ...roof, verges: [...roof.verges.values()] }).flat(),
  );
  const known = new WeakMap<Room, Outside>();
  const layerOf = (layer: 'overhead' | 'decor'): Rule => {
    const pick = (spot: Spot): number => {
      const { level, x, y } = spot;
      const building = spot.room!;
      if (!known.has(building)) known.set(building, new Outside(building, level, styles[styleOf(building, level)]));
      const outside = known.get(building)!;
      return (
        (layer === 'decor' && spot.terrain(0, 0) !== 'wall' ? undefined : outside[layer][outside.placeOf(x, y)]) ??
        NO_TILE
      );
    };
    return { tiles: { pick, tiles: layer === 'decor' ? [] : [...new Set(tiles)] }, layer, sheet };
  };
  const step = atlas.add(() => new Picture().stamp(DOORSTEP, { y: 0 }));
  const steps = STEPS.map((offset, way): Rule => ({
    tiles: when(
      (spot) => !spot.joins(offset.x, offset.y) && spot.terrain(0, 0) !== 'wall',
      turned(step, (way + 2) & 3),
    ),
    layer: 'decor',
    offset,
    sheet,
  }));
  return [layerOf('overhead'), layerOf('decor'), ...steps];
}
