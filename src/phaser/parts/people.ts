import { DailyLife, setHour } from '../people/daily-life';
import type { Session } from '../session';

/** The part that `setHour` needs. */
export const people = { name: 'people', setHour, onStage: (session: Session): void => void session.use(DailyLife) };
