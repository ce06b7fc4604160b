import { DungeonError } from '../base/errors';

/** A failure that different random numbers may avoid. `generate` tries again, and throws it if every attempt fails. */
export class Setback extends DungeonError {
  /** Whether the attempt nearly succeeded, which makes it worth many more tries. */
  readonly isNarrow: boolean;

  constructor(message: string, { isNarrow = false } = {}) {
    super(message);
    this.isNarrow = isNarrow;
  }
}
