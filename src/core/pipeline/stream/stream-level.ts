import { DungeonError } from '../../base/errors';
import { lookOf, type Request } from '../../kit/generator';
import { rulesOf } from '../../kit/placement/rules';
import { streamOption, type StreamSettings } from '../../kit/stream/stream-option';
import { createEntity, isStairsDown } from '../../model/entity';
import type { LevelParts } from '../../model/parts';
import { copyData } from '../../model/record/data';
import type { StreamRecord } from '../../model/record/schema';
import { Palette } from '../../model/terrain';
import type { Step } from '../build';
import type { Streaming } from '../toolset';
import { ChunkGrid } from './chunk-grid';
import { ChunkMaker } from './chunk-maker';
import { checkRules } from './drops';
import { findStartNear } from './stairs';
import { StreamedLevel } from './streamed-level';
import { idAt } from './working-chunk';

/** These need the whole level to be known. */
const FINITE_ONLY = ['locks', 'secrets', 'include', 'setPieces'];

/** The option `stream`. */
export const streaming: Streaming = {
  name: 'streaming',
  options: { stream: streamOption },
  check: checkStreamable,
  begin: (request) => begin(request, new ChunkMaker(request, new Palette(), [])),
  resume: resumeLevel,
};

// eslint-disable-next-line require-yield -- only the ground around the start is made, so there is nothing to pause for
function* begin(request: Request, maker: ChunkMaker): IterableIterator<Step, StreamedLevel, void> {
  const { settings } = request;
  const grid = new ChunkGrid(maker);
  const { start: wanted, landmarks } = maker;
  const entities = landmarks.map((landmark) =>
    createEntity(idAt('e', landmark), { ...landmark, data: copyData(landmark.data, 'The data of a landmark') }),
  );
  const { start, up } = findStartNear(
    { grid, bounds: grid.chunking.bounds, config: settings, entitiesAhead: () => entities },
    wanted,
  );
  if (up) entities.push(createEntity('up', { kind: 'exit', variant: 'up', ...up }));
  const hasStairs = entities.some(isStairsDown);
  const look = lookOf(request);
  const parts = { config: settings, look, grid, start, entities, rooms: [], idsUsed: 0 };
  return new StreamedLevel(parts, request, { hasBegun: false, hasStairs });
}

function resumeLevel(
  request: Request,
  parts: Omit<LevelParts, 'grid'>,
  palette: Palette,
  record: StreamRecord,
): StreamedLevel {
  const savedExits = parts.entities
    .filter((entity) => entity.kind === 'exit' && entity.id === idAt('e', entity))
    .map(({ x, y, variant }) => ({ x, y, variant }));
  const grid = new ChunkGrid(new ChunkMaker(request, palette, savedExits));
  grid.restore(record);
  return new StreamedLevel({ ...parts, grid }, request, { hasBegun: record.hasBegun, hasStairs: record.hasStairs });
}

function checkStreamable({ generator, settings }: Request): void {
  if (!generator.stream) {
    throw new DungeonError(
      `Generator "${generator.name}" cannot stream; leave out "stream", or use one that can, such as "rooms", "cave" or "field".`,
    );
  }
  // An option that is left at its default is 0 or an empty list. A streamed level's `'defaults'` are no set pieces.
  const unfit = FINITE_ONLY.find((name) => [settings[name]].flat().some((value) => value && value !== 'defaults'));
  if (unfit)
    throw new DungeonError(
      `Option "${unfit}" needs the whole level, so it cannot go with "stream"; leave out one of them.`,
    );
  if (settings.width === Infinity && (settings.stream as StreamSettings).stairsAfter?.share !== undefined) {
    throw new DungeonError(
      'Option "stream.stairsAfter.share" needs a container; give "width" and "height", or use "cells".',
    );
  }
  checkRules(rulesOf({ generator, settings }));
}
