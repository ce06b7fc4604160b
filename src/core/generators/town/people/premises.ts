import {
  around,
  type Box,
  type Cell,
  cellsOfRoom,
  centreOf,
  contains,
  type Draft,
  type Entity,
  findCell,
  grow,
  isInRoom,
  type Random,
  type Room,
  stepped,
} from '../../../kit';
import { type BuildingSettings, placesIn, placesUpstairs, roomsOfBuilding } from '../buildings';

/** A cell of the town, or of a storey of one of its buildings. */
export interface Spot extends Cell {
  readonly building?: string;
  readonly storey?: number;
}

const DWELLINGS = ['home', 'farmhouse'];
/** The rooms where an extra bed may go, best first. In a dwelling, any other room may be used after these. */
const ROOMS_TO_SLEEP_IN = ['bedroom', 'dormitory', 'nursery', 'commonRoom', 'office', 'store'];

/** A building, with its work posts, beds and seats that are not taken yet. */
export class House {
  readonly posts: Spot[];
  readonly beds: Spot[];
  /** How many people live here. */
  size = 0;
  private readonly seats: Cell[];
  private visits = 0;
  private readonly allPosts: readonly Cell[];
  /** The rooms that may yet have space for another bed. */
  private readonly spareRooms: Room[];

  constructor(
    private readonly draft: Draft,
    readonly room: Room,
    entities: readonly Entity[],
    settings: BuildingSettings & { seed: string; furniture?: boolean },
  ) {
    const { posts, beds, seats } = placesIn({ rooms: draft.rooms, entities }, room);
    const own = ({ x, y, storey }: Spot): Spot => ({ x, y, building: room.id, ...(storey && { storey }) });
    this.posts = posts.map(own);
    this.beds = [...beds, ...placesUpstairs(draft, room, settings).beds].map(own);
    this.seats = seats.length > 0 ? seats : [findCell(room.interior, this.isInside) ?? centreOf(room)];
    this.allPosts = posts;
    const inner = settings.furniture === false ? [] : roomsOfBuilding(draft, room);
    const best = ROOMS_TO_SLEEP_IN.flatMap((use) => inner.filter(({ role }) => role === use));
    this.spareRooms = [...new Set([...best, ...(this.isDwelling ? inner : [])])];
  }

  get isDwelling(): boolean {
    return DWELLINGS.includes(this.role);
  }

  get mayHaveBed(): boolean {
    return this.beds.length + this.spareRooms.length > 0;
  }

  get role(): string {
    return this.room.role ?? 'home';
  }

  /** Only every other seat counts, since some are on the only way past a table. */
  get hasFreeSeat(): boolean {
    return 2 * this.visits < this.seats.length;
  }

  /** A bed that nobody has yet, upstairs if that is wanted and there is one. When all are taken, another is put in. */
  takeBed(isUpstairs: boolean): Spot | undefined {
    const upstairs = isUpstairs ? this.beds.findIndex(({ storey = 0 }) => storey > 0) : -1;
    return this.beds.splice(Math.max(0, upstairs), 1)[0] ?? this.addBed();
  }

  /** Somewhere to sit, a different one each time while there are any. Those who share it stand near it. */
  seat(): Spot {
    const { seats } = this;
    const { x, y } = seats[((2 * this.visits++) % (seats.length | 1)) % seats.length];
    return { x, y, building: this.room.id };
  }

  /** A cell where one more person can stand, out of the way if there is such a one. */
  standingRoom(): Spot | undefined {
    const { draft, room } = this;
    const test = (isAside: boolean) => (x: number, y: number) => this.isInside(x, y) && draft.canPlace(x, y, isAside);
    const cell = findCell(room.interior, test(true)) ?? findCell(room.interior, test(false));
    return cell && { ...cell, building: room.id };
  }

