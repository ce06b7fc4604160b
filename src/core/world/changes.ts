import { type Address, nameOf } from './plan';

const MESSAGES = {
  renamed: (floor, other) => `What was saved as ${other} is now ${floor}.`,
  orphaned: (floor) => `The plan no longer has ${floor}. It stays in the save.`,
  restored: (floor) => `The plan has ${floor} again.`,
  playerMoved: (floor, other) => `The player stood on ${other}, and is now on ${floor}.`,
  exitAdded: (floor, other) => `An exit to ${other} was added on ${floor}.`,
  exitRelinked: (floor, other) => `An exit on ${floor} now leads to ${other}.`,
  exitRemoved: (floor, other) => `The exit to ${other} was removed from ${floor}.`,
  exitUnlinked: (floor, other) => `An exit on ${floor} no longer leads to ${other}.`,
  noRoomForExit: (floor, other) => `There is no room on ${floor} for an exit to ${other}.`,
  wayDug: (floor) => `New ground on ${floor} shut in the start or an exit, so a way was dug.`,
} satisfies Record<string, (floor: string, other: string) => string>;

/** One change that was made to a save so that it fits the plan. The address is that of the floor where it happened. */
export interface WorldChange extends Address {
  readonly type: keyof typeof MESSAGES;
  /** Where the exit leads or led, where the player stood, or what the floor was saved as. */
  readonly other?: Address;
  /** A sentence that describes the change, for a log. */
  readonly message: string;
}

export type NoteChange = (type: WorldChange['type'], other?: Address) => void;

export function changeAt({ place, depth }: Address, type: WorldChange['type'], other?: Address): WorldChange {
  const message = MESSAGES[type](nameOf({ place, depth }), other ? nameOf(other) : '');
  return { type, place, depth, ...(other && { other: { place: other.place, depth: other.depth } }), message };
}
