import type { Flow } from 'phaser-dungeon/core';
import { indexOfLink } from './edits';

/** The rooms, and the places in `links`, that are to blame. */
export interface Faults {
  readonly rooms: ReadonlySet<string>;
  readonly links: ReadonlySet<number>;
}

const LINK = /\["([^"]*)", "([^"]*)"\]/g;
/** Names that are not of a room at fault: a key's, a switch's, a role's, an option's, and the ends of a way. */
const BYSTANDER = /\b(key|switch|role|Option|reached from|no way to) "[^"]*"/g;

/** The generator's errors name the rooms and links that they are about. */
export function faultsIn(flow: Flow, error: string): Faults {
  const links = [
    ...Array.from(error.matchAll(LINK), ([, from, to]) => indexOfLink(flow, from, to)),
    ...Array.from(error.matchAll(/flow\.links\[(\d+)\]/g), ([, at]) => Number(at)),
  ];
  const rest = error.replace(LINK, '').replace(BYSTANDER, '');
  const isNamed = (node: string): boolean =>
    rest.includes(`"${node}"`) || ['.', '"'].some((end) => error.includes(`flow.rooms.${node}${end}`));
  return { rooms: new Set(Object.keys(flow.rooms).filter(isNamed)), links: new Set(links) };
}
