import { parseNumber, parseRecord, refuse } from '../../base/check';
import { type Cell, stepsBetween } from '../../base/geometry';
import type { Random } from '../../base/random';
import { repeat, type Steps } from '../../base/steps';
import type { SharedSettings } from '../config';
import { parseRules, type PopulateRule } from '../placement/rules';
import { Spawner } from '../placement/spawner';
import type { WorkingDraft } from '../working-draft';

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

/** A slot in a draft, with the rules that its piece or its generator has for it. */
export interface OpenSlot extends Slot {
  readonly rules?: readonly SlotRule[];
}

/** Rolls every slot that is waiting. One stays empty where what it rolled would block a way. */
export function fillSlots(draft: WorkingDraft, usualRules: readonly SlotRule[]): Steps {
  const slots = draft.slots.splice(0);
  const random = draft.random.fork('slots');
  const ready = new Map<readonly SlotRule[], Spawner[]>();
  return repeat(slots.length, 50, (index) => {
    const { rules = usualRules } = slots[index];
    if (!ready.has(rules))
      ready.set(
        rules,
        rules.map((rule) => new Spawner(rule as PopulateRule, draft.grid.palette)),
      );
    fillSlot(draft, slots[index], ready.get(rules)!, random);
  });
}

function fillSlot(draft: WorkingDraft, slot: Slot, spawners: readonly Spawner[], random: Random): void {
  const named = (name?: string): Spawner[] => spawners.filter(({ rule }) => (rule as SlotRule).slot === name);
  const own = named(slot.name);
  const distance = draft.start ? stepsBetween(slot, draft.start) : Infinity;
  const chosen = random.pickByWeight(own.length > 0 ? own : named(), ({ rule, minDistance }) =>
    distance >= minDistance ? ((rule as SlotRule).weight ?? 1) : 0,
  );
  if (chosen?.rule.kind) draft.place(chosen.spawn(slot.x, slot.y, random));
}
