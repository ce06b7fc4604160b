import { Journey } from '../journey';
import { Saving } from '../saving';
import { saves } from './saves';

/** The part that `play` and `playAndSave` need. */
export const worlds = { name: 'worlds', needs: [saves], Journey, Saving };
