import * as Phaser from 'phaser';
import { type Cell, cellKey, clamp, contains, type Size } from '../../core/base/geometry';
import { isClosedDoor } from '../../core/model/door';
import type { Entity } from '../../core/model/entity';
import { findWay } from '../../core/model/find-path';
import { Footing } from '../../core/model/footing';
import { revisionOf } from '../../core/model/revision';
import { HIGHEST_COST } from '../../core/model/terrain';
import { type Actor, boxOf, halt, middleOf, moveActor, type Point } from '../actor';
import { partOf } from '../outfit';
import type { Session } from '../session';
import type { Stage } from '../stage/stage';
import { type Drive, driveOf } from './drive';
import { type Leg, Router } from './route';
import type { WalkOptions } from './walk-to';

const TILES_A_SECOND = 6;
/** A body within this many pixels of a waypoint is snapped onto it. */
const NEAR = 0.25;
/** A body more than this many pixels off its line has been pushed. */
const ASTRAY = 1.5;
/** A body that has hardly moved for this many seconds is blocked by something that is not in the level. */
const STALL_TIME = 0.3;
const MOST_STALLS = 10;
/** A player who moves more tiles than this in one frame counts as teleported, and touches nothing on the way. */
const LONGEST_STRIDE = 1.9;

/** One actor's walk to one cell. */
export class Walk {
  wasOnGoal = false;
  private readonly stage: Stage;
  private readonly tile: Size;
  private readonly speed: number;
  /** Doors that would not open, and cells where it was held up. */
  private readonly refused = new Set<Entity>();
  private readonly crowded = new Set<number>();
  private legs: Leg[] = [];
  private router!: Router;
  private revision = 0;
  private leadsToGoal = false;
  /** Whether it must check the level before it continues. That check is never made during a physics step. */
  private isWaiting = true;
  private stall: { from: Point; seconds: number };
  /** The cell that it was heading into when it was last deflected, since the last check for a stall. */
  private glancedOff?: Cell;
  private stalls = 0;
  private leastLeft = Infinity;
  private finish?: (hasArrived: boolean) => void;

  constructor(
    private readonly session: Session,
    private readonly actor: Actor & { entity?: Entity },
    private readonly goal: Cell,
    private readonly options: WalkOptions,
  ) {
    this.stage = session.stage!;
    this.tile = this.stage.painter.tileSize;
    this.speed = options.speed ?? TILES_A_SECOND * this.tile.width;
    this.stall = { from: this.middle, seconds: 0 };
    this.plan();
  }

  private get middle(): Point {
    return middleOf(boxOf(this.actor, this.tile));
  }

  private get isPlayer(): boolean {
    return this.session.heroes.includes(this.actor);
  }

  /**
   * A player who is taken through the exit that they were walking to counts as arrived, even if another player stepped
   * on it.
   */
  private get leavesByGoal(): boolean {
    const exit = this.session.journey?.exitInUse;
    return !!exit && this.isPlayer && this.stage.level.entitiesAt(this.goal.x, this.goal.y).includes(exit);
  }

  start(onEnd: () => void): Promise<boolean> {
    const { actor } = this;
    const { signal } = this.options;
    const cancel = (): void => this.stop();
    return new Promise((resolve) => {
      signal?.addEventListener('abort', cancel);
      actor.once('destroy', cancel);
      this.finish = (hasArrived) => {
        signal?.removeEventListener('abort', cancel);
        actor.off('destroy', cancel);
        onEnd();
        resolve(hasArrived);
      };
      if (signal?.aborted || this.legs.length === 0) this.stop();
    });
  }

  stop(hasArrived = false): void {
    const { finish, actor } = this;
    this.finish = undefined;
    this.legs = [];
    finish?.(hasArrived || this.leavesByGoal);
    // A scene that is ending has no physics left.
    if (finish && actor.scene && actor.scene.sys.settings.status < Phaser.Scenes.SHUTDOWN) halt(actor);
  }

