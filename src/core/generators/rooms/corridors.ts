import {
  type Block,
  type Lattice,
  type LatticeGround,
  NO_WAY,
  Owner,
  type Random,
  type RoutePlan,
  Router,
} from '../../kit';
import type { RoomBlock } from '../shared/place-rooms';

/** What each step of a corridor costs. Digging costs more than walking, and a new door far more, so corridors merge and branch. */
const COST = { walk: 1, dig: 4, turn: 2, scrape: 12, door: 10, secondDoorInWall: 22, cornerDoor: 5, secondWayOut: 20 };

/** A search gives up after this many nodes. The shared passes then connect the rooms that it could not. */
const PATIENCE = 3000;

/** Digs corridors between the rooms of a lattice, with a door wherever one meets a room. */
export class Corridors implements RoutePlan {
  private readonly router: Router;
  /** For each node, one bit for each direction in which it is linked. */
  protected readonly ways: Uint8Array;
  /** For each room, one bit for each of its walls that has a door. */
  private readonly doorWalls: Uint8Array;
  protected readonly dug: number[] = [];
  /** For each room, the nodes just inside its doors. */
  private readonly doorsteps: number[][] = [];
  private goal = 0;
  private goalBlock: Block;

  constructor(
    protected readonly lattice: Lattice<LatticeGround>,
    protected readonly blocks: readonly RoomBlock[],
    protected readonly random: Random,
    protected readonly withDoors: boolean,
  ) {
    const { scratch } = lattice.draft;
    this.router = new Router(lattice.columns, lattice.rows, COST.turn, scratch);
    this.ways = scratch.bytes(lattice.owners.length);
    this.doorWalls = scratch.bytes(blocks.length + 1);
    for (let room = 0; room < blocks.length; room++) this.doorsteps.push([]);
    this.goalBlock = blocks[0];
  }

  /** Joins two rooms, given by their numbers. */
  join(from: number, to: number): void {
    const { lattice, router } = this;
    const block = this.blocks[from - 1];
    const goal = (this.goalBlock = this.blocks[to - 1]);
    this.goal = to;
    const column = this.facing(block.column, block.across, goal.column, goal.across);
    const facing = this.facing(block.row, block.down, goal.row, goal.down) * lattice.columns + column;
    // Starting from the room's existing doors and one new spot nearly always works, and is far faster than trying every
    // wall.
    const path =
      this.routeFrom([facing, ...this.doorsteps[from - 1]]) ??
      router.route(nodesOf(lattice, block), this, PATIENCE) ??
      [];
    for (let i = 1; i < path.length; i++) this.dig(path[i], path[i - 1]);
  }

  /** Digs a short dead end from a random corridor, if there is room for one there. */
  addDeadEnd(): boolean {
    const { lattice, random } = this;
    if (this.dug.length === 0) return false;
    let node = random.pick(this.dug);
    const offset = random.pick(lattice.offsets);
    const isLonely = (next: number): boolean =>
      lattice.owners[next] === Owner.Nobody && !this.scrapes(next, 0) && !this.scrapes(next, 1);
    const first = node;
    for (let length = random.int(2, 4); length > 0 && isLonely(node + offset); length--)
      this.dig(node, (node += offset));
    return node !== first;
  }

  cost(from: number, to: number, direction: number): number {
    const { owners } = this.lattice;
    const here = owners[from];
    const there = owners[to];
    if (there !== Owner.Nobody && there !== Owner.Corridor && there !== this.goal) return NO_WAY;
    if (this.ways[from] & (1 << direction)) return COST.walk;
    let cost = COST.dig;
    if (here > Owner.Nobody) cost += this.doorCost(from, direction) + (this.doorWalls[here] ? COST.secondWayOut : 0);
    if (there > Owner.Nobody) return cost + this.doorCost(to, direction ^ 2);
    const isScraping = this.scrapes(to, direction) || (here <= Owner.Nobody && this.scrapes(from, direction));
    return isScraping ? cost + COST.scrape : cost;
  }

