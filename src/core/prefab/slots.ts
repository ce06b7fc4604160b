import { parseNumber, parseRecord, refuse } from '../generation/options';
import { parseRules, type PopulateRule } from '../passes/rules';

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
