import type { EntityData } from '../entity';
import { joinKinds, splitKinds } from './entity-kinds';
import { joinLoot, splitLoot } from './entity-loot';
import { malformed } from './envelope';
import type { EntityRecord, LevelRecord } from './schema';

type List = LevelRecord['entities']['list'];

/** The characters from `#` to `~`. */
const DIGITS = /* @__PURE__ */ String.fromCharCode(.../* @__PURE__ */ Array.from({ length: 92 }, (_, at) => 35 + at));
/** The digit that stands for a step of 0. */
const MIDDLE = 46;

function digitOf(value: number): string {
  return DIGITS.charAt(value);
}

/**
 * The id that follows `id` in a run. A streamed level names most entities by their cells, and all others are numbered.
 */
function idAfter(id: string, x: number, y: number): string | undefined {
  if (id.includes(',')) return `e${x},${y}`;
  return /^e\d{1,14}$/.test(id) ? `e${Number(id.slice(1)) + 1}` : undefined;
}

/**
 * Shortens a list of entities, most of which are furniture. An entity that has the next id, and the same data as the
 * last of its kind, becomes three characters of a string: its kind, and its offsets in x and y from the entity before
 * it.
 */
export function joinRuns(entities: LevelRecord['entities']): LevelRecord['entities'] {
  const list: List = [];
  const kinds = [...splitKinds(entities.kinds)];
  const upright: number[] = [];
  const dataByKind: (EntityData | undefined)[] = [];
  let last: EntityRecord | undefined;
  for (let entity of splitRuns(entities.list)) {
    // Doors of the two axes alternate, so each axis gets its own entry among the kinds. Their data then matches the
    // last of that kind.
    if (entity[4]?.axis === 'y')
      entity = [entity[0], (upright[entity[1]] ??= kinds.push(kinds[entity[1]]) - 1), entity[2], entity[3], entity[4]];
    const { 0: id, 1: kind, 2: x, 3: y, 4: data } = entity;
    const follows = last && id === idAfter(last[0], x, y) && JSON.stringify(data) === JSON.stringify(dataByKind[kind]);
    const digits = follows ? digitOf(kind) + digitOf(MIDDLE + x - last![2]) + digitOf(MIDDLE + y - last![3]) : '';
    const loot = digits.length < 3 && data && joinLoot(data);
    if (digits.length < 3) list.push(loot ? [id, kind, x, y, loot] : entity);
    else if (typeof list.at(-1) === 'string') list[list.length - 1] += digits;
    else list.push(digits);
    dataByKind[kind] = data;
    last = entity;
  }
  return { kinds: joinKinds(kinds), list };
}

/** The reverse of `joinRuns`. Entities of a run share their `data`. */
export function splitRuns(list: List): EntityRecord[] {
  const all: EntityRecord[] = [];
  const lastByKind = new Map<number, EntityRecord>();
  for (const item of list) {
    if (typeof item !== 'string') {
      const entity = typeof item[4] === 'string' ? [...item.slice(0, 4), splitLoot(item[4])] : item;
      all.push(entity as EntityRecord);
      lastByKind.set(item[1], entity as EntityRecord);
      continue;
    }
    for (let at = 0; at < item.length; at += 3) {
      const [kind, across, down] = [0, 1, 2].map((place) => DIGITS.indexOf(item[at + place] ?? ' '));
      const last = all.at(-1);
      const [x, y] = last ? [last[2] + across - MIDDLE, last[3] + down - MIDDLE] : [0, 0];
      const id = last && idAfter(last[0], x, y);
      if (!id || Math.min(kind, across, down) < 0) throw malformed('"entities" has a run that cannot be read');
      const [, , , , ...data] = lastByKind.get(kind) ?? [];
      all.push([id, kind, x, y, ...data] as EntityRecord);
    }
  }
  return all;
}
