import { openSave } from '../../core/model/record/envelope';
import { saveLevel } from '../../core/model/record/pack-level';
import { openLevel } from '../../core/save/load-level';
import { loadPlayer, saveGame } from '../saved-game';

/** The part behind `save`, `level.save` and `resume`. */
export const saves = { name: 'saves', openSave, openLevel, loadPlayer, saveGame, saveLevel };
