import {
  type Cell,
  contains,
  DisjointSets,
  type Doorway,
  type Draft,
  everyCell,
  Graph,
  moved,
  movedBox,
  openDoorway,
  type PlacedPiece,
  stepped,
  sweptBy,
} from '../../kit';
import { type Occupancy, Use } from './occupancy';

/**
 * A place where the floor can grow: a prefab's doorway, or the side of a corridor. Its cell is its landing, which is
 * the corner of the first square beyond it.
 */
export interface Port extends Cell {
  /** The room that it belongs to, or that its corridor leaves from. */
  readonly room: number;
  readonly way: number;
  readonly placing?: PlacedPiece;
  readonly doorway?: Doorway;
  isUsed: boolean;
}

function newPort(room: number, way: number, { x, y }: Cell, placing?: PlacedPiece, doorway?: Doorway): Port {
  return { room, way, x: x | 0, y: y | 0, placing, doorway, isUsed: false };
}

/** The rooms of a floor, the corridors between them, and the ports that are left. */
export class Network {
  readonly ports: Port[] = [];
  /** The ports that growth has yet to try. */
  readonly open: Port[] = [];
  /** How many groups of rooms there are with no way between them. */
  parts = 0;
  private rooms = 0;
  private readonly neighbours = new Graph();
  private readonly joined: DisjointSets;
  /** For each corner of a square: a port of the corridor there, or the doorway that lands there, counted from 1. */
  private readonly owners: Int32Array;

  constructor(
    private readonly draft: Draft,
    private readonly occupancy: Occupancy,
    private readonly hasDoors: boolean,
  ) {
    const mostRooms = ((draft.width * draft.height) >> 2) + draft.joins.length;
    this.joined = new DisjointSets(draft.scratch.list(mostRooms));
    this.owners = draft.scratch.ints(draft.width * draft.height);
  }

  /** Returns a port for each of the prefab's doorways. */
  addRoom(placing: PlacedPiece): Port[] {
    const room = this.newRoom();
    return placing.piece.doorways.map((doorway) => {
      const port = newPort(room, doorway.way, moved(doorway.landing, placing), placing, doorway);
      const number = this.ports.push(port);
      if (this.occupancy.isFree(this.occupancy.squareAt(port))) this.owners[this.occupancy.nodeOf(port)] = number;
      this.open.push(port);
      return port;
    });
  }

  /**
   * Starts a corridor on a join. If the join is a reserved doorway, such as a locked door, the corridor starts in front
   * of it.
   */
  startAt(join: Cell): void {
    const { draft, occupancy } = this;
    const side = draft.passageWidth;
    const centred = { x: join.x - ((side - 1) >> 1), y: join.y - ((side - 1) >> 1) };
    if (occupancy.isFree(occupancy.squareAt(centred), Use.Boxes))
      return this.dig([occupancy.nodeOf(centred)], this.newRoom(), true);
    for (let way = 0; way < 4; way++) {
      for (let shift = 0; shift < side * side; shift++) {
        const corner = stepped({ x: join.x - (shift % side), y: join.y - Math.floor(shift / side) }, way, 1);
        const mouth = sweptBy(corner, side, way ^ 2, 1);
        const isBefore = contains(mouth, join.x, join.y) && everyCell(mouth, (x, y) => draft.openAt(x, y) === 1);
        if (isBefore && occupancy.isFree(occupancy.squareAt(corner), Use.Boxes))
          return this.dig([occupancy.nodeOf(corner)], this.newRoom(), true);
      }
    }
  }

  /** Gives every port another turn, the sides of corridors too. */
  reopen(): void {
    for (const port of this.ports) if (!port.isUsed) this.open.push(port);
  }

  /** A doorway is lost once another prefab shares its wall. */
  isUsable({ isUsed, placing, doorway }: Port): boolean {
    if (!doorway) return true;
    return !isUsed && this.occupancy.isInOneBox(movedBox(doorway.gap, placing!));
  }

  /** What a corridor that ends on this square would join. */
  portAt(node: number): Port | undefined {
    const port = this.owners[node] ? this.ports[this.owners[node] - 1] : undefined;
    return port && this.isUsable(port) ? port : undefined;
  }

  /**
   * Digs from a port to a room that it is not connected to or, with `mayLoop`, to one that it reaches only by a long
   * route.
   */
  link(port: Port, mayLoop: boolean, patience: number): boolean {
    const { neighbours, joined } = this;
    const { room } = port;
    const isGoal = (node: number): boolean => {
      const other = this.portAt(node)?.room ?? room;
      if (other === room) return false;
      if (!mayLoop) return joined.find(other) !== joined.find(room);
      return !neighbours.has(room, other) && !neighbours.shareNeighbour(room, other);
    };
    const path = this.isUsable(port) && this.occupancy.route(port, isGoal, patience);
    if (path) this.join(port, path, this.portAt(path[0])!);
    return !!path;
  }

  /** Opens two ports and digs the corridor between them. With no corridor they share one wall, and one door. */
  join(from: Port, path: readonly number[], to: Port): void {
    for (const port of [from, to]) {
      port.isUsed = true;
      if (!port.doorway) continue;
      openDoorway(this.draft, port.placing!, port.doorway, this.hasDoors && (port === from || path.length > 0));
      this.occupancy.claim(movedBox(port.doorway.gap, port.placing!), Use.Open);
    }
    this.neighbours.link(from.room, to.room);
    if (this.joined.join(from.room, to.room)) this.parts--;
    if (path.length > 0) this.dig(path, from.room, false);
  }

  private newRoom(): number {
    this.parts++;
    return this.rooms++;
  }

  /** A corridor can branch at its middle. */
  private dig(path: readonly number[], room: number, isRoot: boolean): void {
    const { draft, occupancy } = this;
    const middle = occupancy.cellOf(path[path.length >> 1]);
    for (const node of path) {
      const square = occupancy.squareAt(occupancy.cellOf(node));
      draft.fill(square, 'floor');
      occupancy.claim(square, Use.Open | Use.Corridor);
      this.owners[node] = this.ports.length + 1;
    }
    // The first port only represents the corridor, as a target for other corridors.
    this.ports[this.ports.push(newPort(room, 0, middle)) - 1].isUsed = true;
    for (let way = 0; way < 4; way++) {
      const port = newPort(room, way, stepped(middle, way, draft.passageWidth));
      if (!occupancy.isFree(occupancy.squareAt(port))) continue;
      this.ports.push(port);
      if (isRoot || this.open.length < 2) this.open.push(port);
    }
  }
}