  beginFrame(seconds: number): void {
    if (!this.actor.active) return this.stop();
    this.look();
    if (!this.finish) return;
    const drive = driveOf(this.actor, this.tile);
    if (drive) this.steer(drive, this.middle, drive.stepTime ?? seconds);
    else this.glide(Math.min(this.speed * seconds, this.isPlayer ? LONGEST_STRIDE * this.tile.width : Infinity));
    const { x, y } = this.stage.cellOf(this.actor);
    this.wasOnGoal = x === this.goal.x && y === this.goal.y;
  }

  /** Called between two physics steps. */
  step(seconds: number): void {
    const drive = driveOf(this.actor, this.tile);
    if (!drive) return;
    let { middle } = drive;
    while (this.legs.length > 0 && !this.isWaiting && distance(middle, this.legs[0].to) <= NEAR) {
      const { to } = this.legs[0];
      drive.nudge({ x: to.x - middle.x, y: to.y - middle.y });
      middle = to;
      this.turn();
    }
    if (!this.isWaiting) this.stall.seconds += seconds;
    this.steer(drive, middle, seconds);
  }

  endFrame(): void {
    if (this.legs.length === 0) this.stop(this.leadsToGoal);
  }

  private steer(drive: Drive, from: Point, seconds: number): void {
    const { to } = (!this.isWaiting && this.legs[0]) || { to: from };
    const rate = Math.min(this.speed / distance(from, to), 1 / Math.max(seconds, 1e-3));
    drive.steer({ x: (to.x - from.x) * rate, y: (to.y - from.y) * rate }, seconds);
  }

  /** Moves an actor that has no physics body, past as many waypoints as the frame has time for. */
  private glide(pixels: number): void {
    const { actor } = this;
    while (pixels > 0 && this.legs.length > 0 && !this.isWaiting) {
      const [from, { to }] = [this.middle, this.legs[0]];
      const share = Math.min(1, pixels / distance(from, to));
      moveActor(actor, { x: actor.x + (to.x - from.x) * share, y: actor.y + (to.y - from.y) * share });
      if (share < 1) return;
      pixels -= distance(from, to);
      this.turn();
      // Traps are triggered along the straight line between a player's positions in two frames, so a player must not
      // cut a corner.
      if (this.isPlayer && this.legs[0] && pixels > this.tile.width / 4) return;
    }
  }

  private turn(): void {
    const { to } = this.legs.shift()!;
    // Sliding along an obstacle and coming back to try again does not count as progress.
    if (!this.glancedOff) this.stall = { from: to, seconds: 0 };
    this.isWaiting = this.legs.length > 0 && this.router.doorOn(this.legs[0]) !== undefined;
  }

  /** Finds a new path if the old one is no longer usable, and opens the next door on it. */
  private look(): void {
    const isOutdated = this.revision !== revisionOf(this.stage.level);
    if (isOutdated) this.survey();
    const isBlocked = isOutdated && !(this.leadsToGoal && this.legs.every((leg) => this.router.isClear(leg)));
    const isAstray = this.legs.length > 0 && this.isAstray();
    if (isAstray) this.glancedOff = this.cellAhead();
    if (this.legs.length > 0 && (this.hasStalled() || isBlocked || isAstray)) this.plan();
    if (this.stalls > MOST_STALLS) return this.stop();
    const ahead = (isOutdated || this.isWaiting) && this.legs.length > 0 && this.router.doorOn(this.legs[0]);
    this.isWaiting = false;
    if (ahead) this.open(ahead.door, ahead.cell);
  }

