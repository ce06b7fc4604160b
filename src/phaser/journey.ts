import type * as Phaser from 'phaser';
import { type Address, type Cell, DungeonError, type Entity, type FloorConfig, type Plan, type World } from '../core';
import { type Check, parseFields } from '../core/base/check';
import { contains } from '../core/base/geometry';
import { finish } from '../core/base/steps';
import { openSave } from '../core/model/record/envelope';
import { openWorld } from '../core/world/world';
import { type PlayOptions, STAGE_CHECKS, wholeNumber } from './options';
import { type Actor, moveActor, type Point } from './actor';
import { Grace } from './player/grace';
import type { Player } from './player/player';
import { toolsOf } from './registry';
import { checkArrival, loadPlayer } from './saved-game';
import type { Saving } from './saving';
import type { Arrival, Session } from './session';
import { splitConfig, type StageConfig } from './stage-config';
import { checkFog } from './stage/fog-options';
import type { Stage } from './stage/stage';

type Camera = Phaser.Cameras.Scene2D.Camera;

/** A move from one floor of a world to another. */
export interface Trip {
  readonly from: Address;
  readonly to: Address;
  /** The exit that a player stepped on. It is undefined for `goTo`. */
  readonly exit?: Entity;
}

const FADE_MS = 200;

export const PLAY_CHECKS: Record<keyof PlayOptions, Check> = {
  ...STAGE_CHECKS,
  fog: checkFog,
  fade: wholeNumber(0, 60_000),
};

/**
 * Loads a saved world, or creates one with no floors yet. Each floor's config is adapted to its theme. `seed` overrides
 * the plan's.
 */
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

/** Handles travel between the floors of one world, for as long as that world is being played. */
export class Journey {
  /**
   * The trip that is waiting for the fade-out or for the saved floors to load, and the positions where the players are
   * held meanwhile.
   */
  private fading?: { trip: Trip; left: number; held: ReadonlyMap<Actor, Point>; cameras: readonly Camera[] };
  private grace?: Grace;
  /** The trip whose floor is being shown at this moment. */
  private arriving?: Trip;

  constructor(
    private readonly session: Session,
    readonly world: World,
    private readonly options: PlayOptions,
    readonly saving?: Saving,
  ) {}

  get isTravelling(): boolean {
    return this.fading !== undefined;
  }

  /** The exit that the players are on their way through. */
  get exitInUse(): Entity | undefined {
    return (this.arriving ?? this.fading?.trip)?.exit;
  }

  private get fade(): number {
    return this.options.fade ?? FADE_MS;
  }

  private get mustWait(): boolean {
    return this.world.floors.isLoading;
  }

  private get players(): Player[] {
    return this.session.party?.all ?? [];
  }

  private get cameras(): Camera[] {
    return this.session.party?.cameras.all ?? [this.session.camera];
  }

  private get here(): Address {
    const { place, depth } = this.world.position!;
    return { place, depth };
  }

  /** Creates a world from a plan and an optional save, and shows it. */
  static start(session: Session, plan: Plan, saved: unknown, options: PlayOptions): Stage {
    parseFields(options, 'play', PLAY_CHECKS);
    if (Object.keys(PLAY_CHECKS).some((name) => name in Object(saved)) && !('format' in Object(saved))) {
      throw new DungeonError('play takes a save second and its options third: play(plan, undefined, options).');
    }
    const save = saved === undefined || saved === null ? undefined : openSave(saved, 'world');
    return new Journey(session, openWorldIn(session, plan, options, { save }), options).begin(save);
  }

  static goTo({ journey }: Session, to: Address): Stage | undefined {
    if (!journey) throw new DungeonError('goTo needs a world: call play(plan) first.');
    return journey.goTo(to);
  }

  /** Shows the floor that the game was saved on, or else the world's starting floor. */
  begin(save?: Record<string, unknown>): Stage {
    const { world } = this;
    const arrival = loadPlayer(save);
    const isMoved = world.changes.some(({ type }) => type === 'playerMoved');
    const { place, depth, x, y } = world.position ?? world.travel(world.start);
    return this.arrive({ to: { place, depth } }, { ...(isMoved ? { keys: arrival.keys } : arrival), cell: { x, y } });
  }

