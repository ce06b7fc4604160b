import { type Approach, type Box, type Cell, centreOf, Owner, repeat, type Steps } from '../../kit';
import { Corridors } from './corridors';

/** The extra cost of a door, where the room's shape does not fill its block. */
const COST = { inCorner: 5, stub: 8, stubCell: 2, grazing: 150 };

/** The chance of each variation where there is room for it, when `corridorVariety` is 1. */
const CHANCE = { chamberAtFork: 2, chamberAtBend: 0.4, wideShort: 0.3, wide: 0.9, niches: 1.6 };

/** The bits of a node's links that go north and south, and east and west. */
const UPRIGHT = 0b0101;
const LEVEL = 0b1010;

/** Corridors that find their way into rooms of any shape, and that may be wide or have niches and chambers. */
export class ShapedCorridors extends Corridors {
  /** Gives some corridors a chamber, more width or niches. Returns the cells where statues should stand. */
  *vary(variety: number): Steps<Cell[]> {
    const { dug } = this;
    const count = variety > 0 ? dug.length : 0;
    const statues: Cell[] = [];
    yield* repeat(count, 16, (index) => this.varyJunction(dug[index], variety, statues));
    yield* repeat(count, 16, (index) => this.varyRuns(dug[index], variety, statues));
    return statues;
  }

  protected override doorCost(inside: number, wall: number): number {
    const approach = this.approachAt(inside, wall);
    return super.doorCost(inside, wall) + (approach ? costOf(approach) : 0);
  }

  /**
   * A route that runs along the edge of a room's floor has no place for a door. It is rejected here, so that every wall
   * gets tried first.
   */
  protected override routeFrom(starts: number[]): number[] | undefined {
    this.addWaysOut(starts);
    const path = super.routeFrom(starts);
    return path && !this.grazes(path[0], path[1]) && !this.grazes(path[path.length - 1], path[path.length - 2])
      ? path
      : undefined;
  }

  private grazes(inside: number, outside: number): boolean {
    const { length, walled } = this.approachAt(inside, directionOf(outside - inside)) ?? FLUSH;
    return walled < length;
  }

  /** The spot that faces the goal may be far from the floor, so the best one nearby in each of its walls is tried too. */
  private addWaysOut(starts: number[]): void {
    const { owners, offsets } = this.lattice;
    const facing = starts[0];
    const room = owners[facing];
    if (!this.blocks[room - 1].outline) return;
    for (let wall = 0; wall < 4; wall++) {
      if (owners[facing + offsets[wall]] === room) continue;
      let best = facing;
      let least = costOf(this.approachAt(facing, wall)!);
      for (let turn = 1; turn < 4; turn += 2) {
        const step = offsets[(wall + turn) & 3];
        for (let node = facing + step, detour = 4; owners[node] === room && detour < least; node += step, detour += 4) {
          const cost = detour + costOf(this.approachAt(node, wall)!);
          if (cost >= least) continue;
          best = node;
          least = cost;
        }
      }
      if (best !== facing) starts.push(best);
    }
  }

  protected override carveLink(from: number, to: number): void {
    const direction = directionOf(to - from);
    const near = this.approachAt(from, direction);
    const far = this.approachAt(to, direction ^ 2);
    if (!near?.length && !far?.length) return super.carveLink(from, to);
    const { owners, draft } = this.lattice;
    this.lattice.link(from, to);
    const nearDoor = owners[from] > Owner.Nobody && this.digIn(from, direction, near);
    const farDoor = owners[to] > Owner.Nobody && this.digIn(to, direction ^ 2, far);
    if (!this.withDoors) return;
    const axis = direction & 1 ? 'y' : 'x';
    if (nearDoor) draft.addDoor(nearDoor.x, nearDoor.y, axis);
    if (farDoor && (!nearDoor || near?.walled || far?.walled)) draft.addDoor(farDoor.x, farDoor.y, axis);
  }

  /** Digs from a room's wall to its floor, and returns the place for the door. */
  private digIn(inside: number, wall: number, { length, walled }: Approach = FLUSH): Cell {
    const { draft } = this.lattice;
    const { x, y, width: side } = this.lattice.boxOf(inside);
    const isFarSide = wall === 1 || wall === 2;
    const first = isFarSide ? side - length : 0;
    const door = isFarSide ? side - walled : walled - 1;
    if (wall & 1) draft.fillRect(x + first, y, length, side, 'floor');
    else draft.fillRect(x, y + first, side, length, 'floor');
    return wall & 1 ? { x: x + door, y } : { x, y: y + door };
  }

  private approachAt(inside: number, wall: number): Approach | undefined {
    const { owners, columns, draft } = this.lattice;
    const block = owners[inside] > Owner.Nobody ? this.blocks[owners[inside] - 1] : undefined;
    if (!block?.outline) return undefined;
    const { column, row } = block.whole ?? block;
    const along =
      wall & 1
        ? (((inside / columns) | 0) - row) * (draft.passageWidth + draft.minWall.height)
        : ((inside % columns) - column) * (draft.passageWidth + draft.minWall.width);
    return block.outline.approach(wall, along);
  }

  private varyJunction(node: number, variety: number, statues: Cell[]): void {
    const upright = this.ways[node] & UPRIGHT;
    const level = this.ways[node] & LEVEL;
    const chance = upright === UPRIGHT || level === LEVEL ? CHANCE.chamberAtFork : CHANCE.chamberAtBend;
    if (upright && level && this.random.chance(variety * chance)) this.addChamber(node, statues);
  }

