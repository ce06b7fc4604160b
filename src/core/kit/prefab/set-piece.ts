import { parseNumber, parseRecord, refuse } from '../../base/check';
import { DungeonError, quote } from '../../base/errors';
import type { Range } from '../../base/random';
import { MOST_WEIGHT } from '../tables/table';
import type { Prefab } from './prefab';
import { parsePrefab, prefabOf } from './shipped';

/** The set pieces that come with the package. */
export type SetPieceName = 'island' | 'guardedVault' | 'cage' | 'trappedHall' | 'crackedWall' | 'ambush' | 'leverChain';

/**
 * A hand-drawn room with a puzzle or an encounter, built as a dead end. It is plain data, so its JSON can be used in
 * its place.
 */
export interface SetPiece {
  /** The `name` of each room that is made from it. */
  readonly name: string;
  /**
   * The prefabs to build it from. One is picked by `weight`, from those that suit the floor's depth, passages, walls
   * and theme.
   */
  readonly prefabs: readonly Prefab[];
  /** How likely it is, relative to the other set pieces: 1 by default. */
  readonly weight: number;
  /** Its floor pattern. It becomes `room.floor` if the level uses room themes. */
  readonly floor?: string;
}

/** A set piece that a floor must have. */
export interface CountedSetPiece {
  readonly setPiece: SetPiece | SetPieceName;
  /** Exactly this many, or a random number from `[least, most]`. */
  readonly count: number | Range;
}

/** One entry of the option `setPieces`. */
export type SetPieceChoice = SetPiece | SetPieceName | 'defaults' | CountedSetPiece;

/** Defines a set piece, for the option `setPieces`. */
export function defineSetPiece(spec: Omit<SetPiece, 'weight'> & { weight?: number }): SetPiece {
  const name = spec?.name;
  if (typeof name !== 'string' || name === '')
    throw new DungeonError(`A set piece needs a "name", but got ${quote(name)}.`);
  const { prefabs, weight = 1, floor } = parseRecord(spec, name, ['name', 'prefabs', 'weight', 'floor']);
  if (floor !== undefined && typeof floor !== 'string') throw refuse(`${name}.floor`, "a name such as 'marble'", floor);
  if (!Array.isArray(prefabs) || prefabs.length === 0)
    throw refuse(`${name}.prefabs`, 'a list of one piece or more', prefabs);
  return {
    name,
    prefabs: Array.from(prefabs, (prefab) => prefabOf(parsePrefab(prefab, `${name}.prefabs`))),
    weight: parseNumber(weight, `${name}.weight`, 0, MOST_WEIGHT),
    ...(floor !== undefined && { floor }),
  };
}
