import { RoomCamera } from '../room-camera';

/** The part behind `camera: 'room'`. */
export const roomCamera = { name: 'roomCamera', RoomCamera };
