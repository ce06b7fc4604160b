import { RoomChart } from '../minimap/room-chart';
import { minimap } from './minimap';

/** The part that `addMinimap({ mode: 'rooms' })` needs. */
export const roomMap = {
  name: 'roomMap',
  needs: [minimap],
  /** @internal */
  RoomChart,
};
