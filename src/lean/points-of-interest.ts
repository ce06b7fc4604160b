import { pointsOfInterest as bare } from '../core/passes/points-of-interest';
import { dressed } from '../themes/built-in/dressing';

/** The part behind the option `pointsOfInterest` in a streamed dungeon, with the art of the built-in ones. */
export const pointsOfInterest = { ...bare, dress: dressed };
