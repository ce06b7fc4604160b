import {
  around,
  type Box,
  type Cell,
  cellsOfRoom,
  type CellTest,
  centreOf,
  DIRECTIONS,
  type Draft,
  type Entity,
  everyCell,
  findCell,
  findTravelledSquares,
  forEachCell,
  moved,
  openDoorway,
  type PlacedPiece,
  placePiece,
  quote,
  repeat,
  type Room,
  type SharedSettings,
  type SlotRule,
  stampPiece,
  stepped,
  type Steps,
  stepsBetween,
  sweptBy,
  union,
  listOf,
} from '../../kit';
import { type ChartLink, flowError, nameOfLink } from './chart';
import { doorOf } from './flow';
import type { FloorPlan } from './layout';
import type { Route } from './layout/drawing';
import { wayToMiddle } from './way-to-middle';

interface CarveSettings extends SharedSettings {
  readonly doors: boolean;
  readonly furniture: boolean;
  readonly slotRules: readonly SlotRule[];
}

/** Where a link leaves a room. */
interface Threshold {
  /** The direction out of the room. */
  readonly way: number;
  /** The first cell of the door. */
  readonly door: Cell;
  /**
   * `inside` is the square of `passageWidth` just within the room, and `outside` is the one where the corridor begins.
   */
  readonly inside: Box;
  readonly outside: Box;
}

const VARIANTS = { lock: 'locked', switch: 'gate', secret: 'secret', oneWay: 'oneWay', shortcut: 'shortcut' };
/** With fewer cells than this between them, two doors would be a nuisance. */
const LEAST_BETWEEN_DOORS = 4;

/** Turns a layout into terrain, rooms, doors, keys and switches, and makes the walls final. */
export class Carver {
  private readonly rooms: Room[] = [];
  private readonly pieces: (PlacedPiece | undefined)[] = [];
  private readonly ranks: number[];
  /** Whether a pass may change the terrain of a room, as a lake does. */
  private readonly mayFlood: boolean;
  /**
   * Whether a square of `passageWidth` can reach the position with this top left corner. In a prefab it may not be able
   * to.
   */
  private isTravelled: CellTest = () => true;

  constructor(
    private readonly draft: Draft,
    private readonly layout: FloorPlan,
    private readonly settings: CarveSettings,
  ) {
    this.ranks = ranksOf(layout);
    this.mayFlood = settings.passes.some(({ phase }) => phase === 'carve');
  }

  *carve(): Steps {
    const { draft, rooms } = this;
    const { chart, drawing } = this.layout;
    const wasReserved = draft.hasReserved;
    yield* repeat(chart.rooms.length, 400, (room) => this.carveRoom(room, wasReserved));
    yield 'dig corridors';
    const kept: Box[] = [];
    yield* repeat(drawing.routes.length, 200, (index) => kept.push(...this.carveLink(drawing.routes[index])));
    [draft.startRoom, draft.goalRoom] = [rooms[chart.start], rooms[chart.goal]];
    if (this.settings.stairsDown) kept.push(...this.addStairs(chart.goal));
    this.isTravelled = yield* findTravelledSquares(draft);
    draft.start = this.spotIn(chart.start, 'the start');
    draft.keepClear(around(draft.start, 0));
    yield* repeat(rooms.length, 100, (room) => kept.push(...this.addPrizes(room)));
    yield* this.reserveWalls();
    for (const box of [...kept, around(draft.start, 0)]) draft.reserve(box);
  }

  private carveRoom(index: number, wasReserved: boolean): void {
    const { draft, settings } = this;
    const { chart, drawing, spacing, origin } = this.layout;
    const { node, role, tags, data } = chart.rooms[index];
    const site = drawing.sites[index]!;
    const { core, piece, isInside } = site.footprint;
    const interior = moved(core, {
      x: origin.x + site.x * spacing.pitch.width,
      y: origin.y + site.y * spacing.pitch.height,
    });
    if (wasReserved) this.checkFree(interior, `the room ${quote(node)}`);
    const allTags = [...new Set([...listOf(tags), ...(piece?.prefab.tags ?? site.footprint.tags ?? [])])];
    const room = { node, role, data, tags: allTags.length > 0 ? allTags : undefined };
    if (piece) {
      const placing = (this.pieces[index] = placePiece(piece, interior.x - piece.core.x, interior.y - piece.core.y));
      this.rooms.push(
        stampPiece(draft, placing, { furnished: settings.furniture, slotRules: settings.slotRules, room }),
      );
      return;
    }
    const mask = isInside && ((x: number, y: number) => isInside(x - interior.x, y - interior.y));
    if (mask) forEachCell(interior, (x, y) => mask(x, y) && draft.set(x, y, 'floor'));
    else draft.fill(interior, 'floor');
    this.rooms.push(draft.addRoom({ ...room, interior, mask }));
  }

