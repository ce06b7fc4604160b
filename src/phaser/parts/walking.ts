import { walkTo } from '../walking/walk-to';

/** The part behind `walkTo`. */
export const walking = { name: 'walking', walkTo };
