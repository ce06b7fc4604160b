import { DungeonError, unknownName } from '../core/base/errors';
import { knownTerrains } from '../core/model/terrain';
import { BLOB_MASKS } from '../themes/layouts/autotiles';
import { type Layout, weighted } from '../themes/layouts/layout';
import { NEIGHBOURS } from '../themes/spot';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../themes/tile';
import { Allowance } from './allowance';
import { animationOf } from './animation';
import type { WangSet, WangTileset } from './schema';

/** A tile with its eight colours, clockwise from the top. 0 is unset. */
interface WangTile {
  readonly tile: number;
  readonly colours: readonly number[];
  readonly weight: number;
}

/**
 * A layout for each terrain from a Wang set. Where two colours meet, the one in front draws the border on its own
 * cells, so an edge or corner takes the hindmost colour among the cells that share it.
 */
export function wangLayouts(
  tileset: WangTileset,
  colourNames: Readonly<Record<string, string>>,
  setName?: string,
): Record<string, Layout> {
  const set = findSet(tileset, Object.values(colourNames), setName);
  const tiles = wangTilesOf(tileset, set);
  const colourOf = (terrain: string): number => set.colors.findIndex(({ name }) => name === colourNames[terrain]) + 1;
  // A corner set says nothing of edges, nor an edge set of corners.
  const places = [0, 1, 2, 3, 4, 5, 6, 7].filter((place) => tiles.some(({ colours }) => colours[place]));
  const casesDrawn = (colour: number): number =>
    BLOB_MASKS.filter((mask) =>
      tiles.some(({ colours }) => places.every((place) => (colours[place] === colour) === !!(mask & (1 << place)))),
    ).length;
  const blocks = (name: string): number =>
    +knownTerrains().some((terrain) => terrain.name === name && !terrain.walkable);
  const terrains = Object.keys(colourNames).sort(
    (a, b) => casesDrawn(colourOf(b)) - casesDrawn(colourOf(a)) || blocks(b) - blocks(a),
  );
  const frontToBack = [...new Set(terrains.map(colourOf))];
  // If only one colour is used, it is drawn over whatever else the set has.
  if (frontToBack.length === 1) frontToBack.push(0);
  const back = frontToBack.length - 1;
  const depths = new Map(terrains.map((terrain) => [terrain, frontToBack.indexOf(colourOf(terrain))]));
  const allowance = new Allowance();
  const drawn = new Set(set.wangtiles.map(({ tileid }) => tileid));
  const animations = tileset.tiles
    .filter(({ id }) => drawn.has(id))
    .flatMap((tile) => animationOf(tile, allowance) ?? []);

  const layoutOf = (terrain: string): Layout => {
    const own = depths.get(terrain)!;
    const colour = frontToBack[own];
    const showing = tiles.filter(({ colours }) => colours.includes(colour));
    if (showing.length === 0) {
      throw new DungeonError(`No tile of Wang set "${set.name}" has the colour "${colourNames[terrain]}".`);
    }
    const known = new Map<number, Layout>();
    const around = new Array<number>(8);
    const isThin = places.includes(0) && casesDrawn(colour) === BLOB_MASKS.length;
    return {
      tiles: showing.map(({ tile }) => tile),
      animations,
      // Colours lie on edges and corners, so a cell that shares none with its own kind has no tile that fits.
      minWall: own === back ? undefined : { width: 2, height: isThin ? 1 : 2 },
      pick(spot) {
        let key = 0;
        for (let place = 0; place < 8; place++) {
          const [dx, dy] = NEIGHBOURS[place];
          around[place] =
            own === back || spot.joins(dx, dy) ? own : Math.max(own, depths.get(spot.terrain(dx, dy)) ?? back);
          key = key * frontToBack.length + around[place];
        }
        if (!known.has(key)) {
          const shared = (depth: number, place: number): number =>
            place % 2 ? Math.max(depth, around[place - 1], around[(place + 1) % 8]) : depth;
          const wanted = around.map((depth, place) => frontToBack[shared(depth, place)]);
          // Such a cell takes a full tile: a hard edge is better than an obstacle that cannot be seen.
          if (!places.some((place) => wanted[place] === colour)) wanted.fill(colour);
          known.set(key, nearest(showing, wanted, places, colour));
        }
        return known.get(key)!.pick(spot);
      },
    };
  };
  return Object.fromEntries(terrains.map((terrain) => [terrain, layoutOf(terrain)]));
}

