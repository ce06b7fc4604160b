import { type Box, grow, overlaps, STEPS } from '../../../kit';
import type { Drawing } from './drawing';

/** A lane is followed no farther than this. */
const MOST_STEPS = 30;

/**
 * A measure of how hemmed in the undrawn links near a box are. For each link it adds the square of the distance along
 * its lane to the first free space for a room, which is a square of `radius`. The end `except` is not counted.
 */
export function crowdingNear(drawing: Drawing, box: Box, radius: number, except?: number): number {
  const { board } = drawing;
  const near = grow(box, 8 * radius + 3);
  const skipped = except === undefined ? 0 : drawing.laneOf(except)[1][0];
  let sum = 0;
  drawing.sites.forEach((site, room) => {
    if (!site || !overlaps(site, near)) return;
    for (let port = 0; port < site.footprint.ports.length; port++) {
      let [node, steps] = [drawing.landingOf(site, port), 0];
      if (node === skipped || !drawing.hasLane(room, port)) continue;
      for (; node > 0 && steps < MOST_STEPS && !hasGroundAt(drawing, node, radius); steps++) node = board.after(node);
      sum += steps * steps;
    }
  });
  return sum;
}

function hasGroundAt(drawing: Drawing, node: number, radius: number): boolean {
  const { x, y } = drawing.cellOf(node);
  const side = 2 * radius + 1;
  return STEPS.some((step) => drawing.board.isFree(x + (step.x - 1) * radius, y + (step.y - 1) * radius, side, side));
}
