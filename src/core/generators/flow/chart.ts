import { DungeonError, quote, type Random } from '../../kit';
import { doorOf, type Flow, type FlowLinkOptions, type FlowRoom, rangeOf } from './flow';

export interface ChartRoom extends FlowRoom {
  /** Its key in the flow, which the rooms of a run share. */
  readonly node: string;
}

/** `from` and `to` are indexes into the chart's rooms. */
export interface ChartLink extends FlowLinkOptions {
  readonly from: number;
  readonly to: number;
}

/** A flow with its random choices made: exactly the rooms and links that one floor has. */
export interface Chart {
  readonly rooms: readonly ChartRoom[];
  readonly links: readonly ChartLink[];
  readonly start: number;
  readonly goal: number;
}

type NamedLink = [from: string, to: string, options: FlowLinkOptions];

/** An error about a flow. */
export function flowError(message: string): DungeonError {
  return new DungeonError(`Option "flow": ${message}`);
}

export function nameOfLink({ rooms }: Chart, { from, to }: ChartLink): string {
  return `[${quote(rooms[from].node)}, ${quote(rooms[to].node)}]`;
}

/** Decides which optional rooms a floor has, and how long its runs are. */
export function rollChart(flow: Flow, random: Random): Chart {
  return chartOf(flow, (_, { optional, run = 1 }) =>
    optional === undefined || optional === false || random.chance(optional === true ? 0.5 : optional)
      ? random.int(...rangeOf(run))
      : 0,
  );
}

/** Makes the chart in which each room of the flow appears `countOf` times: 0 if it is left out, and more for a run. */
export function chartOf(flow: Flow, countOf: (node: string, room: FlowRoom) => number): Chart {
  let named = flow.links.map(([from, to, options = {}]): NamedLink => [from, to, options]);
  const rooms: ChartRoom[] = [];
  const links: ChartLink[] = [];
  const spans = new Map<string, [first: number, last: number]>();
  for (const [node, room] of Object.entries(flow.rooms)) {
    const count = countOf(node, room);
    if (count === 0) named = without(node, named);
    else spans.set(node, [rooms.length, rooms.length + count - 1]);
    for (let place = 0; place < count; place++) {
      const isLast = place === count - 1;
      const hasRole = room.role === 'start' ? place === 0 : room.role !== 'goal' || isLast;
      if (place > 0) links.push({ from: rooms.length - 1, to: rooms.length });
      rooms.push({
        ...room,
        node,
        role: hasRole ? room.role : undefined,
        ...(!isLast && { key: undefined, switch: undefined }),
      });
    }
  }
  const roomAt = (link: NamedLink, side: 0 | 1): number => {
    const node = link[side];
    const [first, last] = spans.get(node)!;
    const own = first === last ? [] : linksAt(node, named);
    // A run with exactly two links lies between them, even if both were written in the same direction.
    const isAlike = own.length === 2 && own.every((other) => other[side] === node);
    return (isAlike ? link === own[1] : side === 0) ? last : first;
  };
  for (const link of named) links.push({ ...link[2], from: roomAt(link, 0), to: roomAt(link, 1) });
  const [start, goal] = ['start', 'goal'].map((role) => rooms.findIndex((room) => room.role === role));
  return { rooms, links, start, goal };
}

function linksAt(node: string, links: readonly NamedLink[]): NamedLink[] {
  return links.filter(([from, to]) => from === node || to === node);
}

/** The links that remain when a room is left out. If it had just two they become one, which keeps the door of either. */
function without(node: string, links: readonly NamedLink[]): NamedLink[] {
  const own = linksAt(node, links);
  const rest = links.filter((link) => !own.includes(link));
  if (own.length !== 2) return rest;
  const isSpecial = ([, , options]: NamedLink): boolean => (doorOf(options) ?? 'open') !== 'open';
  const [kept, other] = isSpecial(own[1]) ? [own[1], own[0]] : own;
  const beyond = other[other[0] === node ? 1 : 0];
  const joined: NamedLink = kept[0] === node ? [beyond, kept[1], kept[2]] : [kept[0], beyond, kept[2]];
  if (linksAt(joined[0], linksAt(joined[1], rest)).length > 0) return rest;
  // Two special doors are not merged, so both are dropped. If that cuts the only route, `checkFlow` reports it.
  return isSpecial(other) ? rest : [...rest, joined];
}
