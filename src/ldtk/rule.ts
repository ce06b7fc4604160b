import { DungeonError } from '../core/base/errors';
import type { Cell } from '../core/base/geometry';
import type { Stamp } from '../themes/stamps/stamp';
import { FLIP_X, FLIP_Y } from '../themes/tile';
import { perlinAt, rollAt } from './random';
import { checkCount } from './limits';
import { type LayerDef, type RuleDef, type TilesetDef } from './schema';
import { indexOfTile, placeOfTile } from './tile-grid';

/** In a pattern, this stands for any value but 0. */
const ANYTHING = 1_000_001;
/** In a pattern, a group of values is its uid plus 1, times this. */
const GROUP_UNIT = 1000;
/** How many cells from its own a rule may put a tile. */
const FARTHEST_TILE = 16;

/** What a pattern requires of one cell. */
export interface Demand {
  /** A cache key. Two demands on a layer have the same key if the same cells meet them. */
  readonly key: string;
  readonly values: readonly number[];
  /** Whether the cell must have one of the values, or none of them. */
  readonly isWanted: boolean;
  readonly isMetOutside: boolean;
}

/** What the tiles of one rule have in common. */
export type RuleStyle = Pick<Stamp, 'sheet' | 'layer' | 'order'>;

/** A rule as written, or mirrored. */
export interface Mirroring {
  /** As in LDtk: 1 for a horizontal flip, plus 2 for a vertical one. */
  readonly flips: number;
  readonly tests: readonly (Cell & { readonly demand: Demand })[];
  /** The rule picks one of these lists of tiles at random. */
  readonly stamps: readonly (readonly (Stamp & Cell)[])[];
}

/** An auto-layer rule, made ready to match. */
export class AutoRule {
  readonly mirrorings: readonly Mirroring[];
  /** How many cells away it looks. */
  readonly sight: number;
  /** How many cells from its own it may draw. */
  readonly spread: number;
  /** The most tiles that one match puts down. */
  readonly largestStamp: number;
  /** Whether chance, noise or modulo can stop it from applying where its pattern matches. */
  readonly isChoosy: boolean;
  /** For each stamp, whether it stops later rules from applying to its cell. */
  private readonly covers: readonly boolean[];

  /** `name` is for messages. */
  constructor(
    readonly def: RuleDef,
    layer: LayerDef,
    source: LayerDef,
    tileset: TilesetDef,
    style: RuleStyle,
    name: string,
  ) {
    const choices = choicesOf(def);
    checkCount(choices.flat().length, 'tiles in one rule', name);
    this.largestStamp = Math.max(...choices.map((ids) => ids.length));
    this.sight = def.size >> 1;
    const tests = def.pattern.flatMap((code, at) => {
      const [x, y] = [(at % def.size) - this.sight, Math.floor(at / def.size) - this.sight];
      return code === 0 ? [] : { x, y, demand: demandOf(code, source, def.outOfBoundsValue) };
    });
    // A tile of another size than the cell is lined up with it by the layer's pivot.
    const slack = layer.gridSize - tileset.tileGridSize;
    const allowed = +def.flipX + 2 * +def.flipY;
    this.mirrorings = [0, 1, 2, 3]
      .filter((flips) => (flips & allowed) === flips)
      .map((flips) => {
        const [across, down] = [flips & 1 ? -1 : 1, flips & 2 ? -1 : 1];
        const stampOf = (ids: number[]): (Stamp & Cell)[] =>
          offsetsIn(ids, def, layer, tileset).map(({ x, y }, at) => ({
            ...style,
            opacity: def.alpha * layer.displayOpacity,
            tile: indexOfTile(tileset, ids[at], name) | (flips & 1 ? FLIP_X : 0) | (flips & 2 ? FLIP_Y : 0),
            x: (across * (x + def.tileXOffset) + layer.pxOffsetX + slack * layer.tilePivotX) | 0,
            y: (down * (y + def.tileYOffset) + layer.pxOffsetY + slack * layer.tilePivotY) | 0,
          }));
        return {
          flips,
          tests: tests.map(({ x, y, demand }) => ({ x: (x * across) | 0, y: (y * down) | 0, demand })),
          stamps: choices.map(stampOf),
        };
      });

    const jitters = [def.tileRandomXMin, def.tileRandomXMax, def.tileRandomYMin, def.tileRandomYMax].map(Math.abs);
    const shifts = this.mirrorings.flatMap(({ stamps }) =>
      stamps.flat().flatMap(({ x, y }) => [-x, -y, x - slack, y - slack]),
    );
    this.spread = Math.ceil((Math.max(0, ...shifts) + Math.max(...jitters)) / layer.gridSize);
    if (this.spread > FARTHEST_TILE) {
      throw new DungeonError(`${name} puts tiles ${this.spread} cells from its own; the most is ${FARTHEST_TILE}.`);
    }
    this.isChoosy = def.chance < 1 || def.perlinActive || def.xModulo > 1 || def.yModulo > 1;
    const mayHide = def.alpha === 1 && ![...jitters, def.tileXOffset, def.tileYOffset].some(Boolean);
    const isOpaque = (id: number): boolean => tileset.cachedPixelData?.opaqueTiles[id] === '1';
    this.covers = choices.map((ids) => def.breakOnMatch || (mayHide && ids.some(isOpaque)));
  }

