import { type Address, type Cell, DungeonError, type Entity, type FloorConfig, type Plan, type World } from '../core';
import { parseFields } from '../core/base/check';
import { contains } from '../core/base/geometry';
import { finish } from '../core/base/steps';
import { openSave } from '../core/model/record/envelope';
import { openWorld } from '../core/world/world';
import { PLAY_CHECKS, type PlayOptions } from './options';
import { moveActor, type Point } from './actor';
import { isSameWay } from './player/way';
import { toolsOf } from './registry';
import { loadPlayer } from './saved-game';
import type { Saving } from './saving';
import type { Arrival, Session } from './session';
import { splitConfig, type StageConfig } from './stage-config';
import type { Stage } from './stage/stage';

/** A move from one floor of a world to another. */
export interface Trip {
  readonly from: Address;
  readonly to: Address;
  /** The exit that the player stepped on; none for `goTo`. */
  readonly exit?: Entity;
}

const FADE_MS = 200;
/** How long a key that is still held from the last floor cannot carry the player straight back. */
const GRACE_MS = 600;
/** A hero who is still for less time than this, as between two tweens, has not let go of the key. */
const PAUSE_MS = 100;

/** A world whose floors suit their themes: a saved one, or else one with no floors yet. A `seed` overrules the plan's. */
export function openWorldIn(
  session: Session,
  plan: Plan,
  { theme }: PlayOptions,
  { save, seed }: { save?: object; seed?: string },
): World {
  const adapt = (config: FloorConfig): FloorConfig =>
    splitConfig({ theme, ...config } as StageConfig, session.outfit)[0] as FloorConfig;
  const seeded = seed === undefined ? plan : { ...plan, seed };
  return openWorld(seeded, save, { ...toolsOf(session.scene.game, session.outfit), adapt });
}

/** The player's whole way around one world, trip by trip. */
export class Journey {
  /** The trip that is waiting for the screen to darken or the saved floors to be read, and where the player is held meanwhile. */
  private fading?: { trip: Trip; left: number; at?: Point };
  private grace?: { heading: Point; left: number; paused: number };

  constructor(
    private readonly session: Session,
    readonly world: World,
    private readonly options: PlayOptions,
    readonly saving?: Saving,
  ) {}

  get isTravelling(): boolean {
    return this.fading !== undefined;
  }

  private get fade(): number {
    return this.options.fade ?? FADE_MS;
  }

  private get mustWait(): boolean {
    return this.world.floors.isLoading;
  }

  private get here(): Address {
    const { place, depth } = this.world.position!;
    return { place, depth };
  }

  /** Makes a world from a plan and perhaps a save, and shows it. */
  static start(session: Session, plan: Plan, saved: unknown, options: PlayOptions): Stage {
    parseFields(options, 'play', PLAY_CHECKS);
    if (Object.keys(PLAY_CHECKS).some((name) => name in Object(saved)) && !('format' in Object(saved))) {
      throw new DungeonError('play takes a save second and its options third: play(plan, undefined, options).');
    }
    const save = saved === undefined || saved === null ? undefined : openSave(saved, 'world');
    return new Journey(session, openWorldIn(session, plan, options, { save }), options).begin(save);
  }

  /** Shows the floor that the world's save was made on, or else the first. */
  begin(save?: Record<string, unknown>): Stage {
    const { world } = this;
    const { stood, keys } = loadPlayer(save);
    const isMoved = world.changes.some(({ type }) => type === 'playerMoved');
    const { place, depth, x, y } = world.position ?? world.travel(world.start);
    return this.arrive({ to: { place, depth } }, { cell: { x, y }, stood: isMoved ? undefined : stood, keys });
  }

  /** Goes at once, unless a listener vetoes it or the saved floors are still being read. */
  goTo(to: Address): Stage | undefined {
    const trip = { from: this.here, to };
    // This refuses an unknown place or floor before anyone hears of the trip.
    this.world.configOf(to.place, to.depth);
    if (!this.ask(trip)) return undefined;
    if (!this.mustWait) return this.travel(trip);
    this.setOut(trip);
    return undefined;
  }

