import { Pictures } from '../../themes/stamps/pictures';
import { StampView } from '../stage/stamp-view';

/** The part that shows art that is free of the grid. It comes with the layouts that need it, but a game with an LDtk theme or such painted art must name it. */
export const stamps = { name: 'stamps', 
/** @internal */
StampView,
/** @internal */
Pictures };
