import { thickness as bare } from '../core/passes/thickness';
import { thicknessFor } from '../themes/min-thickness';

/** The part behind the option `minThickness`, which also asks the theme what it needs. */
export const thickness = { ...bare, configFor: thicknessFor };
