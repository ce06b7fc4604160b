import { Light } from '../stage/light/light';
import { Lighting } from '../stage/light/lighting';
import type { Session } from '../session';
import type { Stage } from '../stage/stage';

/** The part that the option `light` needs. */
export const light = {
  name: 'light',
  /** @internal */
  Light,
  /** @internal */
  onStage(session: Session, stage: Stage): void {
    if (stage.light) session.use(Lighting);
  },
};
