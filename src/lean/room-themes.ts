import { roomThemes as bare } from '../core/passes/room-themes';
import { dressed } from '../themes/built-in/dressing';

/** The part behind the option `roomThemes`, with the art of their floors and furniture. */
export const roomThemes = { ...bare, dress: dressed };
