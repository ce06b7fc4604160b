import { town as bare } from '../core/generators/town';
import { dressed } from '../themes/built-in/dressing';

/** The generator `town`, with the art of its buildings. */
export const town = { ...bare, needs: [{ name: 'buildingArt', dress: dressed }] };
