import { type Box, type Cell, type Draft, type Entity, everyCell } from '../../../kit';
import { edgeOf, type FloorPlan, holds } from './floor-plan';

/** A place for stairs in a corner of a room. */
export interface Stairwell {
  /** The cell of the stairs. */
  readonly flight: Box;
  /** That cell, plus the floor that a hero of `passageWidth` needs to step onto it. */
  readonly approach: Box;
}

/** The places along the main room's back wall and then its front wall, from the corners inward. */
export function stairwellsOf({ rooms: [main], notches }: FloorPlan, side: number): Stairwell[] {
  const wells: Stairwell[] = [];
  for (const down of [0, 2]) {
    for (let inset = 0; 2 * inset < main.width; inset++) {
      for (const across of [3, 1]) {
        const column = edgeOf(edgeOf(main, across, inset + side), across ^ 2, side);
        for (let depth = 0; depth + side < main.height; depth++) {
          const approach = edgeOf(edgeOf(column, down, depth + side + 1), down ^ 2, side + 1);
          if (!holds(main, notches, approach)) continue;
          wells.push({ flight: edgeOf(edgeOf(approach, across, 1), down, 1), approach });
          break;
        }
      }
    }
  }
  return wells;
}

/** Adds stairs that lead from one storey to the next. */
export function addStairs(
  draft: Draft,
  { flight, approach }: Stairwell,
  building: string,
  from: number,
  to: number,
): void {
  const variant = to > from ? 'upstairs' : 'downstairs';
  draft.add({ kind: 'exit', variant, x: flight.x, y: flight.y, data: { building, storey: to } });
  draft.keepClear(approach);
}

/** Whether stairs there would block no route, and could be stepped onto. */
export function isFreeForStairs(draft: Draft, { flight, approach }: Stairwell): boolean {
  return draft.canPlace(flight.x, flight.y, true) && everyCell(approach, (x, y) => draft.openAt(x, y) === 1);
}

/** The stairs in a building that lead to a storey. */
export function stairsTo(entities: readonly Entity[], building: string, storey: number): Cell | undefined {
  return entities.find(({ kind, data }) => kind === 'exit' && data.building === building && data.storey === storey);
}
