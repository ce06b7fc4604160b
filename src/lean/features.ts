import { features as bare } from '../core/passes/features';
import { tidying } from '../core/pipeline/tidying';
import { dressed } from '../themes/built-in/dressing';
import { featuresFor } from '../themes/feature-terrains';

/** The part behind the option `features`, with the art of their terrains. */
export const features = { ...bare, needs: [tidying], dress: dressed, configFor: featuresFor };
