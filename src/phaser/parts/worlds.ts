import { Journey } from '../journey';
import { Saving } from '../saving';

/** The part behind `play` and `playAndSave`. */
export const worlds = { name: 'worlds', Journey, Saving };