  /** Carves a link. Returns the boxes within its rooms that must stay walkable for the link to be usable. */
  private carveLink({ end, ports, nodes }: Route): Box[] {
    const { draft } = this;
    const { chart } = this.layout;
    const link = chart.links[end >> 1];
    const dig = (from: Box, to: Box): Box => {
      const stretch = union(from, to);
      if (draft.hasReserved) this.checkFree(stretch, `the link ${nameOfLink(chart, link)}`);
      draft.fill(stretch, 'floor');
      return to;
    };
    const [near, far] = [end, end ^ 1].map((each, side) => this.openPort(each, ports[side], dig));
    [...nodes.map((node) => this.squareAt(node)), far.outside].reduce(dig, near.outside);
    const [first, second] = end & 1 ? [far, near] : [near, far];
    this.hangDoors(link, first, second, nodes.length);
    return [...this.waysIn(link.from, first), ...this.waysIn(link.to, second)];
  }

  /** Digs from a room to the node of one of its ports. */
  private openPort(end: number, index: number, dig: (from: Box, to: Box) => Box): Threshold {
    const { draft } = this;
    const { drawing } = this.layout;
    const room = drawing.embedding.roomOf[end];
    const site = drawing.siteOf(end);
    const port = site.footprint.ports[index];
    const { way, doorway, kink } = port;
    const side = draft.passageWidth;
    const squareOf = ({ x, y }: Cell): Box => ({ x, y, width: side, height: side });
    const mouth = this.squareAt(drawing.mouthOf(site, port));
    if (!doorway) {
      const { x, y, width, height } = this.rooms[room].interior;
      const inside = { ...mouth, ...[{ y }, { x: x + width - side }, { y: y + height - side }, { x }][way] };
      return { way, inside, outside: inside, door: sweptBy(inside, side, way, 1) };
    }
    const placing = this.pieces[room]!;
    openDoorway(draft, placing, doorway, false);
    const inside = squareOf(moved(doorway.inside, placing));
    // The last square of the gap, so that nothing is dug inside the prefab.
    const last = squareOf(stepped(moved(doorway.landing, placing), way ^ 2, side));
    const threshold = { way, inside, door: moved(doorway.door, placing) };
    if (!kink) return { ...threshold, outside: last };
    const bend = squareOf(stepped(mouth, way & 1 ? 2 : 1, kink));
    return { ...threshold, outside: [bend, mouth].reduce(dig, last) };
  }

  /** A special door stands in the wall of the room that the player comes from. */
  private hangDoors(link: ChartLink, first: Threshold, second: Threshold, nodes: number): void {
    const { draft, ranks } = this;
    const kind = doorOf(link);
    const isTurned = !link.oneWay && !link.shortcut && ranks[link.to] < ranks[link.from];
    const [near, far] = isTurned ? [second, first] : [first, second];
    const hang = ({ door, way }: Threshold, variant?: string): Entity =>
      draft.addDoor(door.x, door.y, way & 1 ? 'y' : 'x', variant);
    for (const { inside } of [near, far]) draft.keepClear(inside);
    if (kind === 'open') return;
    if (kind) {
      const { data } = hang(near, VARIANTS[kind]);
      if (kind === 'lock' || kind === 'switch') data[kind] = link[kind];
      else if (kind !== 'secret') data.toward = DIRECTIONS[near.way];
    } else if (this.settings.doors) hang(near);
    const isLong = nodes > 0 && stepsBetween(near.door, far.door) > LEAST_BETWEEN_DOORS + draft.passageWidth - 1;
    if (isLong && this.settings.doors) hang(far);
  }

  /** The boxes of a path from a door to the middle of its room, which no pass may flood. */
  private waysIn(room: number, { inside, way }: Pick<Threshold, 'inside' | 'way'>): Box[] {
    if (!this.mayFlood || this.pieces[room]) return [];
    if (this.rooms[room].mask) return wayToMiddle(this.rooms[room], inside);
    const { x, y, width, height } = this.rooms[room].interior;
    const middle = { ...inside, x: x + ((width - inside.width) >> 1), y: y + ((height - inside.height) >> 1) };
    const bend = way & 1 ? { ...inside, x: middle.x } : { ...inside, y: middle.y };
    return [union(inside, bend), union(bend, middle)];
  }

