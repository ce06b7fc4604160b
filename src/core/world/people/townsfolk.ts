import { type Cell, stepsBetween } from '../../base/geometry';
import type { Entity, Stop } from '../../model/entity';
import type { Level } from '../../model/level';
import { isStoreyStairs } from '../exit-links';
import { isExact, keepsDay, stopAt } from './day';
import { Spots } from './spots';

type Hidden = NonNullable<Entity['data']['beyond']>[number];

/** A person who has wandered no farther than this from where they stopped still counts as being at their stop. */
const LEEWAY = 3;

/**
 * The people of a town, as seen from the level that the player is on: the ground floor, or a storey of a building.
 * People on another storey are stored in the data of the building's stairs, so no storey has to be generated for them.
 */
export class Townsfolk {
  constructor(
    readonly level: Level,
    private readonly town: Level = level,
    private readonly building?: string,
    private readonly storey = 0,
  ) {}

  /** The NPCs on this level that have a daily schedule. */
  get present(): Entity[] {
    return this.level.entities.filter(keepsDay);
  }

  /** Teleports everyone to where they should be at an hour. */
  place(hour: number, players: readonly Cell[]): void {
    const { level } = this;
    const spots = new Spots(level, players);
    for (const [person] of this.findComing(hour)) this.bring(person, person);
    const astray = this.present.filter((person) => !this.isSettled(person, stopAt(person, hour), spots));
    for (const person of astray) level.update(person, { doing: 'walk' });
    const staying = astray.filter((person) => {
      const stop = stopAt(person, hour);
      return this.isHere(stop) || !this.sendAway(person, stop);
    });
    // The second round is for those whose cell was held by someone who had yet to leave it.
    for (let round = 0; round < 2; round++) {
      for (const person of staying) {
        const stop = stopAt(person, hour);
        if (round > 0 && !(isExact(stop) && this.isHere(stop) && spots.isFree(person, stop))) continue;
        level.move(person, spots.findFor(person, this.isHere(stop) ? stop : { ...stop, doing: 'rest' }));
        this.settle(person, stop);
      }
    }
  }

  /** Takes everyone off a storey that the player is leaving. */
  leave(): void {
    if (this.storey !== 0) for (const person of this.present) this.sendAway(person);
  }

  /** Brings in the people who are due on this level, by its stairs, one at a time on each flight. */
  admit(hour: number, spots: Spots): void {
    for (const [person, stairs] of this.findComing(hour))
      if (!spots.isTaken(person, stairs)) this.bring(person, stairs);
  }

  isHere({ storey = 0, building }: Stop): boolean {
    return storey === this.storey && (storey === 0 || building === this.building);
  }

  /** Whether a person is at a stop, or as near to it as they can be. */
  isSettled(person: Entity, stop: Stop, spots: Spots): boolean {
    const { doing, home = person, near } = person.data;
    if (!this.isHere(stop) || doing !== stop.doing) return false;
    if (stepsBetween(person, stop) === 0) return true;
    return (
      String(near) === String([stop.x, stop.y]) && stepsBetween(person, home) <= LEEWAY && !spots.isFree(person, stop)
    );
  }

  /** Notes that a person has come to a stop, or as near to it as there is room. */
  settle(person: Entity, stop: Stop): void {
    const doing = this.isHere(stop) ? stop.doing : 'rest';
    this.level.update(person, { doing, home: { x: person.x, y: person.y }, near: [stop.x, stop.y] });
  }

  /** The stairs of this level that lead towards a stop on another. */
  stairsToward({ storey = 0, building }: Pick<Stop, 'storey' | 'building'>): Entity | undefined {
    const isOwn = this.storey === 0 || building === this.building;
    return stairsOf(this.level, this.building ?? building, this.storey, isOwn ? storey : 0);
  }

  /** Moves a person to another storey, out of sight. Returns false if the town has no stairs for that. */
  sendAway(person: Entity, stop?: Stop): boolean {
    const { town, level, storey } = this;
    const stairs = storey === 0 ? this.stairsToward(stop!) : stairsOf(town, this.building, 0, storey);
    if (!stairs) return false;
    level.remove(person);
    // Each level numbers its own entities.
    if (/^e\d+$/.test(person.id)) Object.assign(person, { id: `${person.id} of ${this.building ?? 'town'} ${storey}` });
    town.update(stairs, { beyond: [...(stairs.data.beyond ?? []), person as Hidden] });
    return true;
  }

  /** Those who are elsewhere and must come to this level, or cross it, each with the stairs that they come by. */
  private findComing(hour: number): [person: Entity, stairs: Entity][] {
    const { town, storey } = this;
    const hidden = town.exits.flatMap((stairs) =>
      (stairs.data.beyond ?? []).map((person): [Entity, Entity] => [person, stairs]),
    );
    if (storey === 0) {
      return hidden.filter(([person, stairs]) => {
        const stop = keepsDay(person) && stopAt(person, hour);
        return !stop || !stop.storey || stop.building !== stairs.data.building;
      });
    }
    const stairs = this.stairsToward({});
    return [...hidden.map(([person]) => person), ...town.entities]
      .filter((person) => stairs && keepsDay(person) && this.isHere(stopAt(person, hour)))
      .map((person) => [person, stairs!]);
  }

  private bring(person: Entity, { x, y }: Cell): void {
    const { town } = this;
    const stairs = town.exits.find(({ data }) => data.beyond?.includes(person));
    if (stairs) town.update(stairs, { beyond: stairs.data.beyond!.filter((other) => other !== person) });
    else town.remove(person);
    person.data.doing = 'walk';
    this.level.readmit(Object.assign(person, { x, y }));
  }
}

/** The flight in a building that leads from one storey towards another. */
function stairsOf(level: Level, building: string | undefined, from: number, to: number): Entity | undefined {
  return level.exits.find(
    (exit) =>
      isStoreyStairs(exit) &&
      exit.data.building === building &&
      ((exit.data.storey as number) - from) * (to - from) > 0,
  );
}
