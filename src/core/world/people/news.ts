import { centreOf } from '../../base/geometry';
import { compassPoint, fillBlanks, hasBlanks, quarterOf, type Question } from '../../kit/speech';
import type { Level } from '../../model/level';
import { exitTo } from '../exit-links';
import type { Floors } from '../floors';
import type { Address, PlannedPlace } from '../plan';

/** Fills the blanks that a new level's people have left for the world: those that ask about other places. */
export function tellOfWorld(floors: Floors, address: Address, level: Level): void {
  let news: News | undefined;
  for (const { kind, data } of level.entities) {
    const script =
      kind === 'npc' && (data.script ?? (Array.isArray(data.lines) && data.lines.some(isUnfilled) && data.lines));
    if (!Array.isArray(script) || !script.some(isUnfilled)) continue;
    const { answer } = (news ??= new News(floors, address, level));
    data.lines = script.map((line) => fillBlanks(String(line), answer)).filter((line) => !hasBlanks(line));
    delete data.script;
  }
}

function isUnfilled(line: unknown): boolean {
  return typeof line === 'string' && hasBlanks(line);
}

/** What the people of one floor know of the world. */
class News {
  /** The places on the way to each place, which is the last of them. The nearest come first. */
  private readonly ways = new Map<PlannedPlace, PlannedPlace[]>();
  private readonly here: PlannedPlace;

  constructor(
    private readonly floors: Floors,
    address: Address,
    private readonly level: Level,
  ) {
    this.here = floors.atlas.check(address);
    for (const [place, way] of this.ways.set(this.here, []))
      for (const next of [...place.below, ...place.above])
        if (!this.ways.has(next)) this.ways.set(next, [...way, next]);
  }

  readonly answer = (question: Question, subject: string): string | undefined => {
    const place = this.find(subject);
    if (place) return question === 'name of' ? place.title : this.wayTo(place);
    const [, role, town] = /^(.+?) in (.+)$/s.exec(subject) ?? [];
    const home = role === undefined ? undefined : this.find(town);
    const { entities, exits } = home ? this.levelOf(home) : { entities: [], exits: [] };
    const people = [...entities, ...exits.flatMap(({ data }) => data.beyond ?? [])];
    const person = people.find(({ kind, data }) => kind === 'npc' && data.role === role);
    return person && (question === 'name of' ? person.data.name : this.wayTo(home!));
  };

  private find(subject: string): PlannedPlace | undefined {
    const { atlas } = this.floors;
    const isKind = (place: PlannedPlace): boolean =>
      place !== this.here &&
      !place.storeys &&
      { gate: 'town', stairs: 'dungeon', roads: '' }[this.entranceOf(place)] === subject;
    if (subject === 'here') return this.here;
    return (
      atlas.places.get(subject) ??
      (['town', 'dungeon'].includes(subject) ? [...this.ways.keys()].find(isKind) : undefined)
    );
  }

  /** Words that can follow "It is". */
  private wayTo(goal: PlannedPlace): string | undefined {
    const { level, here } = this;
    const way = this.ways.get(goal) ?? [];
    const [first, second] = way;
    const exit = first && exitTo(level, first.name);
    if (!exit) return undefined;
    const isByLand = second && this.entranceOf(first) === 'roads';
    const last = isByLand || first.storeys ? second : first;
    const beyond = last && last !== goal ? `beyond ${last.title}, ` : '';
    if (first.storeys) return `${beyond}down through ${first.title}`;
    if (isByLand) {
      const [from, to] = [here, second].map(({ name }) => exitTo(this.levelOf(first), name));
      return from && to && `${beyond}${compassPoint(from, to)} of here, by the road`;
    }
    if (exit.variant === 'gate') return `${beyond}out by the ${compassPoint(centreOf(level.bounds), exit)} gate`;
    const how = { up: 'up the stairs', down: 'down the stairs' }[exit.variant] ?? 'by the way out';
    return `${beyond}${how}${this.entranceOf(here) === 'gate' ? ` ${quarterOf(level, exit)}` : ''}`;
  }

  private levelOf(place: PlannedPlace): Level {
    return place === this.here ? this.level : this.floors.peek({ place: place.name, depth: 1 });
  }

  private entranceOf({ name }: PlannedPlace): 'gate' | 'stairs' | 'roads' {
    return this.floors.atlas.withBlueprint({ place: name, depth: 1 }, ({ entrance }) => entrance);
  }
}
