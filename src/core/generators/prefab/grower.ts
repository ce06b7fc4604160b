import {
  builtInPrefabs,
  type Cell,
  clamp,
  contains,
  type Draft,
  everyCell,
  forEachCell,
  grow,
  moved,
  movedBox,
  type PlacedPiece,
  placePiece,
  type Random,
  repeat,
  type SlotRule,
  stampPiece,
  stepped,
  type Steps,
  sweptBy,
  withJambs,
} from '../../kit';
import { Network, type Port } from './network';
import { Occupancy, Use } from './occupancy';
import type { Item, Stock } from './stock';

interface GrowthOptions {
  corridors: number;
  loops: number;
  doors: boolean;
  furniture: boolean;
  slotRules: readonly SlotRule[];
}

/**
 * How many prefabs are tried at a doorway, and in how many ways each. Several ways give large prefabs a fair chance.
 */
const PIECES_A_PORT = 4;
const TRIES_A_PIECE = 4;
const LONGEST_LEG = 6;
const LEAST_PROBES = 300;
/** The first prefab should face this many free cells, or the floor might end there. Each failure asks for less. */
const FIRST_OUTLOOK = 32;
/** How many squares are searched for a loop, and for a corridor between parts that are not yet connected. */
const LOOP_PATIENCE = 150;
const LINK_PATIENCE = 800;
const STALLED_PATIENCE = 8000;

/** Grows a floor outward from its joins, or from one prefab, by adding a prefab at one open doorway after another. */
export class Grower {
  private readonly occupancy: Occupancy;
  private readonly network: Network;
  private readonly random: Random;
  /** Whether nothing was reserved before, so that growth alone connects the floor. */
  private readonly isAlone: boolean;
  /** Once growth has stopped, a prefab that is short of its `count` no longer holds up the others. */
  private isFilling = false;

  constructor(
    private readonly draft: Draft,
    private readonly stock: Stock,
    private readonly options: GrowthOptions,
  ) {
    this.random = draft.random.fork('pieces');
    this.isAlone = !draft.hasReserved;
    this.occupancy = new Occupancy(draft);
    this.network = new Network(draft, this.occupancy, options.doors);
  }

  *build(): Steps {
    const { draft, network, random } = this;
    const isDivided = draft.hasReserved && draft.joins.length === 0;
    yield 'lay out pieces';
    yield* this.occupancy.survey();
    yield* repeat(draft.joins.length, 100, (index) => network.startAt(draft.joins[index]));
    yield* this.grow();
    // Growth can stall, or be walled off from a part of the map.
    for (let probe = 0; probe < LEAST_PROBES + ((draft.width * draft.height) >> 6); probe++) {
      if (this.plant(isDivided, Math.max(0, FIRST_OUTLOOK - (probe >> 2)))) yield* this.grow();
      if (probe % 8 === 0) yield;
    }
    yield 'fill the gaps';
    this.isFilling = true;
    network.reopen();
    yield* this.grow();
    this.stock.checkPaid();
    yield 'add loops';
    const { ports } = network;
    yield* repeat(ports.length, 1000, (index) => {
      const mayLoop = !!ports[index].doorway && random.chance(this.options.loops);
      if (mayLoop || network.parts > 1)
        network.link(ports[index], mayLoop, network.parts > 1 ? LINK_PATIENCE : LOOP_PATIENCE);
    });
  }

  private *grow(): Steps {
    const { network, random } = this;
    const { open } = network;
    while (open.length > 0) {
      // Working among the newest ports keeps to one part of a large map at a time.
      const index = random.int(Math.max(0, open.length - 64), open.length - 1);
      const port = open[index];
      open[index] = open[open.length - 1];
      open.pop();
      if (!network.isUsable(port)) continue;
      const mayLoop = !!port.doorway && random.chance(this.options.loops);
      if (!((mayLoop || network.parts > 1) && network.link(port, mayLoop, LOOP_PATIENCE))) this.extend(port);
      if (random.chance(0.25)) yield;
    }
  }

  private extend(port: Port): void {
    const { random, occupancy, network } = this;
    const { corridors } = this.options;
    if (!occupancy.isFree(occupancy.squareAt(port))) return;
    for (let pieces = 0; pieces < PIECES_A_PORT; pieces++) {
      const item = this.stock.pick(random, this.isFilling);
      // The last open port takes a corridor, which can branch, in case the prefab is a dead end.
      const isDirect = !!port.doorway && !random.chance(network.open.length > 0 ? corridors : Math.ceil(corridors));
      for (let tried = 0; item && tried < TRIES_A_PIECE; tried++) if (this.attach(port, item, isDirect)) return;
    }
  }

