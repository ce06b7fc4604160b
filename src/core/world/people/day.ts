import { DungeonError, quote } from '../../base/errors';
import type { Entity, Stop } from '../../model/entity';

const HOURS = 24;

/** Any finite number is an hour, so that a game can count on through the days. */
export function checkHour(hour: unknown): number {
  if (Number.isFinite(hour)) return hour as number;
  throw new DungeonError(`The hour must be a number, such as 8 or 21.5, but got ${quote(hour)}.`);
}

/** Whether an entity is an NPC that has a daily schedule, and that the game has not taken control of. */
export function keepsDay({ kind, data }: Entity): boolean {
  return kind === 'npc' && !data.busy && Array.isArray(data.day) && Number.isInteger(data.day[0]?.x);
}

/** The current stop of a schedule: the one that began most recently, today or else yesterday. */
export function stopAt({ data }: Entity, hour: number): Stop {
  const since = ({ from }: Stop): number => (((hour - from) % HOURS) + HOURS) % HOURS;
  return data.day!.reduce((latest, stop) => (since(stop) < since(latest) ? stop : latest));
}

/** Whether a stop is one exact cell, such as a work post or a bed, and not just somewhere to be near. */
export function isExact({ doing }: Pick<Stop, 'doing'>): boolean {
  return doing === 'work' || doing === 'sleep';
}
