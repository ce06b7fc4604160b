import { DungeonError } from '../base/errors';

/** A failure that another roll of the dice may avoid. `generate` tries again, and in the end lets it through. */
export class Setback extends DungeonError {
  /** Whether the request was all but met, which makes it worth many more tries. */
  readonly isNarrow: boolean;

  constructor(message: string, { isNarrow = false } = {}) {
    super(message);
    this.isNarrow = isNarrow;
  }
}
