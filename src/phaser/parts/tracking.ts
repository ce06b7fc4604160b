import { bump, collide, interact, smashFor, track, untrack } from '../player/calls';
import { Party } from '../player/party';
import type { Session } from '../session';

/** The part behind `track`, `collide` and `smash`. It comes with `arcade` and with `matter`. */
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
