import { malformed } from './envelope';
import type { KindRecord } from './schema';

/**
 * Shortens a list of kinds to a text such as `1prop.table,1.chair,0monster.rat`, if their names are plain words. The digit
 * is 1 for solid plus 2 for mounted, and a kind is left out where it is the same as the one before.
 */
export function joinKinds(kinds: KindRecord[]): KindRecord[] | string {
  if (kinds.length === 0 || kinds.some(([kind, variant]) => /\W/.test(kind + variant))) return kinds;
  const wordOf = ([kind, variant, solid, mounted]: KindRecord, at: number): string =>
    `${Number(solid) + (mounted ? 2 : 0)}${kind === kinds[at - 1]?.[0] ? '' : kind}.${variant}`;
  return kinds.map(wordOf).join();
}

/** The reverse of `joinKinds`. */
export function splitKinds(kinds: KindRecord[] | string): KindRecord[] {
  if (typeof kinds !== 'string') return kinds;
  let kind = '';
  return kinds.split(',').map((word) => {
    const [, digit, given, variant] = /^([0-3])(\w*)\.(\w*)$/.exec(word) ?? [];
    if (!digit || !(kind = given || kind)) throw malformed('"entities" has kinds that cannot be read');
    const isSolid = Number(digit) % 2 === 1;
    return Number(digit) > 1 ? [kind, variant, isSolid, true] : [kind, variant, isSolid];
  });
}
