import { html, type TemplateResult } from 'lit-html';
import type { FlowLinkOptions, FlowRoom } from 'phaser-dungeon/core';
import { json, menu, names, number, oneOrMore, orJson, range, row, select, text, tick, ticks } from '../controls/basic';
import { record } from '../controls/compound';
import { pieceNames } from '../controls/option-controls';
import { ROLES } from '../controls/spawning';
import { generators, without } from '../state/work';
import {
  DOOR_KINDS,
  doorOf,
  type DoorKind,
  indexOfLink,
  LOCK_NAMES,
  type Sketch,
  withDoor,
  withLink,
  withName,
  withRoom,
} from './edits';
import type { Selection } from './graph';

/** Makes an edit, and may move the selection. */
export type Apply = (sketch: Sketch, selection?: Selection) => void;

const isRange = (value: unknown): boolean => [value].flat().every((end) => typeof end === 'number');

const DOOR_NAMES: Record<DoorKind, string> = {
  open: 'arch with no door',
  lock: 'locked door',
  switch: 'gate with a switch',
  secret: 'secret door',
  oneWay: 'one-way door',
  shortcut: 'shortcut',
};

export function roomInspector(sketch: Sketch, node: string, ownRooms: string[], apply: Apply): TemplateResult {
  const nodes = Object.keys(sketch.rooms);
  const shapes = generators.get('flow')!.options.shapes.choices ?? [];
  const fields = record({
    role: { control: text(ROLES), about: "One room is the 'start' and one the 'goal'. Any other role is the game's." },
    key: { control: oneOrMore(LOCK_NAMES), about: 'The keys that lie here. Each opens one lock of its name.' },
    switch: { control: text(), first: 'lever', about: 'A switch that opens every gate of its name.' },
    size: { control: orJson(isRange, range(3, 64)), first: [9, 13], excludes: ['prefabs'], about: 'In cells.' },
    shape: { control: ticks(shapes, undefined), first: ['round'], excludes: ['prefabs'] },
    prefabs: {
      control: names([...ownRooms, ...pieceNames()]),
      first: [ownRooms[0] ?? 'arena'],
      excludes: ['size', 'shape'],
      about: 'The names or tags of rooms to pick from: built-in ones, or those of your files.',
    },
    tags: { control: names(), first: [], about: 'For your code and for spawn rules.' },
    optional: { control: number(0, 1, 'any', '0.5'), first: 0.5, about: 'The chance that it is there.' },
    run: { control: range(0, 500), first: [2, 3], about: 'Makes it a row of so many rooms.' },
    data: { control: json, first: {}, about: "The game's own JSON." },
  });
  const rename = (name: unknown): void => {
    if (typeof name === 'string' && !nodes.includes(name)) apply(withName(sketch, node, name), name);
  };
  const set = (room: unknown): void => apply(withRoom(sketch, node, room as FlowRoom));
  const unlinked = nodes.filter((other) => other !== node && indexOfLink(sketch, node, other) < 0);
  return html`${row('name', text()({ label: 'room name', value: node, set: rename }), 'No two rooms share a name.')}
  ${fields({ label: 'room', value: sketch.rooms[node], set })}
  ${menu('Link to…', 'Link to', unlinked, (to) => apply(withLink(sketch, node, to), sketch.links.length))}`;
}

export function linkInspector(sketch: Sketch, at: number, apply: Apply): TemplateResult {
  const link = sketch.links[at];
  const [from, to, options = {}] = link;
  const door = doorOf(link);
  const setOptions = (next: unknown): void => apply(withLink(sketch, from, to, next as FlowLinkOptions));
  const kind = select(
    Object.values(DOOR_NAMES),
    'plain door',
  )({
    label: 'door',
    value: door && DOOR_NAMES[door],
    set: (name) =>
      apply(
        withDoor(
          sketch,
          at,
          DOOR_KINDS.find((each) => DOOR_NAMES[each] === name),
        ),
      ),
  });
  const opener = (field: 'lock' | 'switch', thing: 'key' | 'switch'): TemplateResult[] => {
    const name = options[field];
    const holder = Object.keys(sketch.rooms).find((node) => [sketch.rooms[node][thing]].flat().includes(name));
    const set = (typed: unknown): unknown => typed && setOptions({ ...options, [field]: typed });
    const put = (node: unknown): void => apply(withThingIn(sketch, thing, name!, holder, node as string | undefined));
    return [
      row(thing, text(field === 'lock' ? LOCK_NAMES : [])({ label: `${thing} name`, value: name, set })),
      row('found in', select(Object.keys(sketch.rooms), 'no room')({ label: 'found in', value: holder, set: put })),
    ];
  };
  const fields = record({
    corridor: { control: tick, first: true, about: 'A corridor, or else wall to wall.' },
    length: { control: range(0, 1000), first: [4, 12], about: 'The cells of corridor between the two rooms.' },
  });
  const doorOptions = door && { [door]: options[door] };
  return html`${row('link', [
    html`<b>${from} → ${to}</b>`,
    html`<button class="small" @click=${() => apply(withLink(sketch, to, from, options))}>Reverse</button>`,
  ])}
  ${row('door', kind)} ${door === 'lock' ? opener(door, 'key') : door === 'switch' ? opener(door, door) : ''}
  ${fields({
    label: 'link',
    value: without({ ...options }, ...DOOR_KINDS),
    set: (next) => setOptions({ ...doorOptions, ...(next as object) }),
  })}`;
}

/** Moves a key or a switch from one room to another. */
function withThingIn(sketch: Sketch, thing: 'key' | 'switch', name: string, from?: string, to?: string): Sketch {
  const change = (before: Sketch, node: string, edit: (held: string[]) => string[]): Sketch => {
    const room = before.rooms[node];
    const held = edit([room[thing] ?? []].flat());
    const value = thing === 'key' && held.length > 1 ? held : held.at(-1);
    return withRoom(before, node, value ? { ...room, [thing]: value } : without({ ...room }, thing));
  };
  const emptied = from ? change(sketch, from, (held) => held.filter((other) => other !== name)) : sketch;
  return to ? change(emptied, to, (held) => [...held, name]) : emptied;
}
