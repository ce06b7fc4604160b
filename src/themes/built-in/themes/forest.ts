import { defineLook } from '../look';
import { WOODLAND } from './woodland';

/** The built-in theme `forest`: grass, woods and cliffs. */
export const forest = defineLook('forest', { ...WOODLAND, hasPeaks: true });
