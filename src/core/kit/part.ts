import type { Options } from './option';
import type { Pass } from './pass';

/** Something that the core does only for a game that names it: shared options, and the passes that carry them out. */
export interface CorePart {
  readonly name: string;
  readonly options?: Options;
  readonly passes?: readonly Pass[];
}
