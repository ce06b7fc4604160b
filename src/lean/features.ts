import { features as bare } from '../core/passes/features';
import { dressed } from '../themes/built-in/dressing';
import { featuresFor } from '../themes/feature-terrains';

/** The part behind the option `features`, with the art of their terrains. */
export const features = { ...bare, dress: dressed, configFor: featuresFor };
