import { type Box, type Cell, grow } from '../../base/geometry';
import { Mark } from '../../kit/marks';
import { type BiomeCells, checkBiomes, unpackBiomes } from '../../model/biome-cells';
import { type Entity, WIDEST_DOOR } from '../../model/entity';
import { LONGEST_SIDE } from '../../model/limits';
import { packEntities, unpackEntities } from '../../model/record/contents';
import { joinRuns } from '../../model/record/entity-runs';
import { packRooms, unpackRooms } from '../../model/record/rooms';
import { checkRuns, readRuns, writeRuns } from '../../model/record/runs';
import type { ChunkRecord } from '../../model/record/schema';
import type { Room } from '../../model/room';
import type { Palette } from '../../model/terrain';

/** The marks that still matter once a chunk is made. */
export const LASTING_MARKS = Mark.Clear | Mark.Passable;

/** A finished part of a streamed level. Positions are the level's. */
export interface Chunk extends Box {
  readonly codes: Uint8Array;
  readonly marks: Uint8Array;
  readonly biomes?: BiomeCells;
  /**
   * The entities that were generated with the terrain and reach into the chunk. Each is added to the level when it is
   * discovered.
   */
  readonly entities: readonly Entity[];
  readonly rooms: readonly Room[];
  /** A hash of what the generator carved, which tells whether a saved chunk came from the generator as it is now. */
  readonly stamp: number;
}

export function packChunk({ x, y }: Cell, { stamp, codes, marks, biomes, entities, rooms }: Chunk): ChunkRecord {
  return {
    at: [x, y],
    stamp,
    cells: writeRuns(codes),
    marks: writeRuns(marks),
    ...(biomes && { biomes: biomes.pack() }),
    entities: joinRuns(packEntities(entities)),
    rooms: packRooms(rooms, true),
  };
}

/** Checks all of a saved chunk but leaves it packed, so that nothing can fail when the player walks back to it. */
export function checkChunk(record: ChunkRecord, box: Box, palette: Palette): void {
  const length = box.width * box.height;
  checkRuns(record.cells, { field: 'cells', length, values: palette.terrains.length });
  checkRuns(record.marks, { field: 'marks', length, values: LASTING_MARKS + 1 });
  if (record.biomes) checkBiomes(record.biomes, box);
  unpackContents(record, box);
}

export function unpackChunk(record: ChunkRecord, box: Box): Chunk {
  const length = box.width * box.height;
  const [codes, marks] = [record.cells, record.marks].map((runs) => readRuns(runs, length));
  const biomes = record.biomes && unpackBiomes(record.biomes, box);
  return { ...box, codes, marks, biomes, stamp: record.stamp, ...unpackContents(record, box) };
}

function unpackContents({ entities, rooms }: ChunkRecord, box: Box): Pick<Chunk, 'entities' | 'rooms'> {
  // A wide door may stand in the chunk before this one.
  return {
    entities: unpackEntities(entities, grow(box, WIDEST_DOOR)),
    rooms: unpackRooms(rooms, { width: LONGEST_SIDE, height: LONGEST_SIDE }),
  };
}