function findSet({ name, wangsets }: WangTileset, wanted: readonly string[], setName?: string): WangSet {
  if (wangsets.length === 0) {
    throw new DungeonError(`Tileset "${name}" has no Wang sets. Add one under Terrain Sets in Tiled 1.5 or later.`);
  }
  const sets = wangsets.filter((set) => setName === undefined || set.name === setName);
  const setNames = wangsets.map((set) => set.name);
  if (sets.length === 0) throw unknownName('Wang set', setName, setNames);
  const namesOf = (set: WangSet): string[] => set.colors.map((colour) => colour.name);
  const found = sets.find((set) => wanted.every((colour) => namesOf(set).includes(colour)));
  if (found && wanted.length > 0) return found;
  const all = [...new Set(sets.flatMap(namesOf))];
  const unknown = wanted.filter((colour) => !all.includes(colour));
  if (unknown.length > 0 || found) throw unknownName('Wang colour', unknown[0], all);
  throw new DungeonError(`No one Wang set has all of ${wanted.join(', ')}. Call wang() once for each set.`);
}

/** The set's tiles, followed by the flipped and rotated versions that the tileset allows. */
function wangTilesOf({ tiles, transformations }: WangTileset, set: WangSet): WangTile[] {
  const weights = new Map(tiles.map(({ id, probability }) => [id, probability]));
  const { hflip, vflip, rotate } = transformations;
  const allFlips = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => bits * FLIP_DIAGONAL);
  const allowed = allFlips.filter((flips) => {
    const [x, y, diagonal] = [FLIP_X, FLIP_Y, FLIP_DIAGONAL].map((flip) => +!!(flips & flip));
    const isMirrored = (x + y + diagonal) % 2 === 1;
    return rotate ? hflip || vflip || !isMirrored : !diagonal && x <= +hflip && y <= +vflip;
  });
  return allowed.flatMap((flips) =>
    set.wangtiles.map(({ tileid, wangid }) => {
      let colours = wangid;
      for (const [flip, axis] of [
        [FLIP_DIAGONAL, 14],
        [FLIP_X, 8],
        [FLIP_Y, 12],
      ]) {
        if (flips & flip) colours = colours.map((_, place, before) => before[(axis - place) % 8]);
      }
      return { tile: tileid | flips, colours, weight: weights.get(tileid) ?? 1 };
    }),
  );
}

/** The tiles that come closest to the wanted colours, where 0 stands for any but the cell's own. */
function nearest(tiles: readonly WangTile[], wanted: number[], places: number[], own: number): Layout {
  const faultOf = (has: number, wants: number): number => ((has === own) !== (wants === own) ? 8 : +(has !== wants));
  const faults = tiles.map(({ colours }) => places.reduce((sum, at) => sum + faultOf(colours[at], wanted[at]), 0));
  const fewest = faults.reduce((a, b) => Math.min(a, b));
  const best = tiles.filter((_, at) => faults[at] === fewest);
  // Prefer a tile as it was drawn to a rotated one, whose shading would fall the wrong way.
  const upright = best.filter(({ tile }) => tile < FLIP_DIAGONAL);
  const choices = upright.length > 0 ? upright : best;
  const isWeighted = choices.some(({ weight }) => weight > 0);
  return weighted(choices.map(({ tile, weight }) => [tile, isWeighted ? weight : 1] as const));
}