  /**
   * Puts the stairs where the room's prefab has them, or else on open floor near the middle. If neither works, the
   * shared pass finds a cell for them.
   */
  private addStairs(room: number): Box[] {
    const { draft } = this;
    const placing = this.pieces[room];
    const groundOf = (cell: Cell): Box => around(cell, draft.passageWidth);
    const spot = placing?.piece.stairs
      ? moved(placing.piece.stairs, placing)
      : this.cellsFromMiddle(room).find(
          (cell) =>
            draft.canPlace(cell.x, cell.y, true) && everyCell(groundOf(cell), (x, y) => draft.openAt(x, y) === 1),
        );
    if (!spot) return [];
    draft.add({ kind: 'exit', variant: 'down', ...spot });
    return [groundOf(spot)];
  }

  private cellsFromMiddle(index: number): Cell[] {
    const centre = centreOf(this.rooms[index].interior);
    return cellsOfRoom(this.rooms[index]).sort((a, b) => stepsBetween(a, centre) - stepsBetween(b, centre));
  }

  private addPrizes(room: number): Box[] {
    const { key, switch: lever } = this.layout.chart.rooms[room];
    const prizes = [
      ...listOf(key).map((lock) => ({ kind: 'key', variant: lock, data: { lock } })),
      ...listOf(lever).map((name) => ({ kind: 'switch', data: { switch: name } })),
    ];
    return prizes.flatMap((prize) => {
      const spot = this.spotIn(room, `its ${prize.kind}`);
      this.draft.add({ ...prize, ...spot });
      this.draft.keepClear(around(spot, this.draft.passageWidth - 1));
      // The middle of a shaped room may be wall, with the key or switch beyond it, so a path to it is kept too.
      const side = this.draft.passageWidth;
      const square = { x: spot.x - (side >> 1), y: spot.y - (side >> 1), width: side, height: side };
      return [around(spot, 0), ...(this.rooms[room].mask ? this.waysIn(room, { inside: square, way: 0 }) : [])];
    });
  }

  /** The free cell that is nearest the middle of a room, and that a square of `passageWidth` can cover. */
  private spotIn(index: number, what: string): Cell {
    const { draft } = this;
    const room = this.rooms[index];
    const centre = centreOf(room.interior);
    const side = draft.passageWidth;
    const isRoomy = ({ x, y }: Cell): boolean =>
      draft.canPlace(x, y, false) && this.isTravelled(x - (side >> 1), y - (side >> 1));
    const isCovered = ({ x, y }: Cell): boolean =>
      draft.canPlace(x, y, false) &&
      !!findCell({ x: x - side + 1, y: y - side + 1, width: side, height: side }, this.isTravelled);
    if (isRoomy(centre)) return centre;
    const cells = this.cellsFromMiddle(index);
    const spot = cells.find(isRoomy) ?? cells.find(isCovered);
    if (spot) return spot;
    throw flowError(`${quote(room.node)} has no free cell for ${what}. Make it larger.`);
  }

  /** Reserves all but the floor of carved rooms, so that no pass can join what the flow keeps apart. */
  private *reserveWalls(): Steps {
    const { draft } = this;
    const { width, height } = draft;
    const isFloor = draft.scratch.bytes(width * height);
    yield* repeat(this.rooms.length, 100, (index) => {
      if (this.pieces[index]) return;
      forEachCell(this.rooms[index].interior, (x, y) => (isFloor[y * width + x] = Number(draft.isWalkable(x, y))));
    });
    yield* repeat(height, width, (y) => {
      for (let x = 0, first = 0; x <= width; x++) {
        if (x < width && !isFloor[y * width + x]) continue;
        if (x > first) draft.reserve({ x: first, y, width: x - first, height: 1 }, true);
        first = x + 1;
      }
    });
  }

  private squareAt(node: number): Box {
    const { spacing, drawing, origin } = this.layout;
    return moved(spacing.squareAt(drawing.cellOf(node)), origin);
  }

  private checkFree(box: Box, what: string): void {
    if (everyCell(box, (x, y) => !this.draft.isReserved(x, y))) return;
    throw flowError(
      `a pass has reserved the ground of ${what}. Add what it builds to the flow, as a room with "prefabs".`,
    );
  }
}

/** For each room, its index in the order in which a player would find the rooms, if they look for secret doors last. */
function ranksOf({ chart, drawing }: FloorPlan): number[] {
  const { orders, roomOf } = drawing.embedding;
  const ranks: number[] = [];
  const reached = new Set([chart.start]);
  for (const searches of [false, true]) {
    for (const room of reached) {
      for (const end of orders[room]) {
        const { shortcut, oneWay, secret } = chart.links[end >> 1];
        if (!(end & 1 && (shortcut || oneWay)) && (searches || !secret)) reached.add(roomOf[end ^ 1]);
      }
    }
  }
  [...reached].forEach((room, rank) => (ranks[room] = rank));
  return ranks;
}
