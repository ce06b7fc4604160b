import type { Session } from '../session';
import type { Stage } from '../stage/stage';
import { StampView } from '../stage/stamp-view';

/** The part that shows art that is free of the grid, such as a dual grid, quarter tiles and tall trees. */
export const stamps = {
  name: 'stamps',
  /** @internal */
  onStage(session: Session, stage: Stage): void {
    if (stage.painter.stamps) new StampView(stage, stage.painter.stamps, (work) => session.guard(work));
  },
};
