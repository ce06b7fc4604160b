import { saveLevel } from '../../core/model/record/pack-level';
import { resume, saveGame } from '../saved-game';

/** The part behind `save`, `level.save` and `resume`. */
export const saves = { name: 'saves', resume, saveGame, saveLevel };
