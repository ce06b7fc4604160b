import { Pictures } from '../../themes/stamps/pictures';
import { StampView } from '../stage/stamp-view';

/**
 * The part that draws stamps, which are images that do not fit the tile grid. Layouts that need it include it, but a
 * game with an LDtk theme or with such art in its prefabs must list it.
 */
export const stamps = {
  name: 'stamps',
  /** @internal */
  StampView,
  /** @internal */
  Pictures,
};
