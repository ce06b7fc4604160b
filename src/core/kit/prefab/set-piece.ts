import { parseNumber, parseRecord, refuse } from '../../base/check';
import { DungeonError, quote } from '../../base/errors';
import type { Range } from '../../base/random';
import { MOST_WEIGHT } from '../tables/table';
import type { Prefab } from './prefab';
import { parsePrefab, prefabOf } from './shipped';

/** The set pieces that come with the package. */
export type SetPieceName = 'island' | 'guardedVault' | 'cage' | 'trappedHall' | 'crackedWall' | 'ambush' | 'leverChain';

/** A drawn room with a point, built off the way through a floor. It is plain data: its JSON works wherever it does. */
export interface SetPiece {
  /** The `name` of each room that is made from it. */
  readonly name: string;
  /** Its drawings. One is picked by `weight`, from those that suit the floor's depth, passages, walls and theme. */
  readonly prefabs: readonly Prefab[];
  /** How likely it is beside the other set pieces: 1 by default. */
  readonly weight: number;
  /** Becomes `room.floor`, where the other rooms have room themes. */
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

/** Makes a set piece, for the option `setPieces`. */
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
