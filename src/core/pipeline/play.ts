import { beside, cellsIn, forEachCell } from '../base/cells';
import { type Cell, overlaps, stepped } from '../base/geometry';
import type { Steps } from '../base/steps';
import { Mark } from '../kit/marks';
import type { Solver } from '../kit/part';
import { type Passage, playPuzzle, type Prize, type Puzzle, spread } from '../kit/solver';
import { Regions } from '../kit/terrain/regions';
import { cornersCovering } from '../kit/terrain/squares';
import { blocks, type WorkingDraft } from '../kit/working-draft';
import { isSpecialDoor, toPass } from '../model/door';
import { DIRECTIONS, type Entity, footprintOf, isStairsDown } from '../model/entity';

/** A draft as a puzzle for a square of `passageWidth`. */
interface DraftPuzzle extends Puzzle<Entity> {
  readonly prizes: readonly (Prize & { entity: Entity })[];
  /** The areas from which the player can get at an entity. */
  areasOf(entity: Entity): number[];
}

/** The part that checks a level with locks, secret doors, gates or one-way doors. */
export const solver: Solver = { name: 'solver', findLateDoors, findFault };

function* findLateDoors(draft: WorkingDraft): Steps<Entity[]> {
  const [{ leading }] = playPuzzle(yield* puzzleOf(draft));
  return draft.entities.filter((entity) => isSpecialDoor(entity) && !leading.has(entity));
}

function* findFault(draft: WorkingDraft): Steps<[fault: string, where: Cell] | undefined> {
  const puzzle = yield* puzzleOf(draft);
  const { passages, prizes, start } = puzzle;
  const stairs = draft.entities.find(isStairsDown);
  const goals = stairs ? puzzle.areasOf(stairs) : [start];
  const outcomes = playPuzzle(puzzle);
  const isEverReached = (areas: readonly number[]): boolean =>
    outcomes.some(({ reached }) => areas.some((area) => reached.has(area)));

  for (const { entity, opener, name, areas } of prizes) {
    const isNeeded = passages.some((passage) => passage.opener === opener && passage.needs === name);
    if (isNeeded && !isEverReached(areas))
      return [`has a ${opener} that cannot be reached before the door that it opens`, entity];
  }
  // If there are too few keys for a lock, it is up to the game to open what lies beyond it.
  const isKeyShort = outcomes.some(({ opened }) =>
    passages.some(({ opener, door }) => opener === 'key' && !opened.has(door)),
  );
  for (const { door, from, opener } of passages) {
    if (opener !== 'barred' && from < 0)
      return [`has a ${door.variant} door that a hero of "passageWidth" cannot pass`, door];
    if (!isKeyShort && !isEverReached([from]))
      return [`has a ${door.variant} door that leads nowhere that can be reached`, door];
  }
  // These outcomes spend keys in orders that one-way doors may rule out. A generator that makes its own locks has
  // checked them more exactly.
  const isVouchedFor = isKeyShort && draft.request?.generator.handles?.includes('locks');
  for (const { reached, opened } of isVouchedFor ? [] : outcomes) {
    if (!goals.some((area) => reached.has(area)))
      return ['cannot always be finished: the doors can shut the player off from the stairs', stairs!];
    const open = passages.filter(({ door }) => opened.has(door));
    const leadOn = spread(
      goals,
      open.map(({ from, to }) => ({ from: to, to: from })),
    );
    const trap = open.find(({ to }) => reached.has(to) && !leadOn.has(to));
    if (trap) return ['has a one-way door with no way on behind it', trap.door];
  }
  for (const door of stairs ? draft.requiredDoors : []) {
    const without = spread(
      [start],
      passages.filter((passage) => passage.door !== door),
    );
    if (goals.some((area) => without.has(area))) return ['has a lock that does not bar the way to the stairs', door];
  }
  return undefined;
}

function* puzzleOf(draft: WorkingDraft): Steps<DraftPuzzle> {
  const { passageWidth: side, width } = draft;
  const doors = draft.entities.filter(isSpecialDoor);
  const shut: number[] = [];
  for (const door of doors) forEachCell(footprintOf(door), (x, y) => shut.push(y * width + x));
  for (const cell of shut) draft.marks[cell] |= Mark.Blocked;
  const regions = yield* Regions.of(draft, side);
  for (const cell of shut) draft.marks[cell] &= ~Mark.Blocked;

  const areaAt = ({ x, y }: Cell): number => (draft.grid.has(x, y) ? regions.regionAt(y * width + x) : -1);
  const areasUnder = (cell: Cell): number[] =>
    cellsIn(cornersCovering(cell, side))
      .map(areaAt)
      .filter((area) => area >= 0);
  const areasOf = (entity: Entity): number[] =>
    blocks(entity) ? beside(entity).flatMap(areasUnder) : areasUnder(entity);
  const areaBeside = (door: Entity, way: number): number => {
    const corner = stepped(door, way, way === 1 || way === 2 ? 1 : side);
    if (areaAt(corner) >= 0) return areaAt(corner);
    // The space between two doors counts as an area, even if the square does not fit there.
    const next = doors.find(
      (other) => other !== door && overlaps(footprintOf(other), { ...corner, width: side, height: side }),
    );
    return next ? regions.runCount + Math.min(...[door, next].map(({ x, y }) => y * width + x)) : -1;
  };

  const passages: Passage<Entity>[] = [];
  for (const door of doors) {
    for (const way of door.data.axis === 'y' ? [1, 3] : [0, 2]) {
      const need = toPass(door, DIRECTIONS[way]);
      if (need === 'barred' && toPass({ ...door, data: { ...door.data, open: true } }, DIRECTIONS[way]) === need)
        continue;
      const opener = need === 'nothing' ? 'touch' : need;
      const needs = opener === 'key' ? door.data.lock : door.data.switch;
      passages.push({ door, from: areaBeside(door, way ^ 2), to: areaBeside(door, way), opener, needs });
    }
  }
  const prizes = draft.entities
    .filter(({ kind }) => kind === 'key' || kind === 'switch')
    .map((entity) => {
      const opener: Prize['opener'] = entity.kind === 'key' ? 'key' : 'switch';
      return { entity, opener, name: entity.data[opener === 'key' ? 'lock' : 'switch'], areas: areasOf(entity) };
    });
  return { start: areasUnder(draft.start!)[0], passages, prizes, areasOf };
}