  private addBed(): Spot | undefined {
    const { draft, spareRooms } = this;
    for (; spareRooms.length > 0; spareRooms.shift()) {
      const cells = cellsOfRoom(spareRooms[0]).filter((each) => this.suitsBed(each));
      // Beds that stand head to foot look like one long one.
      const cell =
        cells.find(
          ({ x, y }) => draft.openAt(x, y + 1) === 1 && (draft.openAt(x, y - 1) === 1 || !draft.isWalkable(x, y - 1)),
        ) ?? cells[0];
      if (!cell) continue;
      draft.add({ kind: 'prop', variant: 'bed', ...cell, solid: true, data: { homely: true } });
      return { ...cell, building: this.room.id };
    }
    return undefined;
  }

  /** A bed stands against a wall. It is never next to a post, since the only way round it might then be through the keeper. */
  private suitsBed(cell: Cell): boolean {
    const { draft } = this;
    const near = around(cell, 1);
    return (
      [0, 1, 2, 3].map((way) => stepped(cell, way, 1)).some(({ x, y }) => !draft.isWalkable(x, y)) &&
      !this.allPosts.some(({ x, y }) => contains(near, x, y)) &&
      draft.canPlace(cell.x, cell.y, true)
    );
  }

  private readonly isInside = (x: number, y: number): boolean =>
    isInRoom(this.room, x, y) && this.draft.openAt(x, y) === 1;
}

/** The places out of doors where people stand. */
export class Streets {
  /** Boxes to work in: by a stall or the well, in a garden or a field, on a pier. */
  private readonly works: (Box & { id?: string })[];
  private readonly isIndoors: (x: number, y: number) => boolean;

  constructor(
    private readonly draft: Draft,
    private readonly random: Random,
  ) {
    const nextTo = (variant: string): Box[] =>
      draft.entities.filter((entity) => entity.variant === variant).map((entity) => around(entity, 1));
    const fields = draft.rooms.filter(({ kind }) => kind === 'field').map(({ id, interior }) => ({ ...interior, id }));
    const berths = [...nextTo('boat'), ...nextTo('ship')].map((box) => grow(box, 2));
    const gardens = nextTo('vegetables').filter((_, at) => at % 12 === 0);
    this.works = random.shuffle([...gardens, ...nextTo('stall'), ...nextTo('well'), ...fields, ...berths]);
    this.isIndoors = (x, y) => draft.terrainAt(x, y) === 'floor';
  }

  /** Takes a workplace that nobody has yet. */
  takeWork(): Spot | undefined {
    for (let box = this.works.pop(); box; box = this.works.pop()) {
      const cell = this.claim(box, () => true);
      if (cell) return { ...cell, ...(box.id && { building: box.id }) };
    }
    return undefined;
  }

  /** Takes a street cell in or near a box where a person blocks no path, and keeps it clear. */
  takeSpot(near: Box = this.anywhere()): Cell | undefined {
    const { draft } = this;
    const isRoad = (x: number, y: number): boolean => draft.terrainAt(x, y) === 'road';
    const isFree = (x: number, y: number): boolean => !this.isIndoors(x, y) && draft.canPlace(x, y, false);
    return (
      this.claim(near, isRoad) ??
      this.claim(grow(near, 4), () => true) ??
      this.claim(draft, () => true) ??
      findCell(draft, isFree)
    );
  }

  /** Somewhere about the middle of town to pass the time. */
  meetingPlace(): Cell | undefined {
    const { draft, random } = this;
    const { x, y } = centreOf(draft);
    const near = around({ x: x + random.int(-8, 8), y: y + random.int(-6, 6) }, 3);
    const isStreet = (column: number, row: number): boolean =>
      draft.terrainAt(column, row) === 'road' && draft.openAt(column, row) === 1;
    return findCell(near, isStreet) ?? findCell(grow(near, 12), isStreet);
  }

  private anywhere(): Box {
    const { draft, random } = this;
    return around({ x: random.int(0, draft.width), y: random.int(0, draft.height) }, 8);
  }

  private claim(box: Box, suits: (x: number, y: number) => boolean): Cell | undefined {
    const { draft } = this;
    const cell = findCell(box, (x, y) => suits(x, y) && !this.isIndoors(x, y) && draft.canPlace(x, y, true));
    if (cell) draft.keepClear(around(cell, draft.passageWidth));
    return cell;
  }
}
