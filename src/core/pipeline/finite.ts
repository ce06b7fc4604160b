import type { Size } from '../base/geometry';
import type { Steps } from '../base/steps';
import { lookOf, type Request } from '../kit/generator';
import type { Annex, CorePart, Tidying } from '../kit/part';
import { type Pass, runPhase } from '../kit/pass';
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
import { solverIn } from './toolset';
import { verify } from './verify';
import { wholeBorder } from './whole-border';

/** What a finite level is made from. */
export interface Recipe extends Request {
  readonly parts: readonly CorePart[];
  /** What the generator's `layOut` returned. */
  readonly layout: Size;
  /** Whether half the attempts have failed, so that an untidy floor is now accepted. */
  readonly isPressed: boolean;
}

/** Generates a finite level, starting from a draft of solid wall. */
export function* makeFinite(draft: WorkingDraft, recipe: Recipe): Steps<Level> {
  const { generator, settings, parts, layout } = recipe;
  const { scratch } = draft;
  const builtIn = builtInPasses(recipe);
  const own = ownPasses(recipe);
  draft.request = recipe;
  draft.parts = parts;
  draft.look = lookOf(recipe);

  yield* runPhase(draft, 'reserve', builtIn.concat(own), settings);
  const annex = parts.find((part) => part.annex)?.annex!(draft, settings, () => solverIn(parts));
  if (annex) yield* annex.reserve();
  yield 'carve';
  yield* scratch.during(() => generator.carve(draft, settings, layout));
  yield* runPhase(draft, 'carve', own.concat(builtIn), settings);

  yield 'connect';
  const tidying = parts.find(({ name }) => name === 'tidying') as Tidying | undefined;
  // A wide tunnel may find no way between the guarded cells.
  if (tidying && draft.hasReserved && !recipe.isPressed) yield* tidying.guardDoorways(draft);
  // Only a dungeon has its corners mended. Buildings may well touch at one.
  const border = wholeBorder(draft, generator.stairs === false ? undefined : tidying);
  const wasUnsettled = yield* scratch.during(() => settle(draft, border));
  yield* runPhase(draft, 'refine', builtIn.concat(own), settings);
  if (own.some(({ phase }) => phase === 'refine')) yield* scratch.during(() => settle(draft, border));
  // The built-in generators add all their own doors, and looking for gaps would slow down a plain floor.
  const mayLackDoors = wasUnsettled || draft.hasReserved || own.length > 0 || typeof settings.generator !== 'string';
  const isShut = !tidying || (yield* scratch.during(() => tidying.tidyDoors(draft, mayLackDoors)));
  // The tunnel to a lock can meet a room where no door fits. On a floor that mixes several looks, such gaps are
  // intended.
  if (!isShut && draft.zones.length > 1 && !draft.grid.styles && !recipe.isPressed) draft.retry('A room has no door.');

  const mainPath = yield* scratch.during(() => addContents(draft, recipe, builtIn, own, annex));

  yield 'verify';
  // A tunnel or a game's pass may have opened the wall that a fixture hung on.
  const hasFallen = ({ mounted, x, y }: Entity): boolean => mounted === true && draft.isWalkable(x, y);
  if (draft.entities.some(hasFallen)) draft.entities = draft.entities.filter((entity) => !hasFallen(entity));
  yield* verify(draft, settings, parts);
  const { grid, start, entities, rooms, idsUsed } = draft;
  return new Level({
    config: settings,
    look: draft.look,
    grid,
    start: start!,
    entities,
    rooms,
    mainPath,
    idsUsed,
    saveLevel: parts.find((part) => part.saveLevel)?.saveLevel,
    Seals: parts.find((part) => part.Seals)?.Seals,
  });
}

/** The passes of the parts, except those whose option the generator carries out itself. */
function builtInPasses({ generator: { handles }, parts }: Recipe): Pass[] {
  const all: Pass[] = [];
  for (const { options, passes } of parts)
    if (passes && !handles?.some((name) => options && name in options)) all.push(...passes);
  return all;
}

/** Places everything that stands on the finished terrain, and returns the main path. */
function* addContents(draft: WorkingDraft, recipe: Recipe, builtIn: Pass[], own: Pass[], annex?: Annex): Steps<Room[]> {
  const { generator, settings, parts } = recipe;
  const { scratch } = draft;
  yield 'place the start and the stairs';
  draft.walk = yield* placeEnds(draft, settings);
  if (annex) {
    yield annex.name;
    yield* scratch.during(() => annex.build());
  }
  const hasGoal = generator.stairs !== false || settings.stairsDown;
  const structure = (): Steps<Room[]> => findStructure(draft, hasGoal, parts);
  let mainPath = yield* scratch.during(structure);
  yield* runPhase(draft, 'furnish', builtIn, settings);
  const placedSoFar = draft.entities.length;
  yield 'furnish';
  yield* scratch.during(() => generator.furnish?.(draft, settings));
  yield* runPhase(draft, 'furnish', own, settings);
  if (draft.entities.slice(placedSoFar).some(bearsOnPlay)) mainPath = yield* scratch.during(structure);
  yield* runPhase(draft, 'furnish', [population], settings);
  return mainPath;
}

/** Whether an entity affects the order in which a level can be played. */
function bearsOnPlay(entity: Entity): boolean {
  return entity.kind === 'key' || entity.kind === 'switch' || isSpecialDoor(entity);
}
