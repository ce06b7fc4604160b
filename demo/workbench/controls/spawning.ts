import { html } from 'lit-html';
import { type Place, sharedOptions, type TableName, type TableRow } from 'phaser-dungeon/core';
import { type Control, isRecord, json, listOf, number, oneOrMore, range, select, text, tick, ticks } from './basic';
import { type Field, list, record } from './compound';

const KINDS = ['monster', 'chest', 'prop', 'npc', 'item'];
const VARIANTS = ['rat', 'bat', 'goblin', 'skeleton', 'ghost', 'slime', 'spider', 'wolf', 'barrel', 'crate', 'bones'];
const PLACES: Place[] = ['room', 'corridor', 'deadEnd', 'wall', 'outdoors'];
const TABLES: TableName[] = ['castle monsters', 'cave monsters', 'outdoor monsters', 'loot'];
const OWN_TABLE = 'your own rows';
const AMOUNTS = ['count', 'density', 'chance', 'perRoom'];
const MOST = 1_000_000;

export const BIOMES = sharedOptions.biome.choices ?? [];
export const ROLES = ['start', 'goal', 'fight', 'treasure', 'deadEnd', 'shop'];

/** The name of a built-in table, or rows. */
const table: Control = (slot) => {
  const isOwn = Array.isArray(slot.value);
  const set = (name: unknown): void => slot.set(name === OWN_TABLE ? [{ variant: 'rat', weight: 1 }] : name);
  const choice = select([...TABLES, OWN_TABLE])({ ...slot, value: isOwn ? OWN_TABLE : slot.value, set });
  return html`${choice}${isOwn ? rows(slot) : ''}`;
};

/** A table, and how many draws from it. */
const holdings: Control = (slot) => {
  const counted = record({ table: { control: table }, count: { control: range(0, 1000), first: 1 } });
  const value = isRecord(slot.value) ? slot.value : { table: slot.value };
  return counted({ ...slot, value, set: (next) => slot.set(isRecord(next) && !('count' in next) ? next.table : next) });
};

const kind: Field = { control: text(KINDS), about: "What to place: 'monster', 'chest' or any name of yours." };
const variant: Field = { control: oneOrMore(VARIANTS), about: 'One, or several to pick from evenly.' };
const weight: Field = { control: number(0, MOST, 'any', '1'), about: 'How likely it is beside the other rows.' };
const minDistance: Field = { control: number(0, MOST), first: 10, about: 'The least walk from the start, in steps.' };

const CONTENTS: Record<string, Field> = {
  table: { control: table, first: TABLES[0], about: 'A spawn table. Each draw places the pack of one row.' },
  holds: { control: holdings, first: 'loot', about: 'What each one holds.' },
  solid: { control: tick, first: true, about: 'Whether it blocks its cell.' },
  data: { control: json, first: {}, about: "The game's own JSON. Each entity gets a copy." },
};

function shareOf(row: unknown, all: readonly unknown[]): string {
  const weightOf = (each: unknown): number => (each as TableRow | undefined)?.weight ?? 1;
  const total = all.reduce<number>((sum, each) => sum + weightOf(each), 0);
  return total > 0 ? `${Math.round((100 * weightOf(row)) / total)}% of the weight` : '';
}

const rows = list(
  record({
    kind: { ...kind, first: 'monster' },
    variant,
    weight,
    pack: { control: range(1, MOST), first: [2, 3], about: 'How many stand together.' },
    depth: { control: range(1), first: [1, 3], about: 'The floors that it appears on.' },
    cost: { control: number(1, MOST), first: 2, about: "What each one takes from the rule's budget." },
    ...CONTENTS,
  }),
  { noun: 'row', first: { variant: 'goblin', weight: 1 }, remark: shareOf },
);

const amount = (control: Control, first: unknown, about: string): Field => ({
  control,
  first,
  about,
  excludes: AMOUNTS,
});

const rules = list(
  record({
    kind,
    variant: { ...variant, first: 'rat' },
    count: amount(range(0, MOST), 3, 'This many on the level.'),
    density: amount(number(0, 1, 'any'), 0.01, 'This share, from 0 to 1, of the cells that suit the rule.'),
    chance: amount(number(0, 1, 'any'), 0.01, 'The chance for each cell that suits the rule.'),
    perRoom: amount(range(0, 1000), [1, 2], 'This many in each room that suits the rule.'),
    budget: { control: number(0, MOST), first: 8, about: 'The most cost to spend.' },
    place: { control: ticks(PLACES, undefined), first: ['room'], about: 'Where it may go: all of these at once.' },
    minDistance,
    on: { control: oneOrMore(['floor', 'ground', 'road']), first: 'floor', about: 'The terrains it may stand on.' },
    role: { control: oneOrMore(ROLES), first: 'treasure', about: 'Only in rooms of these roles.' },
    tags: { control: oneOrMore(), first: 'library', about: 'Only in rooms with any of these tags.' },
    biome: { control: ticks(BIOMES, undefined), first: ['forest'], about: 'Only in these biomes.' },
    look: { control: oneOrMore(['castle', 'cave']), first: 'cave', about: 'Only where the floor has this look.' },
    roomDepth: { control: range(0, MOST), first: [2, 5], about: 'Only in rooms this many rooms from the start.' },
    onMainPath: { control: tick, first: true, about: 'Only in rooms on the main path, or only in rooms off it.' },
    optional: { control: tick, first: true, about: 'Place as many as fit, and refuse no level.' },
    ...CONTENTS,
  }),
  { noun: 'rule', first: { kind: 'monster', perRoom: [1, 2], table: [{ variant: 'rat', weight: 3 }] } },
);

/** The option `populate`: the generator's own rules, and the designer's. */
export const populate: Control = ({ label, value, set }) => {
  const all = listOf(value);
  const own = all.filter((rule) => rule !== 'defaults');
  const defaults = all.filter((rule) => rule === 'defaults');
  const setDefaults = (isOn: unknown): void => set(isOn ? ['defaults', ...own] : own);
  return html`<label class="beside">
      ${tick({ label: `${label} defaults`, value: defaults.length > 0, set: setDefaults })} the generator's own
    </label>
    ${rules({ label, value: own, set: (next) => set([...defaults, ...listOf(next)]) })}`;
};

/** The option `slotRules`. */
export const slotRules = list(
  record({ kind, variant: { ...variant, first: 'barrel' }, weight, minDistance, ...CONTENTS }),
  { noun: 'rule', first: { kind: 'chest', weight: 1 }, remark: shareOf },
);