  /**
   * The estimate is a little above the cost of digging, which narrows the search. If it were much higher, corridors
   * would stop branching.
   */
  estimate(node: number): number {
    const { columns } = this.lattice;
    const { column, row, across, down } = this.goalBlock;
    const y = (node / columns) | 0;
    const x = node - y * columns;
    const steps = overhang(x - column, across) + overhang(y - row, down);
    return steps === 0 ? 0 : (COST.dig + 1) * steps + COST.door;
  }

  isGoal(node: number): boolean {
    return this.lattice.owners[node] === this.goal;
  }

  /** A route to the goal from any of some nodes of a room. The first of those nodes faces the goal. */
  protected routeFrom(starts: number[]): number[] | undefined {
    return this.router.route(starts, this, PATIENCE);
  }

  protected carveLink(from: number, to: number): void {
    const { lattice } = this;
    lattice.link(from, to);
    if (this.withDoors) lattice.addDoorBetween(from, to);
  }

  /**
   * On one axis, the node of a room that faces its goal. Where the two rooms overlap on that axis, it is a random node
   * that is not in a corner.
   */
  private facing(first: number, length: number, goalFirst: number, goalLength: number): number {
    const least = Math.max(first, goalFirst);
    const most = Math.min(first + length, goalFirst + goalLength) - 1;
    if (least > most) return goalFirst > first ? first + length - 1 : first;
    return most - least > 1 ? this.random.int(least + 1, most - 1) : this.random.int(least, most);
  }

  private noteDoor(inside: number, wall: number): void {
    const room = this.lattice.owners[inside];
    this.doorWalls[room] |= 1 << wall;
    this.doorsteps[room - 1].push(inside);
  }

  protected doorCost(inside: number, wall: number): number {
    const { owners, columns } = this.lattice;
    const room = owners[inside];
    const sideways = wall & 1 ? columns : 1;
    const isCorner = owners[inside - sideways] !== room || owners[inside + sideways] !== room;
    return (this.doorWalls[room] & (1 << wall) ? COST.secondDoorInWall : COST.door) + (isCorner ? COST.cornerDoor : 0);
  }

  /** Whether a corridor heading this way through a node would run along the wall of a room. */
  private scrapes(node: number, direction: number): boolean {
    const { owners, columns } = this.lattice;
    const sideways = direction & 1 ? columns : 1;
    return owners[node - sideways] > Owner.Nobody || owners[node + sideways] > Owner.Nobody;
  }

  private dig(from: number, to: number): void {
    const { lattice, ways } = this;
    const here = lattice.owners[from];
    const there = lattice.owners[to];
    const direction = to > from ? (to === from + 1 ? 1 : 2) : to === from - 1 ? 3 : 0;
    if (ways[from] & (1 << direction)) return;
    ways[from] |= 1 << direction;
    ways[to] |= 1 << (direction ^ 2);
    this.carveLink(from, to);
    if (there === Owner.Nobody) {
      lattice.owners[to] = Owner.Corridor;
      this.dug.push(to);
    }
    if (here > Owner.Nobody) this.noteDoor(from, direction);
    if (there > Owner.Nobody) this.noteDoor(to, direction ^ 2);
  }
}

/**
 * How far a position lies outside 0 to `length - 1`. It uses sign bits in place of branches, which the CPU could not
 * predict.
 */
function overhang(position: number, length: number): number {
  const beyond = position - length + 1;
  return ((0 - position) & (position >> 31)) + (beyond & ~(beyond >> 31));
}

function nodesOf(lattice: Lattice<LatticeGround>, block: Block): number[] {
  const first = lattice.firstNode(block);
  return Array.from(
    { length: block.across * block.down },
    (_, i) => first + Math.floor(i / block.across) * lattice.columns + (i % block.across),
  );
}
