import { openSave } from '../../core/model/record/envelope';
import { openLevel } from '../../core/save/load-level';
import { loadPlayer } from '../saved-game';

/** The part behind `resume`. */
export const saves = { name: 'saves', openSave, openLevel, loadPlayer };
