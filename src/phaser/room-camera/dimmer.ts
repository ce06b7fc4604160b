import type * as Phaser from 'phaser';
import type { Box, Room } from '../../core';
import { type CellTest, forEachCell } from '../../core/base/cells';
import { clamp, intersect } from '../../core/base/geometry';
import { forEachRun } from '../../core/model/room';
import { Overlay } from '../stage/overlay';
import { pixelOf } from '../stage/pixel-image';
import type { Stage } from '../stage/stage';
import { isSecret } from './whereabouts';

const COLOUR = 0x06040c;

/** A room, or the corridors if `room` is undefined, and how far it has faded in from the dark. */
interface Clearing {
  readonly room?: Room;
  share: number;
}

/** Darkens all but the current room. Outside any room, it darkens the rooms. */
export class Dimmer {
  private readonly overlay: Overlay;
  private clearings: Clearing[];
  private drawn: unknown[] = [];

  constructor(
    private readonly stage: Stage,
    camera: Phaser.Cameras.Scene2D.Camera,
    room: Room | undefined,
  ) {
    this.overlay = new Overlay(stage, camera, 'dungeon-dim');
    this.clearings = [{ room, share: 1 }];
  }

  /** Fades a room in by `step`, and fades the others out by as much. */
  fadeTo(room: Room | undefined, step: number): void {
    const isCurrent = (clearing: Clearing): boolean => clearing.room?.id === room?.id;
    if (!this.clearings.some(isCurrent)) this.clearings.push({ room, share: 0 });
    if (this.clearings.length === 1 && this.clearings[0].share === 1) return;
    for (const each of this.clearings) each.share = clamp(each.share + (isCurrent(each) ? step : -step), 0, 1);
    this.clearings = this.clearings.filter((each) => each.share > 0 || isCurrent(each));
  }

  draw(strength: number): void {
    const { overlay, clearings } = this;
    if (!overlay.follow()) return;
    const { box } = overlay;
    const state = [box, strength, clearings, this.stage.sight.revision];
    if (state.every((part, at) => part === this.drawn[at])) return;
    this.drawn = state;
    const clear = new Float32Array(box.width * box.height);
    for (const { room, share } of clearings) {
      const cells = room ? this.cellsShowing(room) : this.cellsOutsideRooms();
      for (let at = 0; at < cells.length; at++) clear[at] += share * cells[at];
    }
    const pixels = overlay.pixelsAt(1);
    for (let at = 0; at < pixels.length; at++) pixels[at] = pixelOf(COLOUR, strength * Math.max(0, 1 - clear[at]));
    overlay.image.flush();
  }

  destroy(): void {
    this.overlay.image.destroy();
  }

  /** 1 for each cell of a room and of the walls around it. */
  private cellsShowing(room: Room): Uint8Array {
    const { level, painter } = this.stage;
    const cells = this.blank();
    const isWall = (x: number, y: number): boolean => !level.isWalkable(x, y) || painter.secrets.hides(x, y);
    // A wall's top is drawn in the cell above its face, unless another room is there.
    const isTop: CellTest = (x, y) => isWall(x - 1, y) && isWall(x, y) && isWall(x + 1, y);
    forEachRun(room, (x, y, width, height) => {
      this.mark(cells, { x: x - 1, y: y - 1, width: width + 2, height: height + 2 });
      this.mark(cells, { x: x - 1, y: y - 2, width: width + 2, height: 1 }, isTop);
    });
    return cells;
  }

  private cellsOutsideRooms(): Uint8Array {
    const cells = this.blank();
    for (const room of this.stage.level.roomsAhead(this.overlay.box)) {
      // A dark patch on solid wall would give it away.
      if (isSecret(this.stage, room)) continue;
      forEachRun(room, (x, y, width, height) => this.mark(cells, { x, y, width, height }));
    }
    return cells.map((cell) => 1 - cell);
  }

  private blank(): Uint8Array {
    const { width, height } = this.overlay.box;
    return new Uint8Array(width * height);
  }

  private mark(cells: Uint8Array, part: Box, passes: CellTest = () => true): void {
    const { box } = this.overlay;
    forEachCell(intersect(part, box), (x, y) => {
      if (passes(x, y)) cells[(y - box.y) * box.width + x - box.x] = 1;
    });
  }
}
