import * as Phaser from 'phaser';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, INDEX_BITS, NO_TILE, opacityOf } from '../../themes';
import { type Look, LOOK_GETTERS, lookOf, ownLookOf } from './tile-look';

type Tile = Phaser.Tilemaps.Tile;

/** Something about a Tile that a game can set, and that the stage keeps. */
export type Change = keyof Look | 'index';

/** The layer of a compact Tile. */
export interface TileHome extends Phaser.Tilemaps.LayerData {
  /** The default look of its tiles. */
  readonly look: Look;
  /** What the game has set on its tiles since the stage last checked. */
  readonly changes: Map<CompactTile, Set<Change>>;
  /** The properties that one of its tiles was given in the map editor. */
  propertiesOf?: (tile: CompactTile) => object;
}

/** The bits of `CompactTile.collision`, in the order of `FLAGS` and then of `GRID_PROPERTIES`. */
export const enum Collision {
  FaceLeft = 1,
  FaceRight = 2,
  FaceTop = 4,
  FaceBottom = 8,
  Left = 16,
  Right = 32,
  Up = 64,
  Down = 128,
  AllSides = 16 + 32 + 64 + 128,
  Grid = 256,
  GridUpLeft = 512,
  GridUpRight = 1024,
  GridDownLeft = 2048,
  GridDownRight = 4096,
  GridLeft = 8192,
  GridRight = 16384,
  GridUp = 32768,
  GridDown = 65536,
}

const FLAGS = 'faceLeft faceRight faceTop faceBottom collideLeft collideRight collideUp collideDown'.split(' ');
const SIDE_BITS = Collision.Grid - 1;

/** grid-engine reads only these properties. All but the first block entry from one corner or side. */
const GRID_PROPERTIES = [
  'ge_collide',
  ...'up-left up-right down-left down-right left right up down'.split(' ').map((side) => `ge_collide_${side}`),
];

/** Sizes and positions that a Tile computes from its cell and its layer, until the game assigns them. */
const MEASURES: Record<string, (tile: Tile) => number> = {
  width: (tile) => tile.layer.tileWidth,
  height: (tile) => tile.layer.tileHeight,
  baseWidth: (tile) => tile.layer.tileWidth,
  baseHeight: (tile) => tile.layer.tileHeight,
  pixelX: (tile) => tile.x * tile.layer.tileWidth,
  pixelY: (tile) => tile.y * tile.layer.tileHeight,
  right: (tile) => (tile.x + 1) * tile.layer.tileWidth,
  bottom: (tile) => (tile.y + 1) * tile.layer.tileHeight,
};

/**
 * A real Tile with six fields instead of thirty, because creating Tiles is most of the cost of showing a level. Values
 * that nearly all tiles share are on the prototype, the collision flags are packed in one number, and the rest is
 * created on demand.
 */
class Compact {
  declare layer: TileHome;
  /** The tile index. Unlike `index`, setting this does not count as an edit by the game. */
  declare art: number;
  declare x: number;
  declare y: number;
  declare collision: number;
  declare look?: Look;
  declare hasOwnMeasures?: boolean;
  declare collisionCallback: Tile['collisionCallback'];
  declare private ownProperties?: Record<string, unknown>;
  declare private ownPhysics?: object;

  constructor(layer: TileHome, index: number, x: number, y: number) {
    this.layer = layer;
    this.art = index;
    this.x = x;
    this.y = y;
    this.collision = 0;
    this.look = undefined;
  }

  get index(): number {
    return this.art;
  }

  set index(index: number) {
    if (index !== NO_TILE || this.art !== NO_TILE) noteChange(this as unknown as CompactTile, 'index');
    this.art = index;
  }

  get properties(): Record<string, unknown> {
    return (this.ownProperties ??= {
      ...this.withGridProperties({}),
      ...this.layer.propertiesOf?.(this as unknown as CompactTile),
    });
  }

  set properties(properties: Record<string, unknown>) {
    this.ownProperties = properties;
  }

  get physics(): object {
    return (this.ownPhysics ??= {});
  }

  set physics(physics: object) {
    this.ownPhysics = physics;
  }

  get gridBits(): number {
    return this.collision & ~SIDE_BITS;
  }

  setSideBits(bits: number): void {
    this.collision = (this.collision & ~SIDE_BITS) | bits;
  }

  setGridBits(bits: number): void {
    if (this.gridBits === bits) return;
    this.collision = (this.collision & SIDE_BITS) | bits;
    if (this.ownProperties) this.withGridProperties(this.ownProperties);
  }

