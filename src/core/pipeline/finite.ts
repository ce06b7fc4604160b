import type { Steps } from '../base/steps';
import { lookOf, type Request } from '../kit/generator';
import type { CorePart } from '../kit/part';
import { type Pass, type Phase, runPhase } from '../kit/pass';
import type { WorkingDraft } from '../kit/working-draft';
import { isSpecialDoor } from '../model/door';
import type { Entity } from '../model/entity';
import { Level } from '../model/level';
import type { Room } from '../model/room';
import { population } from '../passes/population';
import { placeEnds } from './ends';
import { ownPasses } from './own-passes';
import { settle } from './settle';
import { findStructure } from './structure';
import { verify } from './verify';
import { wholeBorder } from './whole-border';

/** The whole making of a finite level, from a draft of solid wall. */
export function* makeFinite(draft: WorkingDraft, request: Request, parts: readonly CorePart[]): Steps<Level> {
  const { generator, settings } = request;
  const { scratch } = draft;
  const [builtIn, own] = [parts.flatMap(({ passes = [] }) => passes), ownPasses(request)];
  const run = (phase: Phase, ...lists: (readonly Pass[])[]): Steps => runPhase(draft, phase, lists.flat(), settings);
  draft.request = request;

  yield* run('reserve', builtIn, own);
  yield 'carve';
  yield* scratch.during(() => generator.carve(draft, settings));
  yield* run('carve', own, builtIn);

  yield 'connect';
  const border = wholeBorder(draft);
  yield* scratch.during(() => settle(draft, border));
  yield* run('refine', builtIn, own);
  if (own.some(({ phase }) => phase === 'refine')) yield* scratch.during(() => settle(draft, border));

  const mainPath = yield* scratch.during(function* () {
    yield 'place the start and the stairs';
    draft.walk = yield* placeEnds(draft, settings);
    const hasGoal = generator.stairs !== false || settings.stairsDown;
    const structure = (): Steps<Room[]> => scratch.during(() => findStructure(draft, hasGoal, parts));
    let path = yield* structure();
    yield* run('furnish', builtIn);
    const placedSoFar = draft.entities.length;
    yield 'furnish';
    yield* scratch.during(() => generator.furnish?.(draft, settings));
    yield* run('furnish', own);
    if (draft.entities.slice(placedSoFar).some(bearsOnPlay)) path = yield* structure();
    yield* run('furnish', [population]);
    return path;
  });

  yield 'verify';
  yield* verify(draft, settings, parts);
  const { grid, start, entities, rooms, idsUsed } = draft;
  return new Level({
    config: settings,
    look: lookOf(request),
    grid,
    start: start!,
    entities,
    rooms,
    mainPath,
    idsUsed,
    saveLevel: parts.find((part) => part.saveLevel)?.saveLevel,
  });
}

/** Whether an entity has a part in how a level is played through. */
function bearsOnPlay(entity: Entity): boolean {
  return entity.kind === 'key' || entity.kind === 'switch' || isSpecialDoor(entity);
}
