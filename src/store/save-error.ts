import { DungeonError } from '../core/base/errors';

/**
 * - `full`: the browser has no room left for this site.
 * - `blocked`: the browser lets this page store nothing, or its storage has failed.
 * - `conflict`: another tab has played on in the same slot.
 * - `unreadable`: the slot's save is damaged, or from a newer release.
 */
export type SaveFault = 'full' | 'blocked' | 'conflict' | 'unreadable';

/** An error from a save slot. Its message is written to be shown to the player. */
export class SaveError extends DungeonError {
  constructor(
    readonly reason: SaveFault,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Wraps what the browser threw in a `SaveError` with a plain message. */
export function storageError(cause: unknown): DungeonError {
  if (cause instanceof DungeonError) return cause;
  return (cause as Error | undefined)?.name === 'QuotaExceededError'
    ? new SaveError(
        'full',
        'The game cannot be saved, because storage is full. Free some space, or delete a saved game.',
        { cause },
      )
    : new SaveError(
        'blocked',
        'The game cannot be saved or loaded, because the browser does not let this site store data.',
        { cause },
      );
}
