import type { Draft } from '../generation/draft';
import { lookOf } from '../generation/generator';
import type { Request } from '../generation/resolve';
import type { Steps } from '../generation/steps';
import { Level } from '../level/level';
import { includePieces } from '../prefab/include';
import { defaultSlotRules, fillSlots } from '../prefab/slots';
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
  const look = lookOf(request);
  const zones = yield* buildGates(draft, settings.locks, look === 'cave');
  const openPieces = yield* includePieces(draft, settings, zones);
  buildVaults(draft, settings.secrets);

  yield* generator.carve(draft, settings) ?? [];

  yield 'connect';
  if (settings.locks > 0) yield* openEmptyZones(draft, zones);
  yield* settle(draft);
  openPieces();

  yield 'place the start and the stairs';
  const journey = yield* placeExits(draft, settings, zones);
  const { start, goal, distances } = journey;
  const hasGoal = generator.stairs !== false || settings.stairsDown;
  const structure = yield* findStructure(draft, distances, hasGoal ? goal : undefined);
  if (settings.locks > 0) yield* hideKeys(draft, zones, distances, goal, structure);

  yield 'populate';
  yield* generator.furnish?.(draft, settings) ?? [];
  yield* fillSlots(draft, defaultSlotRules(settings));
  yield* populate(draft, rulesOf(generator, settings), distances, structure);

  yield 'verify';
  yield* verify(draft, journey, settings);
  const { grid, entities, rooms, idsUsed } = draft;
  return new Level({ config: settings, look, grid, start, entities, rooms, mainPath: structure.mainPath, idsUsed });
}
