import { saveLevel } from '../../core/model/record/pack-level';
import { resume, saveGame } from '../saved-game';

/** The part that `save`, `level.save` and `resume` need. */
export const saves = { name: 'saves', resume, saveGame, saveLevel };
