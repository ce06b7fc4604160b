import type { DungeonPlugin, World } from 'phaser-dungeon';
import { progressOf } from './quest';

const FIRST_HOUR = 9;
/** Time passes as the hero walks, so a game that is left open stays as it was. */
const HOURS_A_STEP = 1 / 25;
const DARKEST = { outdoors: 0.4, indoors: 0.65 };
const [SUNRISE, SUNSET] = [6, 19];
/** How many hours it takes to get dark, or light. */
const TWILIGHT = 3;

const hoursOf = (world: World): number => progressOf(world).hours ?? FIRST_HOUR;

export const dayOf = (world: World): number => 1 + Math.floor(hoursOf(world) / 24);

/** Such as "Day 2, 07:30". */
export function timeOf(world: World): string {
  const minutes = 10 * Math.floor((hoursOf(world) % 24) * 6);
  const digits = (count: number): string => String(count).padStart(2, '0');
  return `Day ${dayOf(world)}, ${digits(Math.floor(minutes / 60))}:${digits(minutes % 60)}`;
}

export function passTime(dungeon: DungeonPlugin): void {
  progressOf(dungeon.world!).hours = hoursOf(dungeon.world!) + HOURS_A_STEP;
  showHour(dungeon);
}

/** Sends people about their day, and lights the stage to match. The crypt has no daylight to set. */
export function showHour(dungeon: DungeonPlugin): void {
  const world = dungeon.world!;
  const hour = hoursOf(world) % 24;
  dungeon.setHour(hour);
  const { light } = dungeon.stage!;
  if (!light) return;
  const sun = Math.max(0, Math.min(1, 0.5 + Math.min(hour - SUNRISE, SUNSET - hour) / TWILIGHT));
  const darkest = world.townOf(world.position!.place) ? DARKEST.indoors : DARKEST.outdoors;
  light.ambient = darkest + (1 - darkest) * sun;
}
