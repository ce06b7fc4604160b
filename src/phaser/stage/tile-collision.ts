import { type Entity, footprintOf, isDoor } from '../../core/model/entity';
import type { Level } from '../../core/model/level';
import { forEachCell } from '../../core/base/cells';
import { around, type Box, grow, intersect, wholeNumbersOf } from '../../core/base/geometry';
import { barsWay, doorKindOf, toPass } from '../../core/model/door';
import { blocksBody, headingInto } from '../../core/model/obstacles';
import { NO_TILE } from '../../themes';
import { Collision, createTile } from './compact-tile';
import type { StageLayer } from './stage-layer';
import type { TileWindow } from './tile-window';

const enum Block {
  None,
  /** Stops bodies, but a hero on a grid steps onto it to open it. */
  PlainDoor,
  Entity,
  Terrain,
}

/** Each neighbour of a cell, with the bits that block movement from it: for grid-engine, and for Arcade. */
const WAYS_IN = [
  [-1, 0, Collision.GridLeft, Collision.Left | Collision.FaceLeft],
  [1, 0, Collision.GridRight, Collision.Right | Collision.FaceRight],
  [0, -1, Collision.GridUp, Collision.Up | Collision.FaceTop],
  [0, 1, Collision.GridDown, Collision.Down | Collision.FaceBottom],
  [-1, -1, Collision.GridUpLeft, 0],
  [1, -1, Collision.GridUpRight, 0],
  [-1, 1, Collision.GridDownLeft, 0],
  [1, 1, Collision.GridDownRight, 0],
];

/**
 * Sets the Tiles' collision flags from the level, for a game's own colliders and for grid-engine. The plugin itself
 * never reads them.
 */
export class TileCollision {
  private readonly isWallIndex: boolean[] = [];
  private readonly ground: StageLayer;
  private readonly walls: StageLayer;

  constructor(
    private readonly level: Level,
    private readonly layers: readonly StageLayer[],
    private readonly window: TileWindow,
  ) {
    [this.ground, this.walls] = layers;
  }

  update(wanted: Box): void {
    const box = intersect(wanted, this.window.box);
    if (box.width * box.height === 0) return;
    this.markWalls(box);
    for (const layer of this.layers) if (layer !== this.walls && layer.collides.size > 0) this.markByIndex(layer, box);
  }

  /**
   * Faces come from the level, never from the neighbouring Tiles, so that no inner edge can snag a body. Closed doors and
   * solid entities collide as blank tiles of the walls layer, which joins them to the walls seamlessly.
   */
  private markWalls(box: Box): void {
    const entities = this.level.entitiesIn(grow(box, 1));
    const blocks = blocksIn(this.level, grow(box, 1), entities);
    const [left, top, width, height] = this.window.inWindow(box);
    const { collides, data } = this.walls;
    const stride = width + 2;
    for (let row = 0; row < height; row++) {
      const y = top + row;
      const [walls, ground] = [this.walls.rows[y], this.ground.rows[y]];
      for (let x = left, at = (row + 1) * stride + 1; x < left + width; x++, at++) {
        const tile = (walls[x] ??= createTile(data, NO_TILE, x, y));
        const block = blocks[at];
        // grid-engine ignores blank tiles, so its flags for entities and corners go on the ground tile.
        ground[x]?.setGridBits(
          block === Block.Entity ? Collision.Grid : block > Block.Entity ? 0 : pinches(blocks, at, stride),
        );
        tile.setGridBits(block === Block.Terrain ? Collision.Grid : 0);
        if (!block) {
          tile.setSideBits(0);
          continue;
        }
        const faces =
          (blocks[at - 1] ? 0 : Collision.FaceLeft) |
          (blocks[at + 1] ? 0 : Collision.FaceRight) |
          (blocks[at - stride] ? 0 : Collision.FaceTop) |
          (blocks[at + stride] ? 0 : Collision.FaceBottom);
        const isOff = collides.size > 0 && collides.get(tile.index) === false;
        tile.setSideBits(isOff ? 0 : Collision.AllSides | faces);
        if (block === Block.Terrain && !isOff && !this.isWallIndex[tile.index]) this.noteWall(tile.index);
      }
    }
    for (const door of entities) if (isDoor(door) && doorKindOf(door).oneWay) this.markOneWay(door, box);
  }

  /** Adds collision on the sides from which a door cannot be passed. */
  private markOneWay(door: Entity, box: Box): void {
    const { level, window } = this;
    forEachCell(intersect(footprintOf(door), box), (x, y) => {
      const [column, row] = [x - window.box.x, y - window.box.y];
      const [wall, ground] = [this.walls.rows[row][column]!, this.ground.rows[row][column]];
      for (const [dx, dy, gridBits, sideBits] of WAYS_IN) {
        const from = around({ x: x + dx, y: y + dy }, 0);
        if (!level.isWalkable(from.x, from.y) || toPass(door, headingInto(door, from)) !== 'barred') continue;
        if (!blocksBody(door)) wall.collision |= sideBits;
        ground?.setGridBits(ground.gridBits | gridBits);
      }
    });
  }

  /** Gives new tiles the collision that the game has set for their indexes. */
  private markByIndex(layer: StageLayer, box: Box): void {
    const [left, top, width, height] = this.window.inWindow(box);
    forEachCell({ x: left, y: top, width, height }, (x, y) => {
      const tile = layer.rows[y][x];
      tile?.setSideBits(layer.collides.get(tile.index) ? Collision.AllSides : 0);
    });
    if (layer.isLive) layer.object.calculateFacesWithin(left - 1, top - 1, width + 2, height + 2);
  }

  /** Phaser's `putTileAt` gives a tile collision by its index. */
  private noteWall(index: number): void {
    if (index === NO_TILE) return;
    this.isWallIndex[index] = true;
    const { collideIndexes } = this.walls.data;
    if (!collideIndexes.includes(index)) collideIndexes.push(index);
  }
}

/** The corners of a cell at which two obstacles meet, with an open cell beyond. */
function pinches(blocks: Uint8Array, at: number, stride: number): number {
  const [left, right] = [blocks[at - 1], blocks[at + 1]];
  if (!left && !right) return 0;
  const [up, down] = [at - stride, at + stride];
  return (
    (left && blocks[up] && !blocks[up - 1] ? Collision.GridUpLeft : 0) |
    (right && blocks[up] && !blocks[up + 1] ? Collision.GridUpRight : 0) |
    (left && blocks[down] && !blocks[down - 1] ? Collision.GridDownLeft : 0) |
    (right && blocks[down] && !blocks[down + 1] ? Collision.GridDownRight : 0)
  );
}

function blocksIn(level: Level, box: Box, entities: readonly Entity[]): Uint8Array {
  const { grid } = level;
  const { walkable } = grid.palette;
  const blocks = new Uint8Array(box.width * box.height);
  const [left, top, width, height] = wholeNumbersOf(intersect(box, level.bounds));
  for (let y = top; y < top + height; y++) {
    for (let x = left, at = ((y - box.y) * box.width + x - box.x) | 0; x < left + width; x++, at++) {
      if (!walkable[grid.codeAt(x, y)]) blocks[at] = Block.Terrain;
    }
  }
  for (const entity of entities) {
    if (!blocksBody(entity)) continue;
    const block = barsWay(entity) ? Block.Entity : Block.PlainDoor;
    forEachCell(intersect(footprintOf(entity), box), (x, y) => (blocks[(y - box.y) * box.width + x - box.x] ||= block));
  }
  return blocks;
}
