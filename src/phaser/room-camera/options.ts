/** The options of the room-by-room camera. */
export interface RoomCameraOptions {
  /** Milliseconds for a slide from room to room: 400 by default, and 0 to jump. */
  duration?: number;
  /** Darkens all but the current room: from 0 to 1, or `true` for 0.7. */
  dim?: boolean | number;
  /**
   * With several players, stays on a room until all have left it. By default it shows the room that was entered most
   * recently.
   */
  waitForAll?: boolean;
}
