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

/** A spawn point in a prefab. Its contents are picked at random for each placed copy. */
export interface Slot extends Cell {
  /** If it has a name, the rules with that name as their `slot` fill it. */
  readonly name?: string;
}

/** One thing that a slot may hold. A rule with no `kind` leaves the slot empty. */
export interface SlotRule extends Partial<
  Pick<PopulateRule, 'kind' | 'variant' | 'solid' | 'data' | 'minDistance' | 'table' | 'holds'>
> {
  /** How likely it is, relative to the other rules: 1 by default. */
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

/** The default rules for slots. There are none if `populate` leaves out `'defaults'`. */
export function defaultSlotRules({ populate }: SharedSettings): readonly SlotRule[] {
  return populate.includes('defaults') ? CASTLE_SLOTS : [];
}

/** A slot in a draft, with the rules that its prefab or its generator has for it. */
export interface OpenSlot extends Slot {
  readonly rules?: readonly SlotRule[];
  /** Whether it only finishes off its prefab, and so cannot block anything. */
  readonly placesNothing?: boolean;
  /** It comes with the slot, so that a game with no prefabs need not bundle it. */
  readonly fill: typeof fillSlot;
}

/**
 * Fills a slot at random. It stays empty if the result would block a route. A pack stands on the slot and around it.
 */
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
