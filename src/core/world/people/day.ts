import { DungeonError, quote } from '../../base/errors';
import type { Entity, Stop } from '../../model/entity';

const HOURS = 24;

/** Any finite number is an hour, so that a game can count on through the days. */
export function checkHour(hour: unknown): number {
  if (Number.isFinite(hour)) return hour as number;
  throw new DungeonError(`The hour must be a number, such as 8 or 21.5, but got ${quote(hour)}.`);
}

/** Whether an entity is an NPC who keeps a day, and whom the game has not taken over. */
export function keepsDay({ kind, data }: Entity): boolean {
  return kind === 'npc' && !data.busy && Array.isArray(data.day) && Number.isInteger(data.day[0]?.x);
}

/** The stop that began last, today or else yesterday. */
export function stopAt({ data }: Entity, hour: number): Stop {
  const since = ({ from }: Stop): number => (((hour - from) % HOURS) + HOURS) % HOURS;
  return data.day!.reduce((latest, stop) => (since(stop) < since(latest) ? stop : latest));
}

/** Whether a stop is one very cell, as a post or a bed is, and not just somewhere to be near. */
export function isExact({ doing }: Pick<Stop, 'doing'>): boolean {
  return doing === 'work' || doing === 'sleep';
}