  /** Travels at once, unless a listener vetoes the trip or the saved floors are still loading. */
  goTo(to: Address): Stage | undefined {
    const trip = { from: this.here, to };
    // This throws for an unknown place or floor before the `travel` event is raised.
    this.plannedConfigOf(to);
    if (!this.ask(trip)) return undefined;
    if (!this.mustWait) return this.travel(trip);
    this.setOut(trip);
    return undefined;
  }

  takeExit(exit: Entity, player: Player): void {
    const { to } = exit.data;
    if (!to || this.fading || this.grace?.spares(player)) return;
    const grace = new Grace(this.players);
    const trip = { from: this.here, to: { place: to.place, depth: to.depth }, exit };
    // The player chose to try this exit again, so a repeated failure is reported again.
    this.session.reporter.forget();
    if (!this.ask(trip, player.hero)) return;
    this.grace = grace;
    // Record this player's last steps, so that the return trip arrives on the side that they came from.
    if (player !== this.players[0]) for (const cell of player.lastSteps) this.stepOn(cell);
    if (this.fade === 0 && !this.mustWait) this.session.guard(() => this.travel(trip));
    else this.setOut(trip);
  }

  /** Tells the world where a player is, so that leaving a town leads back to where they entered. */
  stepOn(cell: Cell): void {
    if (contains(this.session.stage!.level.bounds, cell.x, cell.y)) this.world.position = { ...this.here, ...cell };
  }

  update(delta: number): void {
    const { fading } = this;
    if (!fading) return this.grace?.age(delta, this.players);
    for (const [hero, at] of fading.held) if (this.session.heroes.includes(hero)) moveActor(hero, at);
    if ((fading.left -= delta) <= 0 && !this.mustWait) this.travel(fading.trip);
  }

  /** Cancels a trip and its fade, so that the screen does not stay dark. */
  halt(): void {
    for (const camera of this.fading?.cameras ?? []) Object.assign(camera.fadeEffect, { alpha: 0 }).reset();
    this.fading = undefined;
  }

  /** Called when another world or level is about to replace this one, or the scene is ending. */
  end(): void {
    this.saving?.end();
  }

  /**
   * A floor's config as the plan gives it. It includes the stage options, and can be read without generating another
   * level.
   */
  private plannedConfigOf(address: Address): FloorConfig {
    return this.world.floors.atlas.withBlueprint(address, ({ config }) => config);
  }

  private setOut(trip: Trip): void {
    const { cameras } = this;
    const held = new Map(this.session.heroes.map((hero) => [hero, { x: hero.x, y: hero.y }]));
    this.fading = { trip, left: this.fade, held, cameras };
    if (this.fade > 0) for (const camera of cameras) camera.fade(this.fade, 0, 0, 0, true);
  }

  private ask(trip: Trip, hero?: Actor): boolean {
    const { session } = this;
    const { stage } = session;
    let isAllowed = true;
    const isHeard = session.emit('travel', { ...trip, veto: () => void (isAllowed = false) }, hero);
    return isHeard && isAllowed && session.stage === stage;
  }

  private travel(trip: Trip): Stage {
    const { grace } = this;
    this.halt();
    // If the floor cannot be made, the player may try the same exit again at once.
    this.grace = undefined;
    this.arriving = trip;
    try {
      const stage = this.arrive(trip, { cell: this.world.arrival(trip.to, trip.from) });
      this.grace = grace;
      return stage;
    } finally {
      this.arriving = undefined;
    }
  }

  private arrive(trip: Pick<Trip, 'to'>, arrival: Arrival & { cell: Cell }): Stage {
    const { session, world } = this;
    const { place, depth } = trip.to;
    const [, options] = splitConfig(
      { ...this.options, ...this.plannedConfigOf(trip.to) } as StageConfig,
      session.outfit,
    );
    const level = world.level(place, depth);
    checkArrival(level, arrival);
    const stage = finish(session.build(level, options, arrival));
    // A listener that saves must find the players and the world on the same floor.
    session.party?.leaveRooms();
    world.position = { place, depth, ...arrival.cell };
    if (this.fade > 0 && 'from' in trip) for (const camera of this.cameras) camera.fadeFrom(this.fade, 0, 0, 0, true);
    session.enter(stage, arrival, this);
    if (session.stage === stage) session.emit('arrive', trip, stage);
    this.saving?.saveSoon();
    return stage;
  }
}