  private open(door: Entity, cell: Cell): void {
    const { session, stage } = this;
    if (!this.router.footing.isStoppedBy(door)) {
      if (this.isPlayer) partOf(session.outfit, 'tracking').bump(session, cell, this.actor);
      else stage.level.update(door, { open: true });
    }
    // A listener may have ended the walk.
    if (!this.finish) return;
    if (stage.level.entity(door.id) === door && isClosedDoor(door)) {
      if (this.refused.has(door)) return this.stop();
      this.refused.add(door);
      this.plan();
    }
    this.isWaiting = this.legs.length > 0 && this.router.doorOn(this.legs[0]) !== undefined;
  }

  private isAstray(): boolean {
    const [{ from, to }, { x, y }] = [this.legs[0], this.middle];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const share = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
    return distance({ x, y }, { x: from.x + dx * share, y: from.y + dy * share }) > ASTRAY;
  }

  /**
   * Whether the body is making no progress. If so, marks the cell ahead of it, so that the next path goes round that
   * cell.
   */
  private hasStalled(): boolean {
    const { from, seconds } = this.stall;
    if (seconds < STALL_TIME) return false;
    const { middle, tile, legs, glancedOff } = this;
    this.stall = { from: middle, seconds: 0 };
    this.glancedOff = undefined;
    const left = legs.reduce((sum, leg, at) => sum + distance(at === 0 ? middle : leg.from, leg.to), 0);
    if (left < this.leastLeft - tile.width) [this.leastLeft, this.stalls] = [left, 0];
    const enough = Math.min((this.speed * seconds) / (glancedOff ? 2 : 4), tile.width / 2);
    if (distance(from, middle) > enough) return false;
    const ahead = glancedOff ?? this.cellAhead();
    this.crowded.add(cellKey(ahead.x, ahead.y));
    this.stalls++;
    return true;
  }

  private cellAhead(): Cell {
    const [{ to }, { middle }] = [this.legs[0], this];
    const reach = ((this.router.footing.width + 1) * this.tile.width) / 2 / (distance(middle, to) || 1);
    return this.stage.toCell({ x: middle.x + (to.x - middle.x) * reach, y: middle.y + (to.y - middle.y) * reach });
  }

  private plan(): void {
    const { goal } = this;
    this.survey();
    const { footing } = this.router;
    const from = this.stage.cellOf(this.actor);
    // A diagonal step would clip the corner of whatever holds it up.
    const diagonal = this.crowded.size === 0;
    const path = findWay(footing, from, goal, { diagonal, nearest: this.options.nearest }) ?? [];
    this.legs = this.router.smooth(this.middle, path);
    this.leadsToGoal = path.length > 0 && contains(footing.squareAt(path.at(-1)!), goal.x, goal.y);
    this.isWaiting = true;
  }

  /** Measures the actor, and reads the level as it is now. */
  private survey(): void {
    const { actor, tile, session, crowded, options } = this;
    const { level } = this.stage;
    const box = boxOf(actor, tile);
    const { width = Math.max(1, Math.ceil(Math.max(box.width / tile.width, box.height / tile.height) - 0.01)) } =
      options;
    const { flies, cost, doors = this.isPlayer } = options;
    const mayOpen = doors && !(this.isPlayer && session.party!.roster.optionsOf(this.actor).doors === false);
    const costInCrowd: WalkOptions['cost'] = (x, y, terrain) => {
      const usual = cost ? cost(x, y, terrain) : flies ? 1 : terrain.cost;
      return crowded.has(cellKey(x, y)) ? Math.max(usual, HIGHEST_COST) : usual;
    };
    const footing = new Footing(level, {
      width,
      flies,
      cost: crowded.size > 0 ? costInCrowd : cost,
      ignores: (entity) => entity === actor.entity,
      opens: (door, opener) =>
        mayOpen &&
        !this.refused.has(door) &&
        (opener === 'touch' || (opener === 'key' && this.isPlayer && session.keys.includes(door.data.lock!))),
    });
    const size = options.width ? { width: width * tile.width, height: width * tile.height } : box;
    this.router = new Router(footing, tile, size);
    this.revision = revisionOf(level);
  }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
