import * as Phaser from 'phaser';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, INDEX_BITS, NO_TILE } from '../../themes';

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

/**
 * A real Tile, in a third of the memory: making Tiles is most of the cost of showing a level. What is the same for nearly
 * all of them lives on the prototype, the eight collision flags share one number, and `properties` is made when asked for.
 */
class Compact {
  width: number;
  height: number;
  baseWidth: number;
  baseHeight: number;
  x = 0;
  y = 0;
  pixelX = 0;
  pixelY = 0;
  right = 0;
  bottom = 0;
  collision = 0;
  declare private ownProperties?: Record<string, unknown>;
  declare private ownPhysics?: object;

  constructor(
    readonly layer: Phaser.Tilemaps.LayerData,
    public index: number,
  ) {
    this.width = this.baseWidth = layer.tileWidth;
    this.height = this.baseHeight = layer.tileHeight;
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
  for (const [name, value] of Object.entries(stock)) {
    if (typeof value !== 'object' && !Object.hasOwn(prototype, name)) Object.assign(prototype, { [name]: value });
  }
  isReady = true;
}

let isReady = false;

export function createTile(layer: Phaser.Tilemaps.LayerData, id: number, x: number, y: number): CompactTile {
  if (!isReady) inheritFromTile(layer);
  const tile = new Compact(layer, id) as CompactTile;
  placeTile(tile, x, y);
  if (id > INDEX_BITS) setTile(tile, id);
  return tile;
}

/** False for an empty cell, and for a Tile that the game put there itself. */
export function isCompact(tile: Tile | null): tile is CompactTile {
  return tile instanceof Compact;
}

/** `updatePixelXY` costs several times as much. */
export function placeTile(tile: Tile, x: number, y: number): void {
  tile.x = x;
  tile.y = y;
  tile.right = (tile.pixelX = x * tile.baseWidth) + tile.baseWidth;
  tile.bottom = (tile.pixelY = y * tile.baseHeight) + tile.baseHeight;
}

/** Gives a Tile a painter's id. Phaser has no diagonal flip, so that becomes a quarter turn. */
export function setTile(tile: Tile, id: number): void {
  const flips = id === NO_TILE ? 0 : id & ~INDEX_BITS;
  tile.index = id - flips;
  if (!flips && !tile.rotation && !tile.flipX && !tile.flipY) return;
  const isTurned = (flips & FLIP_DIAGONAL) !== 0;
  const [flipX, flipY] = [(flips & FLIP_X) !== 0, (flips & FLIP_Y) !== 0];
  tile.rotation = isTurned ? Math.PI / 2 : 0;
  tile.setFlip(isTurned ? flipY : flipX, isTurned ? !flipX : flipY);
}
