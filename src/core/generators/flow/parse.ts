import { check, copyData, DungeonError, parsePrefab, type Prefab, quote, unknownName, listOf } from '../../kit';
import { parseShapes, type ShapeChoice } from '../shared/shapes-option';
import { checkFlow } from './check';
import { DOOR_OPTIONS, type Flow, type FlowLink, type FlowRoom, lengthsOf, MOST_ROOMS, rangeOf } from './flow';

export const SMALLEST_SIDE = 3;
export const LONGEST_SIDE = 64;
const LONGEST_CORRIDOR = 1000;
const MOST_WEIGHT = 1_000_000;
/** A planar graph has fewer than three links for each room. */
const MOST_LINKS = 3 * MOST_ROOMS;
const MOST_LINKS_A_ROOM = 100;

type Check = (value: unknown, name: string) => unknown;

const text: Check = (value, name) => {
  if (typeof value !== 'string' || value === '') throw check.refusal(name, 'text', value);
};
const side: Check = (value, name) => check.range(value, name, SMALLEST_SIDE, LONGEST_SIDE);

const ROOM_CHECKS: Record<keyof FlowRoom, Check> = {
  role: text,
  tags: check.names,
  data: check.record,
  size(value, name) {
    if (typeof value !== 'object' || Array.isArray(value)) return side(value, name);
    const sides = check.record(value, name, ['width', 'height']);
    for (const which of ['width', 'height']) side(sides[which], `${name}.${which}`);
  },
  shape: (value, name) => parseShapes(value as ShapeChoice, name),
  prefabs(value, name) {
    if (!Array.isArray(value) || value.length === 0)
      throw check.refusal(name, 'a list of prefabs, names or tags', value);
  },
  key: (value, name) => check.names(value, name).forEach((key) => text(key, name)),
  switch: text,
  optional: (value, name) => typeof value === 'boolean' || check.number(value, name, 0, 1),
  run: (value, name) => check.range(value, name, 0, MOST_ROOMS),
};

const LINK_CHECKS: Record<keyof NonNullable<FlowLink[2]>, Check> = {
  open: check.boolean,
  lock: text,
  switch: text,
  secret: check.boolean,
  oneWay: check.boolean,
  shortcut: check.boolean,
  corridor: check.boolean,
  length: (value, name) => check.range(value, name, 0, LONGEST_CORRIDOR),
};

/** Checks a flow, or a list of them, and returns a copy. */
export function parseFlows(given: Flow | readonly Flow[], name: string): Flow | readonly Flow[] {
  if (!Array.isArray(given)) return parseFlow(given as Flow, name);
  const flows = Array.from(given, (flow, index) => parseFlow(flow, `${name}[${index}]`));
  if (flows.some(({ weight = 1 }) => weight > 0)) return flows;
  throw check.refusal(name, 'a flow, or a list with one whose "weight" is above 0', given);
}

function parseFlow(given: Flow, name: string): Flow {
  check.record(given, name, ['rooms', 'links', 'weight']);
  const fail = (message: string): DungeonError => new DungeonError(`Option "${name}": ${message}`);
  const checkCount = (count: number): void => {
    if (count > MOST_ROOMS) throw fail(`it has up to ${count} rooms, and a flow may have at most ${MOST_ROOMS}.`);
  };
  const nodes = Object.keys(check.record(given.rooms, `${name}.rooms`));
  checkCount(nodes.length);
  const rooms = Object.fromEntries(nodes.map((node) => [node, parseRoom(given.rooms[node], `${name}.rooms.${node}`)]));
  checkCount(Object.values(rooms).reduce((count, { run = 1 }) => count + rangeOf(run)[1], 0));
  for (const role of ['start', 'goal']) {
    const holders = nodes.filter((node) => rooms[node].role === role);
    if (holders.length !== 1)
      throw fail(`just one room must have the role "${role}", but ${holders.map(quote).join(' and ') || 'none'} did.`);
    const { optional = false, run = 1 } = rooms[holders[0]];
    if (optional !== false || rangeOf(run)[0] === 0)
      throw fail(`the ${role}, ${quote(holders[0])}, cannot be left out.`);
  }

  if (!Array.isArray(given.links) || given.links.length > MOST_LINKS)
    throw check.refusal(`${name}.links`, `a list of up to ${MOST_LINKS} links such as ['hall', 'shop']`, given.links);
  const pairs = new Set<string>();
  const links = Array.from(given.links, (link: FlowLink, index) => {
    const parsed = parseLink(link, `${name}.links[${index}]`);
    const [from, to] = parsed;
    for (const node of [from, to])
      if (!Object.hasOwn(rooms, node)) throw unknownName('room', node, nodes, `${name}.links[${index}]`);
    if (from === to) throw fail(`${quote(from)} is linked to itself.`);
    if (pairs.size === pairs.add(JSON.stringify([from, to].sort())).size)
      throw fail(`${quote(from)} and ${quote(to)} are linked twice. One link works both ways.`);
    return parsed;
  });
  for (const node of links.length > MOST_LINKS_A_ROOM ? nodes : []) {
    const { length } = links.filter((link) => link.includes(node));
    if (length > MOST_LINKS_A_ROOM)
      throw fail(`${quote(node)} has ${length} links, and a room may have at most ${MOST_LINKS_A_ROOM}.`);
  }
  const flow: Flow = { rooms, links };
  if (given.weight !== undefined) flow.weight = check.number(given.weight, `${name}.weight`, 0, MOST_WEIGHT);
  const fault = checkFlow(flow);
  if (fault) throw fail(fault);
  return flow;
}

function parseRoom(given: FlowRoom, name: string): FlowRoom {
  const { prefabs, ...rest } = check.fields(given, name, ROOM_CHECKS);
  const room = copyData(rest as FlowRoom['data'] & object, `Option "${name}"`) as FlowRoom;
  if (!prefabs) return room;
  if (room.size !== undefined || listOf(room.shape).length > 0)
    throw new DungeonError(
      `Option "${name}" has "prefabs", which bring their own "size" and "shape"; leave those out.`,
    );
  // A string is a tag, or the name of a prefab in the option "prefabs".
  const parsePiece = (piece: unknown, index: number): Prefab | string =>
    typeof piece === 'string' ? piece : parsePrefab(piece, `${name}.prefabs[${index}]`);
  return { ...room, prefabs: Array.from(prefabs, parsePiece) };
}

function parseLink(given: FlowLink, name: string): FlowLink {
  if (!Array.isArray(given) || given.length > 3 || typeof given[0] !== 'string' || typeof given[1] !== 'string')
    throw check.refusal(
      name,
      "the keys of two rooms and any options, such as ['hall', 'vault', { lock: 'red' }]",
      given,
    );
  const [from, to, options] = given as FlowLink;
  if (options === undefined) return [from, to];
  check.fields(options, name, LINK_CHECKS);
  const about = `Option "${name}", from ${quote(from)} to ${quote(to)},`;
  const doors = DOOR_OPTIONS.filter((door) => options[door]);
  if (doors.length > 1)
    throw new DungeonError(`${about} is both "${doors[0]}" and "${doors[1]}". Put a room between two such links.`);
  const [least, most] = lengthsOf(options);
  if (least > most || (options.corridor === false && lengthsOf({ length: options.length })[0] > 0))
    throw new DungeonError(`${about} has a "length" that its "corridor" rules out.`);
  return [from, to, copyData(options as FlowRoom['data'] & object, `Option "${name}"`)];
}
