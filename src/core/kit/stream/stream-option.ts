import { parseInteger, parseNumber, parseRecord } from '../../base/check';
import { DungeonError } from '../../base/errors';
import { DEFAULT_SIGHT, FARTHEST_SIGHT } from '../../model/discovery';
import { option } from '../option';

/** The longest side of a streamed container, in cells. */
export const LONGEST_CONTAINER = 1_000_000;

/** The object form of the option `stream`. */
export interface StreamOptions {
  /** How many cells `reveal` reaches each way: 12 by default. */
  sight?: number;
  /** The stairs down appear once this many walkable cells are discovered, or this share of a container's. */
  stairsAfter?: { cells: number; share?: undefined } | { share: number; cells?: undefined };
}

export type StreamSettings = StreamOptions & { readonly sight: number };

export const streamOption = /* @__PURE__ */ option.custom<StreamSettings | false, StreamOptions | boolean>({
  about: 'Make the level as it is visited: endless, or inside `width` and `height`. Or `{ sight, stairsAfter }`.',
  default: false,
  parse(value, name) {
    if (value === false) return false;
    const given = value === true ? {} : parseRecord(value, name, ['sight', 'stairsAfter']);
    const sight =
      given.sight === undefined ? DEFAULT_SIGHT : parseInteger(given.sight, `${name}.sight`, 1, FARTHEST_SIGHT);
    if (given.stairsAfter === undefined) return { sight };
    const after = `${name}.stairsAfter`;
    const { cells, share } = parseRecord(given.stairsAfter, after, ['cells', 'share']);
    if ((cells === undefined) === (share === undefined)) {
      throw new DungeonError(`Option "${after}" needs exactly one of "cells" and "share".`);
    }
    if (cells === undefined) return { sight, stairsAfter: { share: parseNumber(share, `${after}.share`, 0, 1) } };
    return { sight, stairsAfter: { cells: parseInteger(cells, `${after}.cells`, 0, Number.MAX_SAFE_INTEGER) } };
  },
});
