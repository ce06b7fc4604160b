import { floorGenerators } from './floors';
import { mixed } from './mixed';
import { overworld } from './overworld';
import { town } from './town';

/** The generators that come with the package, by name. Each lists its `options`. */
export const builtInGenerators = { ...floorGenerators, mixed, town, overworld };
