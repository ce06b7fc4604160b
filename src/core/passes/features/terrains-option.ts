import { parseNames } from '../../base/check';
import { option } from '../../kit/option';

/** The option `featureTerrains`. It also limits the moats of set pieces. */
export const featureTerrainsOption = option.custom({
  about:
    "The terrains that the features and set pieces of `'defaults'` may use, or `null` for any. A theme supplies its own.",
  default: null,
  parse: (given: readonly string[] | null, name) => (given === null ? null : parseNames(given, name)),
});
