import { DungeonError } from '../errors';
import type { Step } from '../generation/build';
import type { Request } from '../generation/resolve';
import { createEntity, isStairsDown } from '../level/entity';
import type { LevelParts } from '../level/parts';
import { Palette } from '../level/terrain';
import { rulesOf } from '../passes/rules';
import { copyData } from '../save/data';
import type { StreamRecord } from '../save/record';
import { centreOf, checkCell } from '../space/geometry';
import { idAt } from './chunk-draft';
import { ChunkGrid } from './chunk-grid';
import { ChunkMaker } from './chunk-maker';
import { checkRules } from './drops';
import { findStart } from './stairs';
import type { StreamSettings } from './stream-option';
import { StreamedLevel } from './streamed-level';

/** These need the whole level to be known. */
const FINITE_ONLY = ['locks', 'secrets', 'include'];

/** Refuses at once a request that cannot stream, and otherwise begins the level at the first step. */
export function streamSteps(request: Request): IterableIterator<Step, StreamedLevel, void> {
  checkStreamable(request);
  return begin(request, new ChunkMaker(request, new Palette(), []));
}

// eslint-disable-next-line require-yield -- only the ground around the start is made, so there is nothing to pause for
function* begin(request: Request, maker: ChunkMaker): IterableIterator<Step, StreamedLevel, void> {
  const { generator, settings } = request;
  const grid = new ChunkGrid(maker);
  const { start: wanted = centreOf(grid.chunking.bounds), landmarks = [] } = maker.streamer;
  checkCell(wanted, `The start of "${generator.name}"`);
  const entities = landmarks.map((landmark) =>
    createEntity(idAt('e', landmark), { ...landmark, data: copyData(landmark.data, 'The data of a landmark') }),
  );
  const { start, up } = findStart(
    { grid, bounds: grid.chunking.bounds, config: settings, entitiesAhead: () => entities },
    wanted,
  );
  if (up) entities.push(createEntity('up', { kind: 'exit', variant: 'up', ...up }));
  const hasStairs = entities.some(isStairsDown);
  const look = generator.look?.(settings) ?? 'castle';
  const parts = { config: settings, look, grid, start, entities, rooms: [], idsUsed: 0 };
  return new StreamedLevel(parts, request, { hasBegun: false, hasStairs });
}

/** Goes on with a streamed level from a save. */
export function resumeLevel(
  request: Request,
  parts: Omit<LevelParts, 'grid'>,
  palette: Palette,
  record: StreamRecord,
): StreamedLevel {
  const savedExits = parts.entities
    .filter((entity) => entity.kind === 'exit' && entity.id === idAt('e', entity))
    .map(({ x, y }) => ({ x, y }));
  const grid = new ChunkGrid(new ChunkMaker(request, palette, savedExits));
  grid.restore(record);
  return new StreamedLevel({ ...parts, grid }, request, { hasBegun: record.hasBegun, hasStairs: record.hasStairs });
}

export function checkStreamable({ generator, settings }: Request): void {
  if (!generator.stream) {
    throw new DungeonError(
      `Generator "${generator.name}" cannot stream; leave out "stream", or use one that can, such as "rooms", "cave" or "field".`,
    );
  }
  // An option that is left at its default is 0 or an empty list.
  const unfit = FINITE_ONLY.find((name) => [settings[name]].flat().some(Boolean));
  if (unfit)
    throw new DungeonError(
      `Option "${unfit}" needs the whole level, so it cannot go with "stream"; leave out one of them.`,
    );
  if (settings.width === Infinity && (settings.stream as StreamSettings).stairsAfter?.share !== undefined) {
    throw new DungeonError(
      'Option "stream.stairsAfter.share" needs a container; give "width" and "height", or use "cells".',
    );
  }
  checkRules(rulesOf(generator, settings));
}
