import type { EntityData } from '../entity';
import { malformed } from './envelope';

const LOOT = /^\w+:\d{1,9}(,\w+:\d{1,9})*$/;

/** Shortens data that is only a list of plain items, as a chest's is, to a text such as `coins:8,potion:1`. */
export function joinLoot(data: EntityData): string | undefined {
  const loot = Array.isArray(data.holds) ? data.holds.map((held) => `${held?.variant}:${held?.count}`).join() : '';
  return LOOT.test(loot) && JSON.stringify(splitLoot(loot)) === JSON.stringify(data) ? loot : undefined;
}

/** The reverse of `joinLoot`. */
export function splitLoot(loot: string): EntityData {
  if (!LOOT.test(loot)) throw malformed('"entities" has loot that cannot be read');
  const pairs = loot.split(',').map((word) => word.split(':'));
  return { holds: pairs.map(([variant, count]) => ({ kind: 'item', variant, count: Number(count) })) };
}
