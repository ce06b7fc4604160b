import { walkTo } from '../walking/walk-to';

/** The part that `walkTo` needs. */
export const walking = { name: 'walking', walkTo };
