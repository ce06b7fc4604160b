import type { Box, Cell } from 'phaser-dungeon/core';
import { contains } from '../levels';

/** In the graph's own pixels: the space around the middles of the outermost rooms. */
const MARGIN = { width: 85, height: 60 };
const SMALLEST_VIEW = { width: 420, height: 260 };
const MOST_ZOOM = 4;

/** The part of the graph's plane that is shown. It holds still while rooms are edited, so that none slips away. */
export class Camera {
  private view?: Box;
  private isMovedByHand = false;

  /** Until it is moved by hand, it shows every one of `spots`. */
  viewOf(spots: readonly Cell[]): Box {
    const { view } = this;
    const inner = view && shrunk(view);
    if (inner && (this.isMovedByHand || spots.every(({ x, y }) => contains(inner, x, y)))) return view;
    const span = (axis: 'x' | 'y', side: 'width' | 'height'): number[] => {
      const places = spots.length > 0 ? spots.map((spot) => spot[axis]) : [0];
      const [least, most] = [Math.min(...places), Math.max(...places)];
      const length = Math.max(SMALLEST_VIEW[side], most - least + 2 * MARGIN[side]);
      return [(least + most - length) / 2, length];
    };
    const [[x, width], [y, height]] = [span('x', 'width'), span('y', 'height')];
    return (this.view = { x, y, width, height });
  }

  fit(): void {
    this.view = undefined;
    this.isMovedByHand = false;
  }

  pan(dx: number, dy: number): void {
    const view = this.view!;
    this.view = { ...view, x: view.x + dx, y: view.y + dy };
    this.isMovedByHand = true;
  }

  /** `about` stays where it is on the screen. By default that is the middle. */
  zoom(wanted: number, about?: Cell): void {
    const { x, y, width, height } = this.view!;
    const factor = Math.min(wanted, (MOST_ZOOM * width) / SMALLEST_VIEW.width);
    const fixed = about ?? { x: x + width / 2, y: y + height / 2 };
    this.view = {
      x: fixed.x - (fixed.x - x) / factor,
      y: fixed.y - (fixed.y - y) / factor,
      width: width / factor,
      height: height / factor,
    };
    this.isMovedByHand = true;
  }
}

/** Where the middle of a room can be for all of the room to show. */
function shrunk({ x, y, width, height }: Box): Box {
  const [dx, dy] = [0.7 * MARGIN.width, 0.7 * MARGIN.height];
  return { x: x + dx, y: y + dy, width: width - 2 * dx, height: height - 2 * dy };
}
