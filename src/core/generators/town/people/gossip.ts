import {
  centreOf,
  type Draft,
  type Entity,
  fillBlanks,
  hasBlanks,
  quarterOf,
  type Question,
  type Random,
  type Room,
  stepsBetween,
} from '../../../kit';

/** Lines about other places. They are left out in a town that is not in a world. */
const OF_THE_WORLD = [
  'They say {name of dungeon} is {way to dungeon}. I would not go there.',
  'Bound for {name of town}? It is {way to town}.',
  'I have lived in {name of here} all my life.',
];

/** A building within this distance of another is used as a landmark in directions to it. */
const NEAR = 16;

/** What the people of a town know of it, and of one another. */
export class Gossip {
  private readonly buildings: Room[];
  private readonly signs = new Map<unknown, unknown>();
  private readonly keepers: Entity[];

  constructor(
    private readonly draft: Draft,
    private readonly people: readonly Entity[],
  ) {
    this.buildings = draft.rooms.filter(({ kind }) => kind === 'building');
    for (const { variant, data } of draft.entities)
      if (variant === 'signboard') this.signs.set(data.building, data.text);
    this.keepers = people.filter(
      ({ data }) => data.role !== 'villager' && this.buildings.some(({ id }) => id === data.worksIn),
    );
  }

  /** Two lines that name real people and places. */
  invent(speaker: Entity, random: Random): string[] {
    const others = this.keepers.filter(({ data }) => data.worksIn !== speaker.data.worksIn);
    const news = random.pick(OF_THE_WORLD);
    if (others.length === 0) return [news];
    const { name, role, worksIn } = random.pick(others).data;
    const building = this.buildings.find(({ id }) => id === worksIn)!;
    const [place, way] = [this.nameOf(building), this.wayTo(building)];
    const local = [
      `Looking for ${name} the ${role}? Try ${place}, ${way}.`,
      `${name} works at ${place}. You will find it ${way}.`,
    ];
    return [random.pick(local), news];
  }

  /** Gives a person their lines. Any that ask about other places wait in `data.unfilledLines`, for a world to fill in. */
  teach({ data }: Entity, lines: readonly string[]): void {
    const script = lines.map((line) => fillBlanks(line, this.answer));
    data.lines = script.filter((line) => !hasBlanks(line));
    if (data.lines.length < script.length) data.unfilledLines = script;
  }

  private readonly answer = (question: Question, subject: string): string | undefined => {
    const { buildings, people } = this;
    const building = buildings.find(({ role }) => role === subject);
    if (building) return question === 'name of' ? this.nameOf(building) : this.wayTo(building);
    const person = people.find(({ data }) => data.role === subject || data.name === subject);
    if (!person || question === 'name of') return person?.data.name;
    const work = buildings.find(({ id }) => id === person.data.worksIn);
    const post = person.data.day?.find(({ doing }) => doing === 'work') ?? person;
    return work ? `at ${this.nameOf(work)}, ${this.wayTo(work)}` : quarterOf(this.draft, post);
  };

  private nameOf({ id, role = 'home' }: Room): string {
    const text = String(this.signs.get(id) ?? (role === 'home' ? 'house' : role));
    // A sign with a second capital letter or an apostrophe is a proper name. Any other sign just says what the building
    // is.
    return /^.+[A-Z']/.test(text) ? text.replace(/^The /, 'the ') : `the ${text.toLowerCase()}`;
  }

  private wayTo(building: Room): string {
    const middle = centreOf(building);
    const landmark = this.buildings.find(
      (other) =>
        other.role !== building.role && this.signs.has(other.id) && stepsBetween(centreOf(other), middle) <= NEAR,
    );
    return quarterOf(this.draft, middle) + (landmark ? `, near ${this.nameOf(landmark)}` : '');
  }
}
