import { Journey } from '../journey';
import { Saving } from '../saving';
import { saves } from './saves';

/** The part behind `play` and `playAndSave`. */
export const worlds = { name: 'worlds', needs: [saves], Journey, Saving };
