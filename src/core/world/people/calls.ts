import { DungeonError, quote } from '../../base/errors';
import { type Cell, checkCell } from '../../base/geometry';
import { Level } from '../../model/level';
import { World } from '../world';
import { checkHour } from './day';
import { Errands } from './errands';
import { Spots } from './spots';
import { Townsfolk } from './townsfolk';

type Arguments = [world: World] | [level: Level, hour: number, players?: Cell | readonly Cell[]];

/**
 * Teleports every NPC to where its schedule puts it: on the player's floor of a world, or on a level at a given hour.
 */
export function placePeople(world: World): void;
export function placePeople(level: Level, hour: number, players?: Cell | readonly Cell[]): void;
export function placePeople(...given: Arguments): void {
  const { folk, hour, players } = read('placePeople', given);
  if (hour !== undefined) folk?.place(hour, players);
}

/**
 * For turn-based games: moves each NPC one step towards where its schedule puts it. Returns whether any NPC is still
 * walking.
 */
export function stepPeople(world: World): boolean;
export function stepPeople(level: Level, hour: number, players?: Cell | readonly Cell[]): boolean;
export function stepPeople(...given: Arguments): boolean {
  const { folk, hour, players } = read('stepPeople', given);
  if (!folk || hour === undefined) return false;
  const spots = new Spots(folk.level, players);
  const errands = new Errands(folk, hour, players, spots);
  for (const person of folk.present) {
    // A listener may have removed them.
    const cell = folk.level.entity(person.id) && errands.nextStep(person).at(-1);
    if (!cell) continue;
    folk.level.move(person, cell);
    errands.endStep(person);
  }
  folk.admit(hour, spots);
  errands.shutDoors();
  return folk.present.some(({ data }) => data.doing === 'walk');
}

function read(
  caller: string,
  [where, hour, given = []]: Arguments,
): { folk?: Townsfolk; hour?: number; players: Cell[] } {
  if (where instanceof World)
    return { folk: where.townsfolk, hour: where.hour, players: [where.position ?? []].flat() };
  if (!(where instanceof Level)) throw new DungeonError(`${caller} needs a world or a level, but got ${quote(where)}.`);
  const players = [given].flat();
  for (const cell of players) checkCell(cell, caller);
  return { folk: new Townsfolk(where), hour: checkHour(hour), players };
}