  takeExit(exit: Entity): void {
    const { to } = exit.data;
    const heading = this.heading();
    if (!to || this.fading || (this.grace && isSameWay(this.grace.heading, heading))) return;
    const trip = { from: this.here, to: { place: to.place, depth: to.depth }, exit };
    // Each try at an exit is the player's own doing, so a failure is news each time.
    this.session.reporter.forget();
    if (!this.ask(trip)) return;
    this.grace = { heading, left: GRACE_MS, paused: 0 };
    if (this.fade === 0 && !this.mustWait) this.session.guard(() => this.travel(trip));
    else this.setOut(trip);
  }

  /** Tells the world where the player is, so that leaving a town leads back to where they entered. */
  stepOn(cell: Cell): void {
    if (contains(this.session.stage!.level.bounds, cell.x, cell.y)) this.world.position = { ...this.here, ...cell };
  }

  update(delta: number): void {
    const { fading } = this;
    const { hero } = this.session;
    if (!fading) return this.ageGrace(delta);
    if (hero && fading.at) moveActor(hero, fading.at);
    if ((fading.left -= delta) <= 0 && !this.mustWait) this.travel(fading.trip);
  }

  /** Gives up a trip, so that the screen does not stay dark. */
  halt(): void {
    if (this.fading) Object.assign(this.session.camera.fadeEffect, { alpha: 0 }).reset();
    this.fading = undefined;
  }

  /** Another world or level is about to take this one's place, or the scene is ending. */
  end(): void {
    this.saving?.end();
  }

  private setOut(trip: Trip): void {
    const { hero, camera } = this.session;
    this.fading = { trip, left: this.fade, at: hero && { x: hero.x, y: hero.y } };
    if (this.fade > 0) camera.fade(this.fade, 0, 0, 0, true);
  }

  private heading(): Point {
    return this.session.player?.heading ?? { x: 0, y: 0 };
  }

  private ageGrace(delta: number): void {
    const { grace } = this;
    if (!grace) return;
    const heading = this.heading();
    const isStill = heading.x === 0 && heading.y === 0;
    grace.left -= delta;
    grace.paused = isStill ? grace.paused + delta : 0;
    const isHeld = isStill ? grace.paused < PAUSE_MS : isSameWay(grace.heading, heading);
    if (grace.left <= 0 || !isHeld) this.grace = undefined;
  }

  private ask(trip: Trip): boolean {
    const { session } = this;
    const { stage } = session;
    let isAllowed = true;
    const isHeard = session.emit('travel', { ...trip, veto: () => void (isAllowed = false) });
    return isHeard && isAllowed && session.stage === stage;
  }

  private travel(trip: Trip): Stage {
    const { grace } = this;
    this.halt();
    // If the floor cannot be made, the player may try the same exit again at once.
    this.grace = undefined;
    const stage = this.arrive(trip, { cell: this.world.arrival(trip.to, trip.from) });
    this.grace = grace;
    return stage;
  }

  private arrive(trip: Pick<Trip, 'to'>, arrival: Arrival & { cell: Cell }): Stage {
    const { session, world } = this;
    const { place, depth } = trip.to;
    const [, options] = splitConfig(
      { ...this.options, ...world.configOf(place, depth) } as StageConfig,
      session.outfit,
    );
    const stage = finish(session.build(world.level(place, depth), options, arrival));
    world.position = { place, depth, ...arrival.cell };
    if (this.fade > 0 && 'from' in trip) session.camera.fadeFrom(this.fade, 0, 0, 0, true);
    session.enter(stage, arrival, this);
    if (session.stage === stage) session.emit('arrive', trip, stage);
    this.saving?.saveSoon();
    return stage;
  }
}
