import { RoomChart } from '../minimap/room-chart';
import { minimap } from './minimap';

/** The part behind `addMinimap({ mode: 'rooms' })`. */
export const roomMap = {
  name: 'roomMap',
  needs: [minimap],
  /** @internal */
  RoomChart,
};