  /** Tries one way of putting a prefab at a port: wall to wall, or after a corridor with at most one bend. */
  private attach(port: Port, item: Item, isDirect: boolean): boolean {
    const { draft, random, occupancy, network } = this;
    const side = draft.passageWidth;
    const thickness = (way: number): number => (way & 1 ? draft.minWall.width : draft.minWall.height);
    let { way } = port;
    let end = stepped(port, way, -side);
    const legs: [from: Cell, way: number, steps: number][] = [];
    if (isDirect) end = stepped(end, way, -thickness(way));
    for (let count = isDirect ? 0 : random.int(1, 2); legs.length < count;) {
      if (legs.length > 0) way = (way + (random.chance(0.5) ? 1 : 3)) % 4;
      // With few ports left, a corridor must be long enough to branch.
      const spare =
        legs.length > 0 ? 0 : side + (network.open.length < 3 && !this.isFilling ? random.int(0, LONGEST_LEG) : 0);
      const steps = random.int(1, LONGEST_LEG) + spare;
      const clearance = withJambs(draft, sweptBy(end, side, way, steps + thickness(way)), way);
      if (!occupancy.isFree(sweptBy(end, side, way, steps)) || occupancy.has(clearance, Use.Corridor)) return false;
      legs.push([end, way, steps]);
      end = stepped(end, way, steps);
    }
    const first = random.int(0, item.pieces.length - 1);
    for (let next = 0; next < item.pieces.length; next++) {
      const piece = item.pieces[(first + next) % item.pieces.length];
      const doorway = random.pick(piece.doorways.filter((other) => other.way === (way ^ 2)));
      if (!doorway) continue;
      const placing = placePiece(piece, end.x - doorway.landing.x, end.y - doorway.landing.y);
      if (!occupancy.fits(placing)) return false;
      const shared = isDirect && movedBox(port.doorway!.gap, port.placing!);
      if (
        !everyCell(movedBox(doorway.gap, placing), (x, y) => !occupancy.at(x, y) || (shared && contains(shared, x, y)))
      )
        return false;
      const path: number[] = [];
      for (const [from, legWay, steps] of legs) {
        // The first square lies wholly beyond the doorway.
        for (let step = from === legs[0][0] ? side : 1; step <= steps; step++)
          path.push(occupancy.nodeOf(stepped(from, legWay, step)));
      }
      network.join(port, path, this.add(item, placing)[piece.doorways.indexOf(doorway)]);
      return true;
    }
    return false;
  }

  /**
   * Tries a prefab at a random position. It must be the first, or be connected to the rest, unless the draft may be
   * divided.
   */
  private plant(isDivided: boolean, outlook: number): boolean {
    const { draft, random, occupancy, network } = this;
    if (this.options.corridors === 0 && network.parts > 0 && this.isAlone) return false;
    const x = random.int(1, draft.width - 2);
    const y = random.int(1, draft.height - 2);
    const item = !occupancy.at(x, y) && this.stock.pick(random, false);
    if (!item) return false;
    const piece = random.pick(item.pieces);
    const { core } = piece;
    const placing = placePiece(
      piece,
      clamp(x - (core.width >> 1), 1, draft.width - 1 - core.width) - core.x,
      clamp(y - (core.height >> 1), 1, draft.height - 1 - core.height) - core.y,
    );
    const doorway = random.pick(piece.doorways);
    if (!occupancy.fits(placing) || occupancy.has(movedBox(doorway.gap, placing), Use.Any)) return false;
    const landing = moved(doorway.landing, placing);
    const isFirst = network.parts === 0;
    if (isFirst && outlook > 0 && !occupancy.isFree(sweptBy(landing, draft.passageWidth, doorway.way, outlook)))
      return false;
    // A large empty stretch, where growth has stalled, is worth a long corridor.
    const isRemote = !occupancy.has(grow(placing, LONGEST_LEG), Use.Open);
    const patience = isFirst ? 0 : isRemote ? STALLED_PATIENCE : 2 * LOOP_PATIENCE;
    occupancy.claim(placing, 0, 1);
    const path = occupancy.route(landing, (node) => !!network.portAt(node), patience);
    occupancy.claim(placing, 0, -1);
    if (!path && !isFirst && !isDivided) return false;
    const goal = path && network.portAt(path[0]);
    const ports = this.add(item, placing);
    if (goal) network.join(ports[piece.doorways.indexOf(doorway)], path, goal);
    return true;
  }

  private add(item: Item, placing: PlacedPiece): Port[] {
    const { draft, occupancy } = this;
    const { prefab, core } = placing.piece;
    const { furniture, slotRules } = this.options;
    stampPiece(draft, placing, { furnished: furniture || !builtInPrefabs().includes(prefab), slotRules });
    // No pass may spoil an artist's walls. Floor stays unreserved, or the start and the stairs would avoid it.
    if (prefab.paint) {
      forEachCell(placing, (x, y) => {
        if (!draft.isWalkable(x, y)) draft.reserve({ x, y, width: 1, height: 1 });
      });
    }
    occupancy.claim(placing, 0, 1);
    occupancy.claim(movedBox(core, placing), Use.Open);
    this.stock.use(item);
    return this.network.addRoom(placing);
  }
}
