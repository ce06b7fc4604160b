import type * as Phaser from 'phaser';
import { forEachCell } from '../../core/base/cells';
import { type Box, grow, intersect, wholeNumbersOf } from '../../core/base/geometry';
import { isClosedDoor } from '../../core/model/door';
import { type Entity, footprintOf } from '../../core/model/entity';
import { NO_TILE, type Painter } from '../../themes';
import { Collision, createTile, isCompact, placeTile, setTile } from './compact-tile';

type Tile = Phaser.Tilemaps.Tile;

const enum Block {
  None,
  /** Stops bodies, but a hero on a grid steps onto it to open it. */
  PlainDoor,
  Entity,
  Terrain,
}

export function isBlocking(entity: Entity): boolean {
  return entity.solid || isClosedDoor(entity);
}

/** The Tiles of one box of a level, in layers that stay the same objects wherever the box goes. */
export class TileWindow {
  box: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** Rises whenever what blocks may have changed. */
  revision = 0;
  private readonly walls: Phaser.Tilemaps.LayerData;
  private readonly isWallIndex: boolean[] = [];

  constructor(
    private readonly map: Phaser.Tilemaps.Tilemap,
    private readonly painter: Painter,
    private readonly slides: boolean,
  ) {
    this.walls = map.layers[painter.layers.indexOf('walls')];
  }

  /** Whether a cell of the window stops a body. */
  blocks(x: number, y: number): boolean {
    return this.walls.data[y - this.box.y]?.[x - this.box.x]?.collideUp === true;
  }

  /** Moves or resizes the window, keeping the Tiles that stay in it. Returns the parts that must now be painted. */
  moveTo(box: Box): Box[] {
    const { map } = this;
    const kept = intersect(this.box, box);
    const [dx, dy, width, height] = this.inWindow(box);
    const size = { width, height, widthInPixels: width * map.tileWidth, heightInPixels: height * map.tileHeight };
    Object.assign(map, size);
    for (const layer of map.layers) {
      const data = Array.from({ length: height }, (_, y) => shiftRow(layer.data[y + dy], dx, y, width));
      Object.assign(layer, size, { data, x: box.x * map.tileWidth, y: box.y * map.tileHeight });
      layer.tilemapLayer.setPosition(layer.x, layer.y).setSize(size.widthInPixels, size.heightInPixels);
    }
    this.box = box;
    if (kept.width * kept.height === 0) return [box];
    const [right, bottom] = [kept.x + kept.width, kept.y + kept.height];
    return [
      { ...box, height: kept.y - box.y },
      { ...box, y: bottom, height: box.y + height - bottom },
      { ...kept, x: box.x, width: kept.x - box.x },
      { ...kept, x: right, width: box.x + width - right },
    ];
  }

  /** Brings the Tiles of a box into line with the level. */
  paint(wanted: Box): void {
    const box = intersect(wanted, this.box);
    if (box.width * box.height === 0) return;
    this.painter.paint(box).forEach((ids, place) => this.copy(ids, this.map.layers[place], box));
    this.updateCollision(box);
  }

  /**
   * Takes collision and faces from the level, never from the neighbouring Tiles, so that no inner edge can snag a body.
   * Closed doors and solid entities collide as blank tiles of the walls layer, which joins them to the walls seamlessly.
   */
  updateCollision(wanted: Box): void {
    const box = intersect(wanted, this.box);
    if (box.width * box.height === 0) return;
    const blocks = this.blocksIn(grow(box, 1));
    const [left, top, width, height] = this.inWindow(box);
    const stride = width + 2;
    for (let row = 0; row < height; row++) {
      const y = top + row;
      const [walls, ground] = [this.walls.data[y], this.map.layers[0].data[y]];
      for (let x = left, at = (row + 1) * stride + 1; x < left + width; x++, at++) {
        const block = blocks[at];
        const old = walls[x];
        const tile = isCompact(old) ? old : (walls[x] = createTile(this.walls, old?.index ?? NO_TILE, x, y));
        // grid-engine does not see blank tiles, so an entity is marked on the ground under it.
        if (ground[x] && (block === Block.Entity || (tile.collision && !(tile.collision & Collision.Grid)))) {
          ground[x].properties.ge_collide = block === Block.Entity;
        }
        const faces =
          (blocks[at - 1] ? 0 : Collision.FaceLeft) |
          (blocks[at + 1] ? 0 : Collision.FaceRight) |
          (blocks[at - stride] ? 0 : Collision.FaceTop) |
          (blocks[at + stride] ? 0 : Collision.FaceBottom);
        tile.setCollisionBits(block && Collision.AllSides | faces | (block === Block.Terrain ? Collision.Grid : 0));
        if (block === Block.Terrain && !this.isWallIndex[tile.index]) this.noteWall(tile.index);
      }
    }
    this.revision++;
  }

  private copy(ids: Int32Array, layer: Phaser.Tilemaps.LayerData, box: Box): void {
    const [left, top, width, height] = this.inWindow(box);
    // Empty cells cost nothing as null, but phaser-raycaster cannot read that, and a sliding window must stay one size.
    const isDense = layer === this.walls || this.slides;
    for (let y = top, at = 0; y < top + height; y++) {
      const row = layer.data[y];
      for (let x = left; x < left + width; x++) {
        const id = ids[at++];
        const old = row[x];
        if (old) setTile(old, id);
        else if (id !== NO_TILE || isDense) row[x] = createTile(layer, id, x, y);
      }
    }
  }

  /** A box of the level, counted from the window's corner. */
  private inWindow({ x, y, width, height }: Box): [x: number, y: number, width: number, height: number] {
    return wholeNumbersOf({ x: x - this.box.x, y: y - this.box.y, width, height });
  }

  /** Phaser's `putTileAt` gives a tile collision by its index. */
  private noteWall(index: number): void {
    if (index === NO_TILE) return;
    this.isWallIndex[index] = true;
    this.walls.collideIndexes.push(index);
  }

  private blocksIn(box: Box): Uint8Array {
    const { level } = this.painter;
    const { grid } = level;
    const { walkable } = grid.palette;
    const blocks = new Uint8Array(box.width * box.height);
    const [left, top, width, height] = wholeNumbersOf(intersect(box, level.bounds));
    for (let y = top; y < top + height; y++) {
      for (let x = left, at = ((y - box.y) * box.width + x - box.x) | 0; x < left + width; x++, at++) {
        if (!walkable[grid.codeAt(x, y)]) blocks[at] = Block.Terrain;
      }
    }
    for (const entity of level.entitiesIn(box).filter(isBlocking)) {
      const block = entity.solid || entity.variant ? Block.Entity : Block.PlainDoor;
      forEachCell(
        intersect(footprintOf(entity), box),
        (x, y) => (blocks[(y - box.y) * box.width + x - box.x] ||= block),
      );
    }
    return blocks;
  }
}

function shiftRow(old: readonly Tile[] | undefined, dx: number, y: number, width: number): Tile[] {
  const row = new Array(width).fill(null);
  for (let x = Math.max(0, -dx), end = Math.min(width, (old?.length ?? dx) - dx); x < end; x++) {
    const tile = (row[x] = old![x + dx]);
    if (tile) placeTile(tile, x, y);
  }
  return row;
}
