import { DungeonError } from '../errors';

/** A failure that another roll of the dice may avoid. `generate` tries again a few times, then lets it through. */
export class Setback extends DungeonError {}
