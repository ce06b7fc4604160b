import { cave } from './cave';

/** The generators that come with the package, by name. Each lists its `options`. */
export const builtInGenerators = { cave };
