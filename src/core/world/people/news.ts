import { centreOf } from '../../base/geometry';
import { Random } from '../../base/random';
import { compassPoint, fillBlanks, hasBlanks, quarterOf, type Question } from '../../kit/speech';
import type { Entity } from '../../model/entity';
import type { Level } from '../../model/level';
import type { Atlas } from '../atlas';
import { exitTo } from '../exit-links';
import type { Floors } from '../floors';
import type { Address, PlannedPlace } from '../plan';

/** Fills in the dialogue placeholders of a new level that refer to other places in the world. */
export function tellOfWorld(floors: Floors, address: Address, level: Level): void {
  let news: News | undefined;
  for (const { kind, data } of level.entities) {
    const script =
      kind === 'npc' &&
      (data.unfilledLines ?? (Array.isArray(data.lines) && data.lines.some(isUnfilled) && data.lines));
    if (!Array.isArray(script) || !script.some(isUnfilled)) continue;
    const { fill, edition } = (news ??= new News(floors, address, level));
    const said = script.map((line): Said => [String(line), fill(String(line))]);
    data.lines = said.flatMap(([, text]) => text ?? []);
    delete data.unfilledLines;
    const told = said.filter(([line, text]) => text !== null && text !== line);
    if (told.length > 0) data.filledLines = { edition, told };
  }
}

/**
 * Fills in a level's dialogue about other places again, if the plan has changed since the last time. `home` is the
 * floor that they belong to. Lines that the game has put in or taken out are left as they are.
 */
export function retell(floors: Floors, home: Address, level: Level): void {
  let news: News | undefined;
  for (const { data } of peopleOf(level)) {
    const { edition, told } = (data.filledLines ?? {}) as { edition?: number; told?: Said[] };
    if (!Array.isArray(told) || !Array.isArray(data.lines) || edition === editionOf(floors.atlas)) continue;
    const { fill } = (news ??= new News(floors, home, floors.peek(home)));
    const lines: string[] = [...data.lines];
    const kept = told.filter((said) => Array.isArray(said) && (said[1] === null || lines.includes(said[1])));
    const retold = kept.map(([line, old]): Said => {
      const text = fill(String(line));
      lines.splice(old === null ? lines.length : lines.indexOf(old), 1, ...(text === null ? [] : [text]));
      return [line, text];
    });
    Object.assign(data, { lines, filledLines: { edition: news.edition, told: retold } });
  }
}

/** A line with its placeholders, and the text that it was last filled in as, or `null` if it could not be filled. */
type Said = [line: string, text: string | null];

const editions = new WeakMap<Atlas, number>();

/** A hash of the names, titles and links of a plan. While it stays the same, no other level needs to be opened. */
function editionOf(atlas: Atlas): number {
  if (!editions.has(atlas)) {
    const places = [...atlas.places.values()].map(({ name, title, below }) => [
      name,
      title,
      below.map((next) => next.name),
    ]);
    editions.set(atlas, new Random(JSON.stringify(places)).int(0, 1e9));
  }
  return editions.get(atlas)!;
}

/** The NPCs of a level, with those who are out of sight on its storeys. */
function peopleOf({ entities, exits }: Level): Entity[] {
  return [...entities, ...exits.flatMap(({ data }) => data.beyond ?? [])].filter(({ kind }) => kind === 'npc');
}

function isUnfilled(line: unknown): boolean {
  return typeof line === 'string' && hasBlanks(line);
}

/** What the people of one floor know of the world. */
class News {
  /** For each place, the route of places that leads to it, ending with that place. The nearest places come first. */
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

  get edition(): number {
    return editionOf(this.floors.atlas);
  }

  readonly fill = (line: string): string | null => {
    const text = fillBlanks(line, this.answer);
    return hasBlanks(text) ? null : text;
  };

  private readonly answer = (question: Question, subject: string): string | undefined => {
    const place = this.find(subject);
    if (place) return question === 'name of' ? place.title : this.wayTo(place);
    const [, role, town] = /^(.+?) in (.+)$/s.exec(subject) ?? [];
    const home = role === undefined ? undefined : this.find(town);
    const person = home && peopleOf(this.levelOf(home)).find(({ data }) => data.role === role);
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
      atlas.places.get(atlas.renamed({ place: subject, depth: 1 }).place) ??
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
