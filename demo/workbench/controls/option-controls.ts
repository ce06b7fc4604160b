import { html } from 'lit-html';
import { builtInPrefabs, builtInRoomThemes, type Option } from 'phaser-dungeon/core';
import { store } from '../state/store';
import { TERRAINS } from '../mapper/mapping';
import { generators } from '../state/work';
import { type Control, isRecord, json, names, number, orJson, range, select, slider, text, tick, ticks } from './basic';
import { dictionary, list, record, size } from './compound';
import { BIOMES, populate, slotRules } from './spawning';

/** What a control needs to know of an option. */
export type Declaration = Pick<Option, 'type' | 'about' | 'min' | 'max' | 'choices' | 'default'>;

const isNumber = (value: unknown): boolean => typeof value === 'number';

export const pieceNames = (): string[] => builtInPrefabs().map(({ name }) => name);

/** On or off, and once it is on, its long form. */
const stream: Control = (slot) => {
  const longForm = record({
    sight: { control: number(1, 512), first: 12, about: 'How many cells are discovered each way.' },
    stairsAfter: {
      control: record({
        cells: { control: number(0, 1e9), first: 1500, excludes: ['share'] },
        share: { control: number(0, 1, 'any'), first: 0.6, excludes: ['cells'] },
      }),
      first: { cells: 1500 },
      about: 'How much is discovered before the stairs come.',
    },
  });
  const value = isRecord(slot.value) ? slot.value : {};
  return html`${tick({ ...slot, set: (isOn) => slot.set(isOn || undefined) })}${slot.value ? longForm({ ...slot, value }) : ''}`;
};

/** One generator of a mixed floor, with any of its own options. */
const part: Control = (slot) => {
  const value = isRecord(slot.value) ? slot.value : { generator: slot.value };
  const choices = [...generators].filter(
    ([name, { stairs, layOut }]) => stairs !== false && !layOut && name !== 'mixed',
  );
  const options = Object.entries(generators.get(`${value.generator}`)?.options ?? {}).map(([name, declared]) => {
    const first = typeof declared.default === 'function' ? (declared.min ?? []) : declared.default;
    return [name, { control: controlOf(name, declared), about: declared.about, first }];
  });
  const generator: Control = (field) =>
    select(choices.map(([name]) => name))({ ...field, set: (name) => slot.set({ generator: name }) });
  return record({ generator: { control: generator }, ...Object.fromEntries(options) })({ ...slot, value });
};

/** A site of the overworld. Its short form is its variant alone. */
const site: Control = (slot) => {
  const value = isRecord(slot.value) ? slot.value : { variant: slot.value };
  const fields = record({
    variant: { control: select(['town', 'dungeon']) },
    style: { control: select(generators.get('town')?.options.style?.choices ?? []), first: 'walled' },
    name: { control: text(), first: 'Oakvale' },
    biome: { control: select(BIOMES), first: 'forest' },
  });
  return fields({ ...slot, value });
};

const BUILDINGS = ['inn', 'temple', 'smithy', 'shop', 'home', 'keep', 'warehouse', 'farmhouse', 'library'];

const lines = names([], ' |');

/** The people of one kind of building. */
const household = list(
  record({
    name: { control: text() },
    role: { control: text(), first: 'cook' },
    variant: { control: text(), first: 'villager', about: 'Chooses the sprite.' },
    lines: { control: lines, first: ['Good day.'] },
    worksIn: { control: text(BUILDINGS), first: 'inn' },
  }),
  { noun: 'person', first: { name: 'Marta' } },
);

/** A record whose first keys are the designer's starting point. */
const like = (declared: Declaration, control: Control, first: unknown): Control =>
  dictionary(Object.keys(isRecord(declared.default) ? declared.default : {}), control, first);

/** The controls of the custom options that do not declare `choices`. */
const CUSTOM: Record<string, (declared: Declaration) => Control> = {
  minWall: () => size(1, 3),
  minThickness: () =>
    dictionary(
      TERRAINS.filter((name) => name !== 'wall'),
      size(1, 3),
      { width: 2, height: 2 },
    ),
  gridRoom: () => size(3, 64),
  populate: () => populate,
  slotRules: () => slotRules,
  stream: () => stream,
  roomThemes: () => ticks(['defaults', ...Object.keys(builtInRoomThemes)], []),
  prefabs: () => ticks(['defaults', ...pieceNames()], undefined),
  include: () => ticks(pieceNames(), undefined),
  featureTerrains: () => names(),
  generators: () => list(part, { noun: 'part', first: { generator: 'maze' } }),
  sites: () => list(site, { noun: 'site', first: 'town' }),
  npcRoles: (declared) => like(declared, (slot) => text()({ ...slot, set: (role) => slot.set(role ?? '') }), ''),
  npcLines: (declared) => like(declared, lines, ['Good day.']),
  cast: () => dictionary(BUILDINGS, household, [{ name: 'Marta' }]),
  flow: () => () => html`<button class="small" @click=${() => store.change({ tab: 'flow' })}>Open the editor</button>`,
};

export function controlOf(name: string, declared: Declaration): Control {
  const { type, min = 0, max = 1, choices } = declared;
  switch (type) {
    case 'integer':
    case 'number':
      return orJson(isNumber, slider(min, max, type === 'integer'));
    case 'range':
      return orJson((value) => [value].flat().every(isNumber), range(min, max));
    case 'boolean':
      return orJson((value) => typeof value === 'boolean', tick);
    case 'choice':
      return select(choices!);
    case 'custom':
      if (Object.hasOwn(CUSTOM, name)) return CUSTOM[name](declared);
      if (choices) return declared.default === null ? select(choices, 'none') : ticks(choices, []);
      return (slot) => (Array.isArray(slot.value) ? names() : json)(slot);
  }
}
