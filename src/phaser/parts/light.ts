import { Light } from '../light/light';

/** The part behind the option `light`. */
export const light = { name: 'light', Light };