  /** Varies the straight runs that go east and south from a node. */
  private varyRuns(node: number, variety: number, statues: Cell[]): void {
    const { random } = this;
    for (let way = 1; way <= 2; way++) {
      const length = this.runFrom(node, way);
      if (length < 2) continue;
      if (random.chance(variety * (length > 2 ? CHANCE.wide : CHANCE.wideShort))) this.widen(node, way, length);
      else if (length > 2 && random.chance(variety * CHANCE.niches)) this.addNiches(node, way, length, statues);
    }
  }

  /**
   * Carves a chamber in the largest block of nodes around a junction that holds nothing but the junction's own
   * corridors.
   */
  private addChamber(node: number, statues: Cell[]): void {
    const { columns } = this.lattice;
    if (this.claimChamber(node, node - columns - 1, 3, 3)) return void statues.push(centreOf(this.lattice.boxOf(node)));
    for (let shift = 0; shift < 2; shift++) {
      if (this.claimChamber(node, node - shift * columns - 1, 3, 2)) return;
      if (this.claimChamber(node, node - columns - shift, 2, 3)) return;
    }
    for (let corner = 0; corner < 4; corner++)
      if (this.claimChamber(node, node - (corner >> 1) * columns - (corner & 1), 2, 2)) return;
  }

  private claimChamber(junction: number, first: number, across: number, down: number): boolean {
    const { lattice, ways } = this;
    const { owners, columns, offsets } = lattice;
    const end = first + down * columns;
    for (let start = first; start < end; start += columns) {
      for (let node = start; node < start + across; node++) {
        const isArm = node === junction || ways[junction] & (1 << offsets.indexOf(node - junction));
        if (owners[node] !== (isArm ? Owner.Corridor : Owner.Nobody)) return false;
      }
    }
    for (let start = first; start < end; start += columns) owners.fill(Owner.Barred, start, start + across);
    lattice.carve(first, across, down);
    return true;
  }

  /** How many nodes of straight corridor begin at this one, or 0 if it is not the first of them. */
  private runFrom(node: number, way: number): number {
    const { ways } = this;
    const { owners, offsets } = this.lattice;
    const step = offsets[way];
    if (owners[node] !== Owner.Corridor || (ways[node] & (1 << (way ^ 2)) && owners[node - step] === Owner.Corridor))
      return 0;
    let length = 1;
    for (; ways[node] & (1 << way) && owners[node + step] === Owner.Corridor; node += step) length++;
    return length;
  }

  /** Takes away the wall beside a run, on each side where there is only rock behind it. */
  private widen(first: number, way: number, length: number): void {
    const { offsets } = this.lattice;
    for (let side = (way + 1) & 1; side < 4; side += 2) {
      for (let from = 0, to = 0; from < length; from = ++to) {
        while (to < length && this.isRock(first + to * offsets[way] + offsets[side])) to++;
        if (to - from >= Math.min(3, length)) this.openWall(first + from * offsets[way], way, to - from, side);
      }
    }
  }

  /** Niches face each other in pairs, at every other node between the ends of a run. */
  private addNiches(first: number, way: number, length: number, statues: Cell[]): void {
    const { offsets } = this.lattice;
    const side = (way + 1) & 1;
    for (let along = 1; along < length - 1; along += 2) {
      const node = first + along * offsets[way];
      if (!this.isRock(node + offsets[side]) || !this.isRock(node - offsets[side])) continue;
      for (const each of [side, side + 2]) {
        const { x, y, width, height } = this.openWall(node, way, 1, each);
        const isFarSide = each === 1 || each === 2;
        if (each & 1) statues.push({ x: isFarSide ? x + width - 1 : x, y: y + (height >> 1) });
        else statues.push({ x: x + (width >> 1), y: isFarSide ? y + height - 1 : y });
      }
    }
  }

  private isRock(node: number): boolean {
    return this.lattice.owners[node] === Owner.Nobody;
  }

  /**
   * Opens the wall on one side of a run of nodes. The nodes behind it are barred, since they are now the corridor's
   * wall.
   */
  private openWall(first: number, way: number, length: number, side: number): Box {
    const { owners, offsets, draft } = this.lattice;
    for (let along = 0; along < length; along++) owners[first + along * offsets[way] + offsets[side]] = Owner.Barred;
    const run = way === 1 ? this.lattice.boxOf(first, length, 1) : this.lattice.boxOf(first, 1, length);
    const { width, height } =
      side & 1
        ? { width: draft.minWall.width, height: run.height }
        : { width: run.width, height: draft.minWall.height };
    const x = run.x + (side === 1 ? run.width : side === 3 ? -width : 0);
    const y = run.y + (side === 2 ? run.height : side === 0 ? -height : 0);
    draft.fillRect(x, y, width, height, 'floor');
    return { x, y, width, height };
  }
}

const FLUSH: Approach = { length: 0, walled: 0, isSquareOn: true };

/** The index in `STEPS` of the step from a node to its neighbour. */
function directionOf(offset: number): number {
  return offset > 0 ? (offset === 1 ? 1 : 2) : offset === -1 ? 3 : 0;
}

function costOf({ length, walled, isSquareOn }: Approach): number {
  if (walled < length) return COST.grazing;
  return (isSquareOn ? 0 : COST.inCorner) + (length > 0 ? COST.stub + COST.stubCell * length : 0);
}
