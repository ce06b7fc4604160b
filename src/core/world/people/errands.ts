import { around, type Cell, cellKey, grow, overlaps, stepsBetween } from '../../base/geometry';
import { barsWay, isClosedDoor } from '../../model/door';
import { type Entity, footprintOf, isDoor, type Stop } from '../../model/entity';
import { findPath } from '../../model/find-path';
import type { Level } from '../../model/level';
import type { Terrain } from '../../model/terrain';
import { stopAt } from './day';
import type { Spots } from './spots';
import type { Townsfolk } from './townsfolk';

/** One person's way to one stop. */
interface Route {
  readonly level: Level;
  readonly stop: Stop;
  /** From the cell that they are on, or have just left. */
  cells: Cell[];
  /** False if there is no path to the stop, and the route only takes them out of the way. */
  readonly leadsThere: boolean;
  /** Whether someone was in their way at the last step. */
  isHeldUp?: boolean;
  /** How many turns they wait before they look for a path again. */
  patience: number;
}

const PATIENCE = 8;
/** People keep to the streets unless the grass saves them a good deal. */
const GRASS_COST = 2;
/** They go this many steps farther rather than squeeze past someone. */
const SQUEEZE_COST = 12;

const routes = new WeakMap<Entity, Route>();

/** Walks the people of a level to their stops, a step at a time. Both real-time and turn-based games use it. */
export class Errands {
  private readonly level: Level;

  constructor(
    private readonly folk: Townsfolk,
    private readonly hour: number,
    private readonly players: readonly Cell[],
    private readonly spots: Spots,
  ) {
    this.level = folk.level;
  }

  /**
   * Returns the cells of a person's next step, and opens any doors on them. There are several cells when they squeeze
   * past someone, so that nobody is ever stuck behind another, and none if they stay still. A person who has arrived
   * stops, or takes the stairs.
   */
  nextStep(person: Entity): Cell[] {
    const { level, spots } = this;
    const stop = stopAt(person, this.hour);
    if (this.folk.isSettled(person, stop, spots)) return [];
    let route = this.routeOf(person, stop);
    if (route?.cells.length === 1 && route.patience-- > 0) return [];
    if (!route || route.cells.length === 1) route = this.plan(person, stop);
    else if (spots.isTaken(person, route.cells[1]) && !route.isHeldUp) route = this.plan(person, stop);
    if (route.cells.length === 1) {
      this.endStep(person);
      return [];
    }
    const { cells } = route;
    const isStairs = (at: number): boolean => at === cells.length - 1 && route.leadsThere && !this.folk.isHere(stop);
    const free = cells.findIndex((cell, at) => at > 0 && (isStairs(at) || !spots.isTaken(person, cell)));
    const step = free === 1 || route.isHeldUp ? cells.slice(1, free + 1) : [];
    route.isHeldUp = step.length === 0;
    if (free < 0 || step.some((cell) => this.isBarred(cell, cells))) {
      routes.delete(person);
      return [];
    }
    route.cells = cells.slice(step.length);
    if (person.data.doing !== 'walk') level.update(person, { doing: 'walk' });
    for (const { x, y } of step)
      for (const door of level.entitiesAt(x, y).filter(isClosedDoor)) level.update(door, { open: true, ajar: true });
    return step;
  }

  /** To be called once a person is on the last cell of a step. */
  endStep(person: Entity): void {
    const { folk, spots } = this;
    const stop = stopAt(person, this.hour);
    const route = this.routeOf(person, stop);
    if (route?.cells.length !== 1) return;
    route.patience = PATIENCE;
    if (!route.leadsThere) {
      if (person.data.doing !== 'rest')
        this.level.update(person, { doing: 'rest', home: { x: person.x, y: person.y }, near: null });
      return;
    }
    // Someone may have come to stand nearby since the way was chosen.
    const isFit =
      folk.isHere(stop) &&
      (spots.isOutOfTheWay(person, person) || stepsBetween(spots.findFor(person, stop), person) === 0);
    if (isFit) folk.settle(person, stop);
    else if (!folk.isHere(stop)) folk.sendAway(person, stop);
    if (!isFit) routes.delete(person);
  }

  /** Shuts the doors that people have opened, once nobody is at them. */
  shutDoors(): void {
    const { level } = this;
    for (const door of level.entities) {
      if (!isDoor(door) || !door.data.ajar) continue;
      const near = grow(footprintOf(door), 1);
      const isPassing = (other: Entity): boolean => other.kind === 'monster' || other.data.doing === 'walk';
      if (this.players.some((cell) => overlaps(near, around(cell, 0))) || level.entitiesIn(near).some(isPassing))
        continue;
      delete door.data.ajar;
      level.update(door, { open: false });
    }
  }

  /** The way that was chosen, unless the hour has moved on or the game has moved the person. */
  private routeOf(person: Entity, stop: Stop): Route | undefined {
    const route = routes.get(person);
    return route?.level === this.level && route.stop === stop && stepsBetween(route.cells[0], person) === 0
      ? route
      : undefined;
  }

  /** Only the last cell of a way may be solid, as a bed is. */
  private isBarred(cell: Cell, way: readonly Cell[]): boolean {
    const bars = (other: Entity): boolean =>
      other.kind !== 'npc' && barsWay(other) && !(other.solid && cell === way.at(-1));
    return !this.level.isWalkable(cell.x, cell.y) || this.level.entitiesAt(cell.x, cell.y).some(bars);
  }

  private plan(person: Entity, stop: Stop): Route {
    const { level, folk, spots } = this;
    const others = level.entities.filter(
      (other) => other.kind === 'npc' && (other.data.doing !== 'walk' || stepsBetween(other, person) <= 2),
    );
    const crowd = new Set([...this.players, ...others].map(({ x, y }) => cellKey(x, y)));
    const cost = (x: number, y: number, { name, cost: usual }: Terrain): number =>
      Math.max(usual, crowd.has(cellKey(x, y)) ? SQUEEZE_COST : name === 'ground' ? GRASS_COST : 1);
    const pathTo = (goal?: Cell): Cell[] | null => (goal ? findPath(level, person, goal, { cost, bump: true }) : null);
    const path = pathTo(folk.isHere(stop) ? spots.findFor(person, stop) : folk.stairsToward(stop));
    const { x, y } = person;
    const cells = path ?? pathTo(spots.findFor(person, { ...stop, x, y, doing: 'rest' })) ?? [{ x, y }];
    const route = { level, stop, cells, leadsThere: path !== null, patience: 0 };
    routes.set(person, route);
    return route;
  }
}
