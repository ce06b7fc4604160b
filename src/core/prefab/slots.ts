import type { SharedSettings } from '../generation/config';
import type { Draft } from '../generation/draft';
import { parseNumber, parseRecord, refuse } from '../generation/options';
import { repeat, type Steps } from '../generation/steps';
import { entityOf, parseRules, type PopulateRule } from '../passes/rules';
import type { Random } from '../random/random';
import { type Cell, stepsBetween } from '../space/geometry';
import type { Placing } from './stamp';

/** A cell whose contents are rolled anew at each placing. */
export interface Slot extends Cell {
  /** Picks the rules that are meant for it. */
  readonly name?: string;
}

/** One thing that a slot may hold. With no `kind` it is the chance of an empty slot. */
export interface SlotRule extends Partial<Pick<PopulateRule, 'kind' | 'variant' | 'solid' | 'data' | 'minDistance'>> {
  /** How likely it is beside the other rules: 1 by default. */
  weight?: number;
  /** The name of the slots that it is for. Rules without one serve every slot that has no rules of its own. */
  slot?: string;
}

export const MOST_WEIGHT = 1_000_000;

export function parseSlotRules(rules: readonly SlotRule[], name: string): readonly SlotRule[] {
  if (!Array.isArray(rules)) throw refuse(name, "a list such as [{ kind: 'chest', weight: 2 }]", rules);
  const known = ['kind', 'variant', 'solid', 'data', 'minDistance', 'weight', 'slot'];
  const contents = Array.from(rules, (rule, index) => {
    const { weight = 1, slot = '', kind = 'nothing', ...rest } = parseRecord(rule, `${name}[${index}]`, known);
    parseNumber(weight, `${name}[${index}].weight`, 0, MOST_WEIGHT);
    if (typeof slot !== 'string') throw refuse(`${name}[${index}].slot`, 'text', slot);
    return { ...rest, kind, count: 1 } as PopulateRule;
  });
  parseRules(contents, name);
  return rules.map((rule) => ({ ...rule }));
}

const CASTLE_SLOTS: readonly SlotRule[] = [
  { kind: 'chest', weight: 2, minDistance: 4 },
  { kind: 'monster', variant: ['skeleton', 'rat', 'goblin', 'ghost'], weight: 4, minDistance: 10 },
  { kind: 'prop', variant: ['barrel', 'crate'], weight: 2 },
  { kind: 'prop', variant: ['bones', 'rubble'], solid: false },
  { weight: 3 },
];

/** Slots stay empty on a floor that leaves out its generator's own population. */
export function defaultSlotRules({ populate }: SharedSettings): readonly SlotRule[] {
  return populate.includes('defaults') ? CASTLE_SLOTS : [];
}

/** Slots wait until the start is known, so that no monster is rolled beside it. */
const waiting = new WeakMap<Draft, Placing[]>();

export function addSlots(draft: Draft, placing: Placing): void {
  if (!waiting.get(draft)?.push(placing)) waiting.set(draft, [placing]);
}

/** Rolls every slot that is waiting. One stays empty where what it rolled would block a way. */
export function fillSlots(draft: Draft, sharedRules: readonly SlotRule[]): Steps {
  const placings = waiting.get(draft) ?? [];
  waiting.delete(draft);
  const random = draft.random.fork('slots');
  return repeat(placings.length, 200, (index) => {
    const placing = placings[index];
    const { slots, prefab } = placing.shape;
    for (const { x, y, name } of slots)
      fillSlot(draft, { x: x + placing.x, y: y + placing.y, name }, prefab.slotRules ?? sharedRules, random);
  });
}

function fillSlot(draft: Draft, slot: Slot, rules: readonly SlotRule[], random: Random): void {
  const name = rules.some((rule) => rule.slot === slot.name) ? slot.name : undefined;
  const distance = draft.start ? stepsBetween(slot, draft.start) : Infinity;
  const rule = pickByWeight(random, rules, ({ slot, minDistance = 0, weight = 1 }) =>
    slot === name && distance >= minDistance ? weight : 0,
  );
  if (rule?.kind) draft.place(entityOf(rule as PopulateRule, slot, random));
}

/** Nothing is picked when every weight is 0. */
export function pickByWeight<Item>(
  random: Random,
  items: readonly Item[],
  weightOf: (item: Item) => number,
): Item | undefined {
  let total = 0;
  for (const item of items) total += weightOf(item);
  let roll = random.next() * total;
  for (const item of items) if ((roll -= weightOf(item)) < 0) return item;
  return undefined;
}
