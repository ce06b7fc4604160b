import { Artwork } from './artwork';
import { findHiddenRooms } from './hidden-rooms';
import type { PainterExtras } from './painter';
import { Pictures } from './stamps/pictures';

export const PAINTER_EXTRAS: PainterExtras = {
  artworkOf: (level) => new Artwork(level, () => Pictures),
  findHiddenRooms,
};
