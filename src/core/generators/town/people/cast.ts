import { check, copyData, type Entity } from '../../../kit';

/**
 * A daily schedule: where an NPC goes at each hour. Each value is `'work'`, `'bed'`, `'upstairs'` for a bed upstairs,
 * `'home'`, `'street'`, or the role of a building to visit.
 */
export type Timetable = Readonly<Record<number, string>>;

/** One of the game's own NPCs. Any field that is left out is generated, as it is for other NPCs. */
export interface CastMember {
  readonly name?: string;
  /** By default a building's first person has the role of its keeper, and the others are villagers. */
  readonly role?: string;
  /** Chooses the sprite: by default the role. */
  readonly variant?: string;
  readonly lines?: string | readonly string[];
  /** The role of the building that they work in. By default a building's first person works in that building. */
  readonly worksIn?: string;
  /** Their daily schedule, such as `{ 7: 'work', 19: 'inn', 22.5: 'bed' }`. */
  readonly day?: Timetable;
  /** The game's own JSON, which is added to the NPC's `data`. */
  readonly data?: Entity['data'];
}

export type Household = readonly CastMember[];

const MOST_IN_A_BUILDING = 20;

function parseText(value: unknown, name: string): void {
  if (typeof value !== 'string' || value === '') throw check.refusal(name, 'text', value);
}

function parseDay(day: unknown, name: string): void {
  const stops = Object.entries(check.record(day, name));
  const isHour = (key: string): boolean => key.trim() !== '' && Number(key) >= 0 && Number(key) < 24;
  if (stops.length === 0 || !stops.every(([hour]) => isHour(hour)))
    throw check.refusal(name, "keyed by hours from 0 to under 24, such as { 7: 'work', 22: 'bed' }", day);
  for (const [hour, where] of stops) parseText(where, `${name}.${hour}`);
}

function parseHousehold(people: unknown, name: string): Household {
  if (!Array.isArray(people) || people.length > MOST_IN_A_BUILDING)
    throw check.refusal(name, `a list of up to ${MOST_IN_A_BUILDING} people, or a list of such lists`, people);
  return Array.from(people, (member: CastMember, at) =>
    check.fields(member, `${name}[${at}]`, {
      ...{ name: parseText, role: parseText, variant: parseText, worksIn: parseText },
      lines: check.names,
      day: parseDay,
      data: (data, path) => copyData(check.record(data, path) as Entity['data'], `Option "${path}"`),
    }),
  );
}

/** Gives each role of building a list of households: one for each building of that role, in turn. */
export function parseCast(
  given: Readonly<Record<string, Household | readonly Household[]>>,
  name: string,
): Readonly<Record<string, readonly Household[]>> {
  const entries = Object.entries(check.record(given, name)).map(([role, value]) => {
    const households = Array.isArray(value) && Array.isArray(value[0]) ? value : [value];
    return [role, Array.from(households, (people) => parseHousehold(people, `${name}.${role}`))];
  });
  return Object.fromEntries(entries);
}