  /** Whether the game has attached a callback, physics data or properties to it. */
  hasExtras(): boolean {
    const { collisionCallback, ownPhysics, ownProperties } = this;
    if (collisionCallback || ownPhysics) return true;
    return !!ownProperties && Object.keys(ownProperties).some((name) => !GRID_PROPERTIES.includes(name));
  }

  private withGridProperties(properties: Record<string, unknown>): Record<string, unknown> {
    GRID_PROPERTIES.forEach((name, place) => {
      if (this.collision & (Collision.Grid << place)) properties[name] = true;
      else delete properties[name];
    });
    return properties;
  }
}

export type CompactTile = Compact & Tile;

let isReady = false;

/** Done on first use, so that importing the package has no side effects. */
function inheritFromTile(layer: TileHome): void {
  const { prototype } = Compact;
  const stock = new Phaser.Tilemaps.Tile(layer, 0, 0, 0, 1, 1, 1, 1);
  Object.setPrototypeOf(prototype, Phaser.Tilemaps.Tile.prototype);
  FLAGS.forEach((name, place) => {
    Object.defineProperty(prototype, name, {
      get(this: Compact) {
        return (this.collision & (1 << place)) !== 0;
      },
      set(this: Compact, isOn: boolean) {
        this.collision = isOn ? this.collision | (1 << place) : this.collision & ~(1 << place);
      },
    });
  });
  for (const [name, measure] of Object.entries(MEASURES)) {
    Object.defineProperty(prototype, name, {
      get(this: CompactTile) {
        return measure(this);
      },
      set(this: CompactTile, value: number) {
        if (value === measure(this)) return;
        Object.defineProperty(this, name, { value, writable: true, enumerable: true }).hasOwnMeasures = true;
      },
    });
  }
  for (const name of Object.keys(LOOK_GETTERS) as (keyof Look)[]) {
    Object.defineProperty(prototype, name, {
      get: LOOK_GETTERS[name],
      set(this: CompactTile, given: number) {
        const value = name === 'alpha' ? Phaser.Math.Clamp(given, 0, 1) : given;
        if (value === lookOf(this)[name]) return;
        Object.assign(ownLookOf(this), { [name]: value });
        noteChange(this, name);
      },
    });
  }
  for (const [name, value] of Object.entries(stock)) {
    if (typeof value !== 'object' && !Object.hasOwn(prototype, name)) Object.assign(prototype, { [name]: value });
  }
  isReady = true;
}

export function createTile(layer: TileHome, id: number, x: number, y: number): CompactTile {
  if (!isReady) inheritFromTile(layer);
  const tile = new Compact(layer, id, x, y) as CompactTile;
  if (id > INDEX_BITS) setTile(tile, id);
  return tile;
}

/** How a Tile of this version of Phaser looks when it is new. */
export function plainLook(layer: Phaser.Tilemaps.LayerData): Look {
  const stock = new Phaser.Tilemaps.Tile(layer, 0, 0, 0, 1, 1, 1, 1) as unknown as Look;
  return Object.fromEntries(
    Object.keys(LOOK_GETTERS).map((name) => [name, stock[name as keyof Look]]),
  ) as unknown as Look;
}

export function noteChange(tile: CompactTile, change: Change): void {
  const { changes } = tile.layer;
  changes.set(tile, (changes.get(tile) ?? new Set<Change>()).add(change));
}

export function placeTile(tile: CompactTile, x: number, y: number): void {
  tile.x = x;
  tile.y = y;
  if (tile.hasOwnMeasures) tile.updatePixelXY();
}

/**
 * Sets a Tile from a painter's id, and clears the game's edits from it. Phaser has no diagonal flip, so that is done
 * with a rotation.
 */
export function setTile(tile: CompactTile, id: number): void {
  const flips = id === NO_TILE ? 0 : id & ~INDEX_BITS;
  tile.art = id - flips;
  if (!flips && !tile.look) return;
  const look = ownLookOf(tile);
  const isTurned = (flips & FLIP_DIAGONAL) !== 0;
  const [flipX, flipY] = [(flips & FLIP_X) !== 0, (flips & FLIP_Y) !== 0];
  look.alpha = opacityOf(flips);
  look.visible = true;
  look.rotation = isTurned ? Math.PI / 2 : 0;
  look.flipX = isTurned ? flipY : flipX;
  look.flipY = isTurned ? !flipX : flipY;
  delete (look as Partial<Look>).tint;
}
