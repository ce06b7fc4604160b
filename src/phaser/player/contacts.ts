import type { Box, Entity } from '../../core';
import { footprintOf, isDoor, isTrap } from '../../core/model/entity';
import { around, clamp, grow, overlaps } from '../../core/base/geometry';
import { toPass } from '../../core/model/door';
import { blocksBody } from '../../core/model/obstacles';
import { middleOf, type Point } from '../actor';
import { steady } from '../physics/gaps';
import { AXES, type Axis, cellsUnder } from '../physics/sweep';
import type { Stage } from '../stage/stage';

/** Finds what the player walks into. An entity counts once, until the player has stepped back from it. */
export class Contacts {
  private readonly held = new Set<Entity>();

  constructor(private readonly stage: Stage) {}

  /** Marks these entities as touched, and returns those that were not touched before. */
  hold(entities: readonly Entity[]): Entity[] {
    return entities.filter((entity) => !this.held.has(entity) && this.held.add(entity));
  }

  /** What a box of pixels newly touches. `move` is how far a body is about to go; a hero with no body has none. */
  begin(box: Box, move?: Point): Entity[] {
    const { stage, held } = this;
    const { width, height } = stage.painter.tileSize;
    const cell = stage.toCell(middleOf(box));
    const cells = cellsUnder(box, stage.painter.tileSize);
    const pixelsOf = (entity: Entity): Box => stage.toPixels(footprintOf(entity));
    const isWithin = (entity: Entity, reach: number): boolean => overlaps(footprintOf(entity), around(cell, reach));
    // Less than a tile, so that nothing is touched through a wall.
    const reach = (distance: number, tile: number): number => clamp(distance + Math.sign(distance), 1 - tile, tile - 1);
    const push = move && steady(move);
    const ahead = push ? [stripAhead(box, 'x', reach(push.x, width)), stripAhead(box, 'y', reach(push.y, height))] : [];
    const touches = (entity: Entity): boolean => {
      if (isWithin(entity, 0)) return true;
      // These trigger only when the player steps onto their cell. Triggering on a graze would make a path between traps
      // unfair.
      if (entity.kind === 'exit' || isTrap(entity)) return false;
      // grid-engine never steps onto a locked door, so standing beside one counts as trying it.
      if (!move) return isDoor(entity) && toPass(entity) === 'key' && isBeside(footprintOf(entity), cell);
      if (!blocksBody(entity, cells)) return overlaps(grow(pixelsOf(entity), -width / 8, -height / 8), box);
      return ahead.some((strip) => strip.width * strip.height > 0 && overlaps(strip, pixelsOf(entity)));
    };
    for (const entity of held) {
      const isNear = move && overlaps(grow(pixelsOf(entity), width / 4, height / 4), box) && entity.kind !== 'exit';
      if (!isNear && !touches(entity)) held.delete(entity);
    }
    return this.hold(stage.level.entitiesIn(grow(stage.toCells(box), 1)).filter(touches));
  }
}

/**
 * The strip that a box would sweep by moving along one axis. It is slightly narrowed, so that it does not graze things
 * beside it.
 */
function stripAhead(box: Box, axis: Axis, distance: number): Box {
  const { side, length, breadth } = AXES[axis];
  const inset = Math.min(1, box[breadth] / 4);
  return {
    ...box,
    [axis]: box[axis] + (distance < 0 ? distance : box[length]),
    [length]: Math.abs(distance),
    [side]: box[side] + inset,
    [breadth]: box[breadth] - 2 * inset,
  };
}

/** Whether a cell shares a side with a footprint, or lies in it. */
export function isBeside(footprint: Box, { x, y }: Point): boolean {
  return (
    overlaps(footprint, { x: x - 1, y, width: 3, height: 1 }) ||
    overlaps(footprint, { x, y: y - 1, width: 1, height: 3 })
  );
}
