import { defineGenerator, Lattice, option, Owner, type Random, repeat, type Steps } from '../../kit';
import { doorsOption, furnishCastle, furnitureOption } from '../shared/castle';
import { placeRooms } from '../shared/place-rooms';
import { MAZE_POPULATION } from '../shared/population';

export const maze = defineGenerator({
  name: 'maze',
  fillsMap: true,
  about: 'A labyrinth with a few chambers, from a perfect maze with one solution to a braided maze with no dead ends.',
  // A lake would leave dead ends in a maze that is to have none.
  defaults: ({ braid }) => (braid === 1 ? { features: [] } : {}),
  populate: () => MAZE_POPULATION,
  options: {
    braid: option.number({
      about: 'The share of dead ends that are opened into loops. At 0 there is one way between any two passages.',
      default: 0.3,
      min: 0,
      max: 1,
    }),
    winding: option.number({
      about: 'How often a passage turns when it could go straight on.',
      default: 0.6,
      min: 0,
      max: 1,
    }),
    chambers: option.number({
      about: 'The share of the map given to small chambers.',
      default: 0.06,
      min: 0,
      max: 0.3,
    }),
    doors: doorsOption,
    furniture: furnitureOption,
  },
  *carve(draft, { braid, winding, chambers, doors }) {
    draft.tidiesDoors = doors;
    const random = draft.random.fork('maze');
    const lattice = yield* Lattice.over(draft);
    yield 'place chambers';
    yield* placeRooms(lattice, random, [3, 7], { density: chambers });
    const labyrinth = new Labyrinth(lattice, random, doors);
    yield 'wind passages';
    yield* labyrinth.wind(winding);
    yield 'braid';
    yield* repeat(braid > 0 ? lattice.owners.length : 0, 4, (node) => labyrinth.braid(node, braid));
  },
  furnish: furnishCastle,
});

/** How many steps are dug between two pauses. */
const STEPS_A_SLICE = 1024;

class Labyrinth {
  /** For each node, one bit for each direction in which it is linked. */
  private readonly ways: Uint8Array;
  private readonly entered: Uint8Array;
  /** The passage being dug, back to where it began. */
  private readonly trail: Int32Array;
  private length = 0;
  private heading = 0;

  constructor(
    private readonly lattice: Lattice,
    private readonly random: Random,
    private readonly withDoors: boolean,
  ) {
    const { scratch } = lattice.draft;
    this.ways = scratch.bytes(lattice.owners.length);
    this.entered = scratch.bytes(lattice.owners.length);
    this.trail = scratch.list(lattice.owners.length);
  }

  /**
   * A depth-first search: it digs until it is stuck, and then backtracks to the last node with a way out. It starts
   * again in each part that reserved cells have cut off.
   */
  *wind(winding: number): Steps {
    const { owners } = this.lattice;
    for (let node = owners.indexOf(Owner.Nobody); node >= 0; node = owners.indexOf(Owner.Nobody, node + 1)) {
      this.enter(node);
      while (this.digOn(winding)) yield;
    }
  }

  braid(node: number, share: number): void {
    const { lattice, ways } = this;
    const isDeadEnd = (other: number): boolean =>
      lattice.owners[other] === Owner.Corridor && (ways[other] & (ways[other] - 1)) === 0;
    if (!isDeadEnd(node) || !this.random.chance(share)) return;
    const closed = [0, 1, 2, 3].filter(
      (way) => !(ways[node] & (1 << way)) && lattice.owners[node + lattice.offsets[way]] !== Owner.Barred,
    );
    // Joining two dead ends removes both with one opening.
    const twin = closed.find((way) => isDeadEnd(node + lattice.offsets[way]));
    if (closed.length > 0) this.open(node, twin ?? this.random.pick(closed));
  }

  private digOn(winding: number): boolean {
    const { lattice, entered, trail, random } = this;
    for (let step = 0; step < STEPS_A_SLICE && this.length > 0; step++) {
      const node = trail[this.length - 1];
      let way = random.chance(winding) ? random.int(0, 3) : this.heading;
      const turn = random.chance(0.5) ? 1 : 3;
      let tried = 0;
      for (; tried < 4; tried++, way = (way + turn) & 3) {
        const next = node + lattice.offsets[way];
        if (!entered[next] && lattice.owners[next] !== Owner.Barred) break;
      }
      if (tried === 4) this.length--;
      else {
        this.enter(node + lattice.offsets[way]);
        this.open(node, (this.heading = way));
      }
    }
    return this.length > 0;
  }

  /**
   * All the nodes of a chamber are entered at once, so that the passage can leave it from any side and never comes back
   * in.
   */
  private enter(first: number): void {
    const { owners, offsets } = this.lattice;
    const { entered, trail } = this;
    if (owners[first] === Owner.Nobody) owners[first] = Owner.Corridor;
    entered[first] = 1;
    trail[this.length++] = first;
    for (let next = this.length - 1; owners[first] > Owner.Nobody && next < this.length; next++) {
      for (const offset of offsets) {
        const node = trail[next] + offset;
        if (entered[node] || owners[node] !== owners[first]) continue;
        entered[node] = 1;
        trail[this.length++] = node;
      }
    }
  }

  private open(node: number, way: number): void {
    const { lattice, ways } = this;
    const next = node + lattice.offsets[way];
    ways[node] |= 1 << way;
    ways[next] |= 1 << (way ^ 2);
    lattice.link(node, next);
    if (this.withDoors) lattice.addDoorBetween(node, next);
  }
}
