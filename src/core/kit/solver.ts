import type { Opener } from '../model/door';

/** A way through a door, from one area to another. A door that works both ways has two. */
export interface Passage<Door> {
  readonly door: Door;
  readonly from: number;
  readonly to: number;
  /**
   * What opens the door from this side. `'barred'` means that it can be passed only once it has been opened from the
   * other side.
   */
  readonly opener: Opener | 'barred';
  /** The name of the key or the switch. */
  readonly needs?: string;
}

/** A key or a switch, which can be reached from any of its areas. */
export interface Prize {
  readonly opener: 'key' | 'switch';
  readonly name?: string;
  readonly areas: readonly number[];
}

/** A level as numbered areas, inside each of which a player walks freely. */
export interface Puzzle<Door> {
  readonly start: number;
  readonly passages: readonly Passage<Door>[];
  readonly prizes: readonly Prize[];
}

/** Where one order of play ends, when nothing more can be opened. */
export interface Outcome<Door> {
  readonly reached: ReadonlySet<number>;
  readonly opened: ReadonlySet<Door>;
  /** The doors that led to a new area when they were opened. The others only joined what had been reached already. */
  readonly leading: ReadonlySet<Door>;
}

/** Past this many orders of spending keys, no more are tried. */
const MOST_ORDERS = 2000;

/**
 * Plays a puzzle, opening everything that can be opened. Where a key could be spent on either of two doors it tries
 * both, so there is an outcome for each. Secret doors, and doors for which the level has no key or switch, are opened
 * only when nothing else is left, since the player must search for them or the game must open them.
 */
export function playPuzzle<Door>({ start, passages, prizes }: Puzzle<Door>): Outcome<Door>[] {
  const outcomes: Outcome<Door>[] = [];
  const doors = [...new Set(passages.map(({ door }) => door))];
  const tried = new Set<string>();
  // The passages that one name opens share a list of its prizes and of the doors that spend them.
  const needOf = new Map<Passage<Door>, { prizes: Prize[]; doors: Door[] }>();
  const byName = new Map<string, { prizes: Prize[]; doors: Door[] }>();
  for (const passage of passages) {
    const { opener, needs, door } = passage;
    const name = `${opener}/${needs}`;
    const need = byName.get(name) ?? {
      prizes: prizes.filter((prize) => prize.opener === opener && prize.name === needs),
      doors: [],
    };
    if (!need.doors.includes(door)) need.doors.push(door);
    byName.set(name, need);
    needOf.set(passage, need);
  }
  const prizesFor = (passage: Passage<Door>): Prize[] => needOf.get(passage)!.prizes;
  const sharing = (passage: Passage<Door>): Door[] => needOf.get(passage)!.doors;

  const play = (opened: Set<Door>, leading: Set<Door>): void => {
    for (;;) {
      const reached = spread(
        [start],
        passages.filter(({ door }) => opened.has(door)),
      );
      const shut = passages.filter(
        ({ door, from, opener }) => !opened.has(door) && reached.has(from) && opener !== 'barred',
      );
      const held = (passage: Passage<Door>): number =>
        prizesFor(passage).filter(({ areas }) => areas.some((area) => reached.has(area))).length;
      const isFree = (passage: Passage<Door>): boolean =>
        passage.opener === 'touch' || held(passage) >= (passage.opener === 'key' ? sharing(passage).length : 1);
      const open = (chosen: Passage<Door>[], into: Set<Door>, leads: Set<Door>): void => {
        for (const { door, to } of chosen) for (const set of reached.has(to) ? [into] : [into, leads]) set.add(door);
      };
      const free = shut.filter(isFree);
      const choices = shut.filter(
        (passage) =>
          passage.opener === 'key' && held(passage) > sharing(passage).filter((door) => opened.has(door)).length,
      );
      const next =
        free.length > 0 || choices.length > 0 ? free : shut.filter((passage) => prizesFor(passage).length === 0);
      open(next, opened, leading);
      if (next.length > 0) continue;
      if (choices.length === 0) outcomes.push({ reached, opened, leading });
      for (const choice of choices) {
        const [into, leads] = [new Set(opened), new Set(leading)];
        open([choice], into, leads);
        const order = doors.map((door) => Number(into.has(door))).join('');
        if (!tried.has(order) && (outcomes.length === 0 || tried.size < MOST_ORDERS) && tried.add(order))
          play(into, leads);
      }
      return;
    }
  };
  play(new Set(), new Set());
  return outcomes;
}

/** The areas that some passages lead to from these, themselves included. */
export function spread(
  areas: readonly number[],
  passages: readonly Pick<Passage<unknown>, 'from' | 'to'>[],
): Set<number> {
  const onward = new Map<number, number[]>();
  for (const { from, to } of passages) if (!onward.get(from)?.push(to)) onward.set(from, [to]);
  const reached = new Set(areas);
  for (const area of reached) for (const next of onward.get(area) ?? []) reached.add(next);
  return reached;
}
