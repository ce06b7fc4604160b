import { Seals } from '../../core/model/seals';
import { followSeals } from '../sealing/arenas';

/** The part that `level.seal` needs, with the art of its gates. */
export const sealing = { name: 'sealing', Seals, onStage: followSeals };
