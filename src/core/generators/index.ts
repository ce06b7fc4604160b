import { cave } from './cave';
import { field } from './field';
import { halls } from './halls';
import { rooms } from './rooms';
import { town } from './town';

/** The generators that come with the package, by name. Each lists its `options`. */
export const builtInGenerators = { rooms, halls, cave, field, town };
