import * as Phaser from 'phaser';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, INDEX_BITS, NO_TILE, opacityOf } from '../../themes';

type Tile = Phaser.Tilemaps.Tile;

/** The bits of `CompactTile.collision`, in the order of `FLAGS`. */
export const enum Collision {
  FaceLeft = 1,
  FaceRight = 2,
  FaceTop = 4,
  FaceBottom = 8,
  AllSides = 16 + 32 + 64 + 128,
  /** grid-engine reads this alone, as the property `ge_collide`. */
  Grid = 256,
}

const FLAGS = 'faceLeft faceRight faceTop faceBottom collideLeft collideRight collideUp collideDown'.split(' ');

/** What a Tile works out from its place and its layer, until it is given a value of its own. */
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
 * A real Tile with five fields in place of thirty, since making Tiles is most of the cost of showing a level. What is the
 * same for nearly all lives on the prototype, the collision flags share one number, and the rest is made when asked for.
 */
class Compact {
  declare layer: Phaser.Tilemaps.LayerData;
  declare index: number;
  declare x: number;
  declare y: number;
  declare collision: number;
  declare hasOwnMeasures?: boolean;
  declare private ownProperties?: Record<string, unknown>;
  declare private ownPhysics?: object;

  constructor(layer: Phaser.Tilemaps.LayerData, index: number, x: number, y: number) {
    this.layer = layer;
    this.index = index;
    this.x = x;
    this.y = y;
    this.collision = 0;
  }

  get properties(): Record<string, unknown> {
    return (this.ownProperties ??= this.collision & Collision.Grid ? { ge_collide: true } : {});
  }

  set properties(properties: Record<string, unknown>) {
    this.ownProperties = properties;
  }

  get physics(): object {
    return (this.ownPhysics ??= {});
  }

  setCollisionBits(bits: number): void {
    this.collision = bits;
    if (this.ownProperties) this.ownProperties.ge_collide = (bits & Collision.Grid) !== 0;
  }
}

export type CompactTile = Compact & Tile;

let isReady = false;

/** Done on first use, so that importing the package has no side effects. */
function inheritFromTile(layer: Phaser.Tilemaps.LayerData): void {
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
  for (const [name, value] of Object.entries(stock)) {
    if (typeof value !== 'object' && !Object.hasOwn(prototype, name)) Object.assign(prototype, { [name]: value });
  }
  isReady = true;
}

export function createTile(layer: Phaser.Tilemaps.LayerData, id: number, x: number, y: number): CompactTile {
  if (!isReady) inheritFromTile(layer);
  const tile = new Compact(layer, id, x, y) as CompactTile;
  if (id > INDEX_BITS) setTile(tile, id);
  return tile;
}

/** False for an empty cell, and for a Tile that the game put there itself. */
export function isCompact(tile: Tile | null): tile is CompactTile {
  return tile instanceof Compact;
}

export function placeTile(tile: Tile, x: number, y: number): void {
  tile.x = x;
  tile.y = y;
  if (!isCompact(tile) || tile.hasOwnMeasures) tile.updatePixelXY();
}

/** The Tiles whose alpha is the painter's. One that the game has set must outlive a repaint. */
const faded = new WeakSet<Tile>();

/** Gives a Tile a painter's id. Phaser has no diagonal flip, so that becomes a quarter turn. */
export function setTile(tile: Tile, id: number): void {
  const flips = id === NO_TILE ? 0 : id & ~INDEX_BITS;
  tile.index = id - flips;
  const opacity = opacityOf(id);
  if (opacity < 1) faded.add(tile);
  if (opacity < 1 || (tile.alpha < 1 && faded.delete(tile))) tile.alpha = opacity;
  if (!flips && !tile.rotation && !tile.flipX && !tile.flipY) return;
  const isTurned = (flips & FLIP_DIAGONAL) !== 0;
  const [flipX, flipY] = [(flips & FLIP_X) !== 0, (flips & FLIP_Y) !== 0];
  tile.rotation = isTurned ? Math.PI / 2 : 0;
  tile.setFlip(isTurned ? flipY : flipX, isTurned ? !flipX : flipY);
}
