import type { Draft } from '../generation/draft';
import { lookOf } from '../generation/generator';
import type { Request } from '../generation/resolve';
import type { Steps } from '../generation/steps';
import { Level } from '../level/level';
import type { Room } from '../level/room';
import { includePieces } from '../prefab/include';
import { defaultSlotRules, fillSlots } from '../prefab/slots';
import type { Box, Cell } from '../space/geometry';
import { placeExits } from './exits';
import { buildGates, openEmptyZones } from './locks/gates';
import { hideKeys } from './locks/keys';
import { buildVaults } from './locks/vaults';
import { populate } from './populate';
import { rulesOf } from './rules';
import { settle } from './settle';
import { findStructure } from './structure';
import { verify } from './verify';

/** The whole making of a finite level, from a draft of solid wall. */
export function* runPasses(draft: Draft, request: Request): Steps<Level> {
  const { generator, settings } = request;
  const { scratch } = draft;
  const look = lookOf(request);
  const zones = yield* buildGates(draft, settings.locks, look === 'cave');
  const openPieces = yield* includePieces(draft, settings, zones);
  buildVaults(draft, settings.secrets);

  yield* scratch.during(() => generator.carve(draft, settings));

  yield 'connect';
  if (settings.locks > 0) yield* openEmptyZones(draft, zones);
  yield* scratch.during(() => settle(draft));
  openPieces();

  const { start, mainPath } = yield* scratch.during(() => addContents(draft, request, zones));

  yield 'verify';
  yield* verify(draft, start, settings);
  const { grid, entities, rooms, idsUsed } = draft;
  return new Level({ config: settings, look, grid, start, entities, rooms, mainPath, idsUsed });
}

/** Everything that stands on the finished terrain. */
function* addContents(
  draft: Draft,
  { generator, settings }: Request,
  zones: readonly Box[],
): Steps<{ start: Cell; mainPath: Room[] }> {
  const { scratch } = draft;
  yield 'place the start and the stairs';
  const { start, goal, distances } = yield* placeExits(draft, settings, zones);
  const hasGoal = generator.stairs !== false || settings.stairsDown;
  const mainPath = yield* scratch.during(() => findStructure(draft, distances, hasGoal ? goal : undefined));
  if (settings.locks > 0) yield* scratch.during(() => hideKeys(draft, zones, distances, goal));

  yield 'populate';
  yield* scratch.during(() => generator.furnish?.(draft, settings));
  yield* fillSlots(draft, defaultSlotRules(settings));
  yield* populate(draft, rulesOf(generator, settings), distances);
  return { start, mainPath };
}
