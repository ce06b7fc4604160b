import { RoomCamera } from '../room-camera';

/** The part that `camera: 'room'` needs. */
export const roomCamera = { name: 'roomCamera', RoomCamera };
