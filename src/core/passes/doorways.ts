import { type Draft, Mark } from '../generation/draft';
import { Setback } from '../generation/setback';
import { repeat, type Steps } from '../generation/steps';
import { type Entity, footprintOf } from '../level/entity';
import { Code } from '../level/terrain';
import { contains } from '../space/geometry';

/** Whether a gap of `passageWidth` begins at this cell that is walled at both sides and open at both ends. */
export function isDoorway(draft: Draft, x: number, y: number, axis: 'x' | 'y'): boolean {
  const span = draft.passageWidth;
  const alongX = axis === 'y' ? 0 : 1;
  const alongY = 1 - alongX;
  for (let along = -1; along <= span; along++) {
    const cellX = x + along * alongX;
    const cellY = y + along * alongY;
    const isFit =
      along < 0 || along === span
        ? draft.grid.codeAt(cellX, cellY) === Code.Wall
        : draft.openAt(cellX, cellY) &
          draft.openAt(cellX - alongY, cellY - alongX) &
          draft.openAt(cellX + alongY, cellY + alongX);
    if (!isFit) return false;
  }
  return true;
}

export function standsInDoorway(draft: Draft, door: Entity): boolean {
  const { start } = draft;
  const { span, axis = 'x' } = door.data;
  if (
    span !== draft.passageWidth ||
    (start && (start.x === door.x || start.y === door.y) && contains(footprintOf(door), start.x, start.y))
  )
    return false;
  return isDoorway(draft, door.x, door.y, axis);
}

/** Tunnels and thinned walls can spoil a doorway. A plain door is then left out; any other one had a job to do. */
export function* dropStrandedDoors(draft: Draft): Steps {
  const kept: Entity[] = [];
  yield* repeat(draft.entities.length, 16, (index) => {
    if (!dropIfStranded(draft, draft.entities[index])) kept.push(draft.entities[index]);
  });
  draft.entities = kept;
}

function dropIfStranded(draft: Draft, entity: Entity): boolean {
  const { kind, variant, x, y } = entity;
  if (kind !== 'door' || standsInDoorway(draft, entity)) return false;
  if (variant !== '') throw new Setback(`The ${variant} door at (${x}, ${y}) needs a doorway with wall at both sides.`);
  draft.marks[y * draft.width + x] &= ~Mark.Taken;
  return true;
}
