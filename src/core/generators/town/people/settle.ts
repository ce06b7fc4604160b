import {
  around,
  type Cell,
  copyData,
  type Draft,
  DungeonError,
  type Entity,
  quote,
  type Random,
  repeat,
  type Steps,
  type Values,
} from '../../../kit';
import { type BuildingSettings, keeperOf } from '../buildings';
import type { CastMember, Timetable } from './cast';
import { Gossip } from './gossip';
import { LINES, type peopleOptions } from './options';
import { House, type Spot, Streets } from './premises';

type Settings = Values<typeof peopleOptions> & BuildingSettings & { seed: string; buildingRoles: readonly string[] };

/** An NPC that has been placed in the town, and has no schedule yet. */
interface Person {
  readonly entity: Entity;
  readonly member: CastMember;
  home?: House;
  work?: Spot;
  bed?: Spot;
}

const LINES_EACH = 3;

/**
 * Spawns the NPCs of each building and of the streets, each with a home, a workplace, a daily schedule and dialogue.
 */
export function settlePeople(draft: Draft, settings: Settings): Steps {
  return new Settler(draft, settings).run();
}

class Settler {
  private readonly random: Random;
  private readonly streets: Streets;
  private readonly names: string[];
  private readonly houses: House[] = [];
  private readonly people: Person[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly settings: Settings,
  ) {
    this.random = draft.random.fork('people');
    this.streets = new Streets(draft, this.random);
    const cast = Object.values(settings.cast).flat(2);
    const unused = settings.npcNames.filter((name) => !cast.some((member) => member.name === name));
    this.names = this.random.shuffle(unused.length > 0 ? unused : [...settings.npcNames]);
  }

  *run(): Steps {
    const { draft, settings, houses, people } = this;
    const buildings = draft.rooms.filter(({ kind }) => kind === 'building');
    const props = draft.entities.filter(({ kind }) => kind === 'prop');
    yield* repeat(buildings.length, 2000, (at) => void houses.push(new House(draft, buildings[at], props, settings)));
    for (const [role, { length }] of Object.entries(settings.cast)) this.houseOf(role, length - 1);
    yield* repeat(houses.length, 1000, (at) => this.fill(houses[at]));
    yield* repeat(settings.strollers, 1000, (at) => this.addStroller(at));
    // People who live in a house get its beds first.
    for (const person of people)
      person.bed = person.home?.takeBed(Object.values(person.member.day ?? {}).includes('upstairs'));
    yield* repeat(people.length, 1000, (at) => this.planDay(people[at]));
    const gossip = new Gossip(
      draft,
      people.map(({ entity }) => entity),
    );
    yield* repeat(people.length, 1000, (at) => this.giveLines(people[at], gossip));
  }

  private houseOf(role: string, rank = 0): House {
    const alike = this.houses.filter((house) => house.role === role);
    if (alike[rank]) return alike[rank];
    const wanted = rank > 0 ? `${rank + 1} buildings` : 'a building';
    const roles = new Set(this.houses.map((house) => house.role));
    return this.refuse(
      `needs ${wanted} of the role ${quote(role)}. Add to "buildingRoles", or use these: ${[...roles].join(', ')}.`,
      rank === alike.length && (rank > 0 || this.settings.buildingRoles.includes(role)),
    );
  }

  /** The town is generated again only if a retry is likely to succeed, because a town is slow to generate. */
  private refuse(fault: string, isNearMiss: boolean): never {
    if (isNearMiss) this.draft.retry(`Option "cast" ${fault}`);
    throw new DungeonError(`Option "cast" ${fault}`);
  }

  private houseToVisit(role: string): House {
    return this.houses.find((house) => house.role === role && house.hasFreeSeat) ?? this.houseOf(role);
  }

  private fill(house: House): void {
    const { npcRoles, cast } = this.settings;
    const { role, room } = house;
    const keeper = Object.hasOwn(npcRoles, role) ? npcRoles[role] : keeperOf(role, this.settings);
    const own =
      Object.hasOwn(cast, role) && cast[role][this.houses.filter((each) => each.role === role).indexOf(house)];
    (own || (keeper ? [{}] : [])).forEach((member: CastMember, at) => {
      const post = at === 0 || member.worksIn === role ? house.posts.shift() : undefined;
      const spot = post ?? house.standingRoom();
      if (!spot && own) this.refuse(`has more people for ${quote(role)} than fit in it.`, at === own.length - 1);
      if (!spot) return;
      const person = this.add(member.role ?? ((at === 0 && keeper) || 'villager'), spot, member);
      const isKeeper = member.worksIn ? member.worksIn === role : at === 0 && role !== 'home';
      Object.assign(person.entity.data, { building: room.id }, isKeeper && { doing: 'work' });
      Object.assign(person, { home: house, work: isKeeper ? spot : undefined });
      house.size++;
    });
  }

  /** The first guards the gate. */
  private addStroller(index: number): void {
    const { draft, streets } = this;
    const spot = streets.takeSpot(index === 0 ? around(draft.start ?? draft, draft.passageWidth + 2) : undefined);
    if (!spot) draft.retry(`Option "strollers" is ${this.settings.strollers}, but only ${index} fit in this town.`);
    this.add(index === 0 ? 'guard' : 'villager', spot!, {}).work = index === 0 ? spot : undefined;
  }

