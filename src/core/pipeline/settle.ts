import { repeat, type Steps } from '../base/steps';
import { Mark } from '../kit/marks';
import { connect, type Connection } from '../kit/terrain/connect';
import { standsInDoorway } from '../kit/terrain/doorways';
import { removeThinWalls } from '../kit/terrain/thin-walls';
import type { WorkingDraft } from '../kit/working-draft';
import { type Entity, isDoor } from '../model/entity';

const MOST_ROUNDS = 12;

/** What differs between settling a whole level and settling one chunk among others. */
export interface Border {
  /** Closes what must be closed, and opens what must be reached. */
  open(): Steps;
  /** What to fill and to dig in a round, counted from 0. */
  connections(round: number): Iterable<Connection>;
  /** Returns whether that may have left new pockets. */
  removeThinWalls(): Steps<boolean>;
  /** Returns whether that may have left more to do. */
  mendCorners?(): Steps<boolean>;
  onStrandedDoor?(door: Entity): void;
}

/**
 * Turns whatever was carved into final terrain: closed at the edge, connected, wide enough and with thick enough walls.
 * Returns whether it had to fill or dig.
 */
export function* settle(draft: WorkingDraft, border: Border): Steps<boolean> {
  let wasUnsettled = false;
  yield* border.open();
  yield* removeThinWalls(draft);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    let isChanged = false;
    for (const connection of border.connections(round))
      isChanged = (yield* draft.scratch.during(() => connect(draft, connection))) || isChanged;
    const isThinned = isChanged && (yield* border.removeThinWalls());
    const isMended = !!border.mendCorners && (yield* border.mendCorners());
    wasUnsettled ||= isChanged || isMended;
    if (!isThinned && !isMended) break;
  }
  yield* dropStrandedDoors(draft, border);
  return wasUnsettled;
}

/** Removes the doors whose doorways have been spoilt by tunnels or thinned walls. */
export function* dropStrandedDoors(draft: WorkingDraft, border: Border): Steps {
  const kept: Entity[] = [];
  yield* repeat(draft.entities.length, 16, (index) => {
    const entity = draft.entities[index];
    if (!isDoor(entity) || standsInDoorway(draft, entity)) return void kept.push(entity);
    border.onStrandedDoor?.(entity);
    draft.marks[entity.y * draft.width + entity.x] &= ~Mark.Taken;
  });
  draft.entities = kept;
}
