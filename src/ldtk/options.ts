import { parseNames } from '../core/base/check';
import { unknownName } from '../core/base/errors';
import type { Project } from './project';

const OVERHEAD_NAMES = /^(overhead|above(_?player)?|foreground)$/i;

export interface OverheadOption {
  /** The layers that are drawn over the player. By default, those called `Overhead`, `Above` or `Foreground`. */
  overhead?: string | readonly string[];
}

export function overheadTest({ defs }: Project, { overhead }: OverheadOption): (layer: string) => boolean {
  if (overhead === undefined) return (layer) => OVERHEAD_NAMES.test(layer);
  const names = namesAmong(
    overhead,
    'overhead',
    'layer',
    defs.layers.map(({ identifier }) => identifier),
  );
  return (layer) => names.includes(layer);
}

/** An option that names one or more things of the project. */
export function namesAmong(given: unknown, option: string, what: string, known: readonly string[]): string[] {
  const names = parseNames(given, option);
  const stranger = names.find((name) => !known.includes(name));
  if (stranger === undefined) return names;
  throw unknownName(what, stranger, known.length > 0 ? [...new Set(known)] : ['(the project has none)']);
}