  private add(role: string, { x, y }: Cell, member: CastMember): Person {
    const { names, people } = this;
    const data = { name: member.name ?? names[people.length % names.length], role, home: { x, y } };
    const entity = this.draft.add({ kind: 'npc', variant: member.variant ?? role, x, y, data });
    // No other level uses ids of this form, so the NPC can keep its id when it goes upstairs.
    const person = { entity: Object.assign(entity, { id: `p${people.length}` }), member };
    people.push(person);
    return person;
  }

  private planDay(person: Person): void {
    const { streets } = this;
    const { entity, member } = person;
    if (!person.bed) this.findLodging(person);
    const { home, bed } = person;
    const here = { x: entity.x, y: entity.y, ...(entity.data.building !== undefined && { building: home!.room.id }) };
    const work = person.work ?? this.findWork(member) ?? here;
    const stopAt = (where: string): Spot & { doing: string } => {
      if (where === 'upstairs') return stopAt('bed');
      if (where === 'work') return { doing: 'work', ...work };
      if (where === 'bed' && bed) return { doing: 'sleep', ...bed };
      if (where === 'street') return { doing: 'stroll', ...(streets.meetingPlace() ?? here) };
      const house = where === 'bed' || where === 'home' ? home : this.houseToVisit(where);
      return { doing: 'rest', ...(house?.seat() ?? here) };
    };
    const day = Object.entries(member.day ?? this.usualDay(person))
      .map(([from, where]) => ({ from: Number(from), ...stopAt(where) }))
      .sort((a, b) => a.from - b.from);
    const worksIn = work.building;
    Object.assign(entity.data, home && { livesIn: home.room.id }, worksIn && { worksIn }, { day });
  }

  /** Finds a bed, preferably in a home with few residents. A cast member with their own home or schedule is not moved. */
  private findLodging(person: Person): void {
    const { home, member } = person;
    if (home && (member.day || (home.isDwelling && Object.keys(member).length > 0))) return;
    // The inn's beds are for travellers, so they come last.
    const rank = ({ role, isDwelling, mayHaveBed, beds, size }: House): number =>
      (mayHaveBed ? 0 : 1000) + (role === 'inn' ? 3 : 0) + (beds.length > 0 ? 0 : isDwelling ? 3 : 6) + size;
    while (!person.bed) {
      const best = this.houses.reduce<House | undefined>((a, b) => (a && rank(a) <= rank(b) ? a : b), undefined);
      const isLast = !best?.mayHaveBed;
      person.bed = best?.takeBed(false);
      if (best && (person.bed || (isLast && !home))) (person.home = best).size++;
      if (isLast) return;
    }
  }

  private findWork({ worksIn }: CastMember): Spot | undefined {
    const { houses, streets, random } = this;
    if (worksIn) {
      const house = this.houseOf(worksIn);
      const spot = house.posts.shift() ?? house.standingRoom() ?? house.seat();
      this.draft.keepClear(around(spot, 0));
      return spot;
    }
    const hiring = houses.filter(({ role, posts }) => role !== 'home' && posts.length > 0);
    const indoors = (): Spot | undefined => (hiring.length > 0 ? random.pick(hiring).posts.shift() : undefined);
    return (random.chance(0.4) ? indoors() : undefined) ?? streets.takeWork() ?? indoors();
  }

  /** Each person's times are shifted a little at random, so that the whole town does not move at once. */
  private usualDay({ entity, work }: Person): Timetable {
    const { random, houses } = this;
    const about = (hour: number): number => hour + random.int(0, 3) / 4;
    const { role } = entity.data;
    if (work && (role === 'innkeeper' || role === 'guard')) return { 6: 'work', 22.75: 'bed' };
    const inn = houses.find(({ role, hasFreeSeat }) => (role === 'inn' || role === 'tavern') && hasFreeSeat);
    const evening = inn && random.chance(0.5) ? inn.role : 'home';
    // Keepers stay at their posts all day, and the others have an errand.
    const errand = random.int(9, 14);
    const noon = work ? {} : { [about(errand)]: 'street', [about(errand + 2)]: 'work' };
    return {
      [about(7)]: 'work',
      ...noon,
      [about(work ? 18 : 17.5)]: 'street',
      [about(19)]: evening,
      [about(21.5)]: 'bed',
    };
  }

  private giveLines({ entity, member }: Person, gossip: Gossip): void {
    const { npcLines } = this.settings;
    const { random } = this;
    const role = Object.hasOwn(npcLines, entity.data.role!) ? entity.data.role! : 'villager';
    const all = npcLines[role];
    // Villagers are many, so each has only some of their lines.
    const isSampled = entity.data.role === 'villager' && all.length > LINES_EACH;
    const usual = isSampled ? random.shuffle([...all]).slice(0, LINES_EACH) : all;
    const isBuiltIn = String(all) === String(LINES[role]);
    gossip.teach(
      entity,
      member.lines ? [member.lines].flat() : [...usual, ...(isBuiltIn ? gossip.invent(entity, random) : [])],
    );
    if (member.data) Object.assign(entity.data, copyData(member.data, 'Option "cast"'));
  }
}
