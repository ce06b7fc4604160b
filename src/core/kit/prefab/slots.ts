import { parseNumber, parseRecord, refuse } from '../../base/check';
import { type Cell, stepsBetween } from '../../base/geometry';
import type { Random } from '../../base/random';
import type { SharedSettings } from '../config';
import { parseRules, type PopulateRule } from '../placement/rules';
import { DraftSite } from '../tables/draft-site';
import { Dealer } from '../tables/draw';
import { PackPlacer } from '../tables/packs';
import { MOST_WEIGHT, parseTableFields, type TableRow } from '../tables/table';
import type { WorkingDraft } from '../working-draft';

/** A cell whose contents are rolled anew at each placing. */
export interface Slot extends Cell {
  /** Picks the rules that are meant for it. */
  readonly name?: string;
}

/** One thing that a slot may hold. With no `kind` it is the chance of an empty slot. */
export interface SlotRule extends Partial<
  Pick<PopulateRule, 'kind' | 'variant' | 'solid' | 'data' | 'minDistance' | 'table' | 'holds'>
> {
  /** How likely it is beside the other rules: 1 by default. */
  weight?: number;
  /** The name of the slots that it is for. Rules without one serve every slot that has no rules of its own. */
  slot?: string;
}

export function parseSlotRules(rules: readonly SlotRule[], name: string): readonly SlotRule[] {
  if (!Array.isArray(rules)) throw refuse(name, "a list such as [{ kind: 'chest', weight: 2 }]", rules);
  const known = ['kind', 'variant', 'solid', 'data', 'minDistance', 'table', 'holds', 'weight', 'slot'];
  const contents = Array.from(rules, (rule, index) => {
    const { weight = 1, slot = '', kind = 'nothing', ...rest } = parseRecord(rule, `${name}[${index}]`, known);
    parseNumber(weight, `${name}[${index}].weight`, 0, MOST_WEIGHT);
    if (typeof slot !== 'string') throw refuse(`${name}[${index}].slot`, 'text', slot);
    return { ...rest, kind, count: 1 } as PopulateRule;
  });
  parseRules(contents, name);
  return rules.map((rule, index) => parseTableFields(rule, `${name}[${index}]`));
}

const CASTLE_SLOTS: readonly SlotRule[] = [
  { kind: 'chest', holds: 'loot', weight: 2, minDistance: 4 },
  { kind: 'monster', table: 'castle monsters', weight: 3, minDistance: 10 },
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
  /** Whether it only finishes its piece, and so can be in nobody's way. */
  readonly placesNothing?: boolean;
  /** It comes with the slot, so that a game with no pieces need not bundle it. */
  readonly fill: typeof fillSlot;
}

/** Rolls a slot. It stays empty where what it rolled would block a way. A pack stands on it and around it. */
export function fillSlot(draft: WorkingDraft, slot: OpenSlot, random: Random): void {
  const { rules = defaultSlotRules(draft.request!.settings) } = slot;
  const name = rules.some((rule) => rule.slot === slot.name) ? slot.name : undefined;
  const isFarEnough = (rule: SlotRule, cell: Cell): boolean =>
    stepsBetween(cell, draft.start!) >= (rule.minDistance ?? 0);
  const chosen = random.pickByWeight(rules, (rule) =>
    rule.slot === name && isFarEnough(rule, slot) ? (rule.weight ?? 1) : 0,
  );
  if (!chosen?.kind) return;
  const site = new DraftSite(draft, (x, y) => isFarEnough(chosen, { x, y }));
  const cells = [slot];
  new PackPlacer(site, new Dealer(draft.depth, random), chosen as TableRow).place(() => cells.pop());
}
