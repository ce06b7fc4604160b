import type { Cell, Flow, FlowLink, FlowLinkOptions, FlowRoom } from 'phaser-dungeon/core';
import { isRecord, listOf } from '../controls/basic';
import { without, type Work } from '../state/work';
import { arrange } from './arrange';

export const LOCK_NAMES = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'white', 'teal'];
export const DOOR_KINDS = ['open', 'lock', 'switch', 'secret', 'oneWay', 'shortcut'] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];

/** A flow, and where each of its rooms stands in the editor. Each edit below returns a new one. */
export interface Sketch extends Flow {
  readonly spots: Readonly<Record<string, Cell>>;
}

export const FIRST_FLOW: Flow = {
  rooms: { entry: { role: 'start' }, hall: { role: 'fight' }, study: { key: 'red' }, throne: { role: 'goal' } },
  links: [
    ['entry', 'hall'],
    ['hall', 'study'],
    ['hall', 'throne', { lock: 'red' }],
  ],
};

/** The work's flow, unless it has none that can be drawn. Rooms that nobody has placed are arranged. */
export function sketchOf({ generator, tuning, spots }: Work): Sketch | undefined {
  const flow = tuning.flow?.flow;
  if (generator !== 'flow' || !isRecord(flow) || !isRecord(flow.rooms) || !Array.isArray(flow.links)) return undefined;
  const isLink = (link: unknown): boolean => Array.isArray(link) && isRecord(link[2] ?? {});
  if (!Object.values(flow.rooms).every(isRecord) || !flow.links.every(isLink)) return undefined;
  const drawable = flow as unknown as Flow;
  const isPlaced = Object.keys(flow.rooms).every((node) => Object.hasOwn(spots, node));
  return { ...drawable, spots: isPlaced ? spots : arrange(drawable) };
}

export function withSketch(work: Work, { spots, ...flow }: Sketch): Work {
  return { ...work, generator: 'flow', spots, tuning: { ...work.tuning, flow: { ...work.tuning.flow, flow } } };
}

export const doorOf = ([, , options]: FlowLink): DoorKind | undefined => DOOR_KINDS.find((kind) => options?.[kind]);

export function indexOfLink({ links }: Flow, a: string, b: string): number {
  return links.findIndex(([from, to]) => (from === a && to === b) || (from === b && to === a));
}

export function freeName({ rooms }: Flow): string {
  for (let number = 1; ; number++) if (!Object.hasOwn(rooms, `room${number}`)) return `room${number}`;
}

/** There is one start and one goal, so a room that becomes either takes the role from the room that had it. */
export function withRoom(sketch: Sketch, node: string, room: FlowRoom, spot = sketch.spots[node]): Sketch {
  const isEnd = room.role === 'start' || room.role === 'goal';
  const others = Object.entries(sketch.rooms).map(([name, other]) => [
    name,
    isEnd && other.role === room.role ? without({ ...other }, 'role') : other,
  ]);
  return {
    ...sketch,
    rooms: { ...Object.fromEntries(others), [node]: room },
    spots: { ...sketch.spots, [node]: spot },
  };
}

export function withoutRoom(sketch: Sketch, node: string): Sketch {
  const links = sketch.links.filter(([from, to]) => from !== node && to !== node);
  return { ...sketch, rooms: without(sketch.rooms, node), links, spots: without(sketch.spots, node) };
}

export function withName(sketch: Sketch, node: string, name: string): Sketch {
  const rename = (key: string): string => (key === node ? name : key);
  const renameKeys = <Value>(fields: Readonly<Record<string, Value>>): Record<string, Value> =>
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [rename(key), value]));
  const links = sketch.links.map(([from, to, options]) => linkOf(rename(from), rename(to), options));
  return { ...sketch, rooms: renameKeys(sketch.rooms), links, spots: renameKeys(without(sketch.spots, name)) };
}

/** Adds a link, or replaces the one between the same rooms. */
export function withLink(sketch: Sketch, from: string, to: string, options?: FlowLinkOptions): Sketch {
  const links = [...sketch.links];
  const at = indexOfLink(sketch, from, to);
  links[at < 0 ? links.length : at] = linkOf(from, to, options);
  return { ...sketch, links };
}

export function withoutLink(sketch: Sketch, at: number): Sketch {
  return { ...sketch, links: sketch.links.filter((_, index) => index !== at) };
}

/** A new lock takes the name of a key that no door needs yet, or else a colour that is free. */
export function withDoor(sketch: Sketch, at: number, kind?: DoorKind): Sketch {
  const [from, to, options] = sketch.links[at];
  const keys = Object.values(sketch.rooms).flatMap(({ key }) => listOf(key) as string[]);
  const isFree = (name: string): boolean => sketch.links.every((link) => link[2]?.lock !== name);
  const lever = Object.values(sketch.rooms).find((room) => room.switch)?.switch;
  const names: FlowLinkOptions = { lock: [...keys, ...LOCK_NAMES].find(isFree) ?? 'red', switch: lever ?? 'lever' };
  const door = kind && { [kind]: names[kind] ?? true };
  return withLink(sketch, from, to, { ...without({ ...options }, ...DOOR_KINDS), ...door });
}

function linkOf(from: string, to: string, options: FlowLinkOptions = {}): FlowLink {
  return Object.keys(options).length > 0 ? [from, to, options] : [from, to];
}
