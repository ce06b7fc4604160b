import { type Box, clamp } from '../base/geometry';
import type { BiomeMap } from './grid';
import { malformed } from './record/envelope';
import { checkRuns, readRuns, writeRuns } from './record/runs';
import type { BiomeRecord } from './record/schema';

/** An overworld that was saved before there were biomes was all drawn as this one. */
export const OLD_BIOME = 'grassland';

/** The biome of each cell of a finite level or of a chunk. */
export class BiomeCells implements BiomeMap {
  /** `cells` are indexes into `names`, row after row. */
  constructor(
    readonly box: Box,
    readonly names: string[],
    readonly cells: Uint8Array = new Uint8Array(box.width * box.height),
  ) {}

  /** A cell outside the box has the biome of the nearest cell in it. */
  at(x: number, y: number): string {
    const { x: left, y: top, width, height } = this.box;
    return this.names[this.cells[clamp(y - top, 0, height - 1) * width + clamp(x - left, 0, width - 1)]];
  }

  set(x: number, y: number, name: string): void {
    const { box, names } = this;
    if (!names.includes(name)) names.push(name);
    this.cells[(y - box.y) * box.width + x - box.x] = names.indexOf(name);
  }

  pack(): BiomeRecord {
    return { names: [...this.names], cells: writeRuns(this.cells) };
  }
}

export function checkBiomes({ names, cells }: BiomeRecord, { width, height }: Box): void {
  if (names.includes('')) throw malformed('"biomes" has an empty name');
  checkRuns(cells, { field: 'biomes', length: width * height, values: names.length });
}

/** The record must have passed `checkBiomes`. */
export function unpackBiomes({ names, cells }: BiomeRecord, box: Box): BiomeCells {
  return new BiomeCells(box, [...names], readRuns(cells, box.width * box.height));
}