  /** Whether modulo, checker, chance and noise all let it apply to a cell. */
  allows(seed: number, x: number, y: number): boolean {
    const { uid, checker, xModulo, yModulo, xOffset, yOffset, chance, perlinScale } = this.def;
    const column = checker === 'Horizontal' ? x + (Math.floor(y / yModulo) & 1) : x - xOffset;
    const row = checker === 'Vertical' ? y + (Math.floor(x / xModulo) & 1) : y - yOffset;
    if ((xModulo > 1 && column % xModulo !== 0) || (yModulo > 1 && row % yModulo !== 0)) return false;
    if (chance < 1 && rollAt(seed + uid, x, y, 100) >= chance * 100) return false;
    const { perlinActive, perlinSeed, perlinOctaves } = this.def;
    return !perlinActive || perlinAt(seed + perlinSeed, x * perlinScale, y * perlinScale, perlinOctaves) >= 0;
  }

  /** The index in `stamps` of the stamp that it puts on a cell. */
  choose(seed: number, x: number, y: number, flips: number): number {
    const { length } = this.covers;
    return length === 1 ? 0 : rollAt(seed + this.def.uid + flips, x, y, length);
  }

  hidesLater(choice: number): boolean {
    return this.covers[choice];
  }

  /** The random part of its offset, in pixels. */
  jitterX(seed: number, x: number, y: number, flips: number): number {
    const { uid, tileRandomXMin: least, tileRandomXMax: most } = this.def;
    const jitter = most > least ? least + rollAt(seed + uid + flips, x, y, most - least + 1) : least;
    return flips & 1 ? 0 - jitter : jitter;
  }

  jitterY(seed: number, x: number, y: number, flips: number): number {
    const { uid, tileRandomYMin: least, tileRandomYMax: most } = this.def;
    const jitter = most > least ? least + rollAt(seed + uid + 1, x, y, most - least + 1) : least;
    return flips & 2 ? 0 - jitter : jitter;
  }
}

/** The lists of tile ids that a rule chooses among. */
export function choicesOf({ tileIds, tileRectsIds, tileMode }: RuleDef): number[][] {
  if (!tileIds?.length) return tileRectsIds;
  return tileMode === 'Stamp' ? [tileIds] : tileIds.map((id) => [id]);
}

/** A number in a pattern requires a value, a group of values, or any value. A negative number forbids the same. */
function demandOf(code: number, { intGridValues }: LayerDef, outside: number | undefined): Demand {
  const named = Math.abs(code);
  const isNamed = ({ value, groupUid }: LayerDef['intGridValues'][number]): boolean =>
    named === ANYTHING || (named < GROUP_UNIT ? value === named : groupUid === Math.floor(named / GROUP_UNIT) - 1);
  const values = intGridValues.filter(isNamed).map(({ value }) => value);
  const isWanted = code > 0;
  const isMetOutside = outside !== undefined && values.includes(outside) === isWanted;
  return { key: `${code} ${isMetOutside}`, values, isWanted, isMetOutside };
}

/** The tiles of a stamp lie as they do on the sheet, around its pivot. */
function offsetsIn(ids: number[], rule: RuleDef, layer: LayerDef, tileset: TilesetDef): Cell[] {
  if (rule.tileMode === 'Single') return ids.map(() => ({ x: 0, y: 0 }));
  const places = ids.map((id) => placeOfTile(tileset, id));
  const along = (steps: number[], pivot: number, layerPivot: number): number[] => {
    const [first, last] = [Math.min(...steps), Math.max(...steps)];
    return steps.map((step) => Math.trunc((step - first - pivot * (last - first) + layerPivot) * layer.gridSize));
  };
  const xs = along(
    places.map(({ x }) => x),
    rule.pivotX,
    layer.tilePivotX,
  );
  const ys = along(
    places.map(({ y }) => y),
    rule.pivotY,
    layer.tilePivotY,
  );
  return xs.map((x, at) => ({ x, y: ys[at] }));
}
