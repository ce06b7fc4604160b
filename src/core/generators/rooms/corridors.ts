import { type RoutePlan, Router } from '../../generation/router';
import type { Random } from '../../random/random';
import { type Block, CORRIDOR, firstNode, FREE, type Lattice } from '../lattice';

/** What each step of a corridor costs. Digging costs more than walking, so corridors merge. */
const COST = { walk: 1, cross: 2, dig: 4, turn: 2, scrape: 9, door: 10, secondDoorInWall: 22, cornerDoor: 5 };

/** What A* expects each remaining step to cost. Less finds more corridors to reuse, and takes longer. */
const GREED = 3;

/** A search that has settled this many nodes has lost its way. The shared passes then join what it could not. */
const PATIENCE = 3000;

/** Digs corridors between the rooms of a lattice, with a door wherever one meets a room. */
export class Corridors implements RoutePlan {
  private readonly router: Router;
  /** For each node, one bit for each direction in which it is linked. */
  private readonly ways: Uint8Array;
  /** For each room, one bit for each of its walls that has a door. */
  private readonly doorWalls: Uint8Array;
  private readonly dug: number[] = [];
  private goal = 0;

  constructor(
    private readonly lattice: Lattice,
    private readonly blocks: readonly Block[],
    private readonly random: Random,
    private readonly withDoors: boolean,
  ) {
    this.router = new Router(lattice.columns, lattice.rows, COST.turn);
    this.ways = new Uint8Array(lattice.owners.length);
    this.doorWalls = new Uint8Array(blocks.length + 1);
  }

  /** Joins two rooms, given by their numbers. */
  join(from: number, to: number): void {
    const { lattice, random } = this;
    const block = this.blocks[from - 1];
    this.goal = to;
    // Setting out from anywhere in the room spreads the doors along its walls.
    const source =
      firstNode(lattice, block) + random.int(0, block.down - 1) * lattice.columns + random.int(0, block.across - 1);
    const path = this.router.route([source], this, PATIENCE) ?? [];
    for (let i = 1; i < path.length; i++) this.dig(path[i], path[i - 1]);
  }

  /** Digs a short blind passage from a random corridor, if there is room for one there. */
  addDeadEnd(): boolean {
    const { lattice, random } = this;
    if (this.dug.length === 0) return false;
    let node = random.pick(this.dug);
    const offset = random.pick(lattice.offsets);
    const isLonely = (next: number): boolean =>
      lattice.owners[next] === FREE && !this.scrapes(next, 0) && !this.scrapes(next, 1);
    const first = node;
    for (let length = random.int(2, 4); length > 0 && isLonely(node + offset); length--)
      this.dig(node, (node += offset));
    return node !== first;
  }

  cost(from: number, to: number, direction: number): number {
    const { owners } = this.lattice;
    const here = owners[from];
    const there = owners[to];
    if (there === here && here > FREE) return COST.cross;
    if (there !== FREE && there !== CORRIDOR && there !== this.goal) return Infinity;
    if (this.ways[from] & (1 << direction)) return COST.walk;
    let cost = COST.dig;
    if (here > FREE) cost += this.doorCost(from, direction);
    if (there > FREE) return cost + this.doorCost(to, direction ^ 2);
    const isScraping = this.scrapes(to, direction) || (here <= FREE && this.scrapes(from, direction));
    return isScraping ? cost + COST.scrape : cost;
  }

  estimate(node: number): number {
    const { column, row, across, down } = this.blocks[this.goal - 1];
    const x = node % this.lattice.columns;
    const y = (node - x) / this.lattice.columns;
    return GREED * (Math.max(column - x, 0, x - column - across + 1) + Math.max(row - y, 0, y - row - down + 1));
  }

  isGoal(node: number): boolean {
    return this.lattice.owners[node] === this.goal;
  }

  private doorCost(inside: number, wall: number): number {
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
    return owners[node - sideways] > FREE || owners[node + sideways] > FREE;
  }

  private dig(from: number, to: number): void {
    const { lattice, ways } = this;
    const here = lattice.owners[from];
    const there = lattice.owners[to];
    const direction = lattice.offsets.indexOf(to - from);
    if ((here > FREE && here === there) || ways[from] & (1 << direction)) return;
    ways[from] |= 1 << direction;
    ways[to] |= 1 << (direction ^ 2);
    lattice.link(from, to);
    if (there === FREE) {
      lattice.owners[to] = CORRIDOR;
      this.dug.push(to);
    }
    if (here > FREE) this.doorWalls[here] |= 1 << direction;
    if (there > FREE) this.doorWalls[there] |= 1 << (direction ^ 2);
    if (this.withDoors) lattice.addDoorBetween(from, to);
  }
}
