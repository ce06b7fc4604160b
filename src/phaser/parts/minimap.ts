import { Minimap, type MinimapOptions } from '../minimap';
import type { Session } from '../session';

/** The part that `addMinimap` needs. */
export const minimap = {
  name: 'minimap',
  addMinimap: (session: Session, options: MinimapOptions): Minimap => new Minimap(session, options),
};
