import { bump, collide, interact, smashFor, track, untrack } from '../player/calls';
import { Party } from '../player/party';
import type { Session } from '../session';

/** The part that `track`, `collide` and `smash` need. `arcade` and `matter` both include it. */
export const tracking = {
  name: 'tracking',
  createParty: (session: Session): Party => new Party(session),
  track,
  untrack,
  collide,
  interact,
  bump,
  smash: smashFor,
};
