import type * as Phaser from 'phaser';
import type { Box, Cell, Entity } from '../../core';
import { contains } from '../../core/base/geometry';
import type { Actor, Point } from '../actor';
import { canBeOn } from '../physics/overseer';
import type { TrackOptions } from '../options';
import { partOf } from '../outfit';
import type { Physics } from '../physics/physics';
import type { Arrival, Session } from '../session';
import type { Stage } from '../stage/stage';
import { Cameras } from './cameras';
import { lookAround } from './outlook';
import { Player } from './player';
import { Roster } from './roster';

type Camera = Phaser.Cameras.Scene2D.Camera;

/** The tracked players. It lasts from one stage to the next. */
export class Party {
  readonly roster = new Roster();
  readonly cameras: Cameras;
  /** From the first stage on, in a scene that has physics. */
  physics?: Physics;
  private readonly players = new Map<Actor, Player>();
  /** Where the heroes last stood on this stage, for a save that is made after they are destroyed. */
  private lastSeen: Point[] = [];
  /** Saved positions for players who have not been tracked yet, by player number. */
  private kept: (Point | undefined)[] = [];

  /** The game objects given to `collide` as they were last listed, and the same without repeats. */
  private given: Actor[] = [];
  private distinct: Actor[] = [];

  constructor(private readonly session: Session) {
    this.cameras = new Cameras(session, this.roster);
  }

  /** Those who are on the stage. */
  get all(): Player[] {
    return this.roster.heroes.flatMap((hero) => this.players.get(hero) ?? []);
  }

  /** Where each player is, in pixels, as a save keeps it. */
  get places(): Point[] {
    const { heroes } = this.roster;
    const known = heroes.length > 0 ? heroes : this.lastSeen;
    return [...known, ...this.kept.slice(known.length).filter((place) => place !== undefined)];
  }

  playerOf(hero: Actor | undefined): Player | undefined {
    return hero?.scene && this.players.get(hero);
  }

  /** The game objects given to `collide`, each once, after these heroes. */
  actors(heroes: readonly Actor[]): Actor[] {
    const { colliders } = this.session;
    let given: Actor[] = [];
    for (const each of colliders) {
      if (!each.scene) colliders.delete(each);
      else given = given.concat('getChildren' in each ? (each.getChildren() as Actor[]) : each);
    }
    // This is called several times a frame, and comparing two lists costs far less than building a Set.
    if (given.length !== this.given.length || given.some((actor, at) => actor !== this.given[at]))
      [this.given, this.distinct] = [given, [...new Set(given)]];
    return heroes.concat(this.distinct.filter((actor) => !heroes.includes(actor)));
  }

  /** The actors that collide with walls. */
  colliding(): Actor[] {
    return this.actors(this.roster.heroes.filter((hero) => this.collides(hero)));
  }

  track(heroes: readonly Actor[], options: TrackOptions): void {
    const { session, roster, physics } = this;
    const { stage } = session;
    // A missing part throws here, before anything has changed.
    const room = options.camera === 'room' && partOf(session.outfit, 'roomCamera');
    if (new Set([...roster.heroes, ...heroes]).size > 1) partOf(session.outfit, 'coop');
    if (options.fog) partOf(session.outfit, 'fog');
    for (const hero of heroes) roster.set(hero, options);
    for (const hero of heroes) {
      if (stage && !this.players.has(hero)) this.join(hero, stage);
      physics?.restart(hero);
      physics?.adopt(hero, this.collides(hero));
    }
    this.regroup();
    if (room) session.use(room.RoomCamera);
  }

  untrack(heroes: readonly Actor[]): void {
    const leaving = heroes.flatMap((hero) => this.players.get(hero) ?? []);
    for (const hero of heroes) {
      this.roster.delete(hero);
      this.players.delete(hero);
      this.physics?.restart(hero);
    }
    this.regroup();
    for (const player of leaving) player.leaveRoom();
  }

  untrackAll(): void {
    this.roster.clear();
    this.untrack([...this.players.keys()]);
  }

  /** The stage is about to be replaced. */
  leaveRooms(): void {
    for (const player of [...this.players.values()]) player.leaveRoom();
  }

  /** Puts everyone on a new stage. */
  enter(stage: Stage, { stood, partners = [] }: Arrival): void {
    const isFirstStage = !this.physics;
    const physics = (this.physics ??= this.startPhysics());
    const { tileWidth, tileHeight } = stage.map;
    this.players.clear();
    this.lastSeen = [];
    this.kept = partners.map(({ x, y }) => ({ x: x * tileWidth, y: y * tileHeight }));
    if (this.kept.length > 0) this.kept.unshift(stage.spawn);
    physics?.follow(stage);
    for (const hero of this.roster.heroes) {
      if (isFirstStage) physics?.adopt(hero, this.collides(hero));
      const [leader] = this.all;
      const player = this.admit(hero, stage);
      if (this.takeKeptPlace(player, stage)) continue;
      if (leader) this.placeBeside(player, leader);
      else player.place(stage.spawn, stood !== undefined);
    }
    this.notePlaces();
    this.cameras.enter(stage);
  }

  /** Handles bodies that were moved outside the physics steps. */
  settle(): void {
    const { physics } = this;
    for (const player of this.all) {
      if (this.collides(player.hero) && physics?.isInsideObstacle(player.hero)) player.meetObstacles();
    }
    physics?.settleAll();
  }

  afterPhysics(delta: number): void {
    this.session.guard(() => this.settle());
    this.session.guard(() => this.cameras.update(delta));
  }

  /** Raises each player's events. A listener may change the stage, or who is tracked. */
  update(delta: number): void {
    const { session, players } = this;
    for (const player of [...players.values()]) {
      const { hero } = player;
      if (!hero.scene && players.delete(hero)) player.leaveRoom();
      if (player.isCurrent) session.guard(() => player.update(delta, this.physics?.takeTrail(hero) ?? []));
    }
  }

  /**
   * Updates tiles, roofs and fog around the players, and returns whether there are any players. The views are in cells.
   */
  lookAround(stage: Stage, views: ReadonlyMap<Camera, Box>): boolean {
    const { all } = this;
    if (all.length === 0) return false;
    this.notePlaces();
    const eyes = all.map(({ hero, cell, options }) => ({
      hero,
      cell,
      camera: this.cameras.of(hero),
      stream: options.stream,
    }));
    lookAround(stage, eyes, views);
    return true;
  }

  /** Whether a player may take an exit without waiting for anyone. */
  mayLeave(player: Player, exit: Entity): boolean {
    const { all } = this;
    return (
      player.options.exits !== 'all' ||
      all.length < 2 ||
      partOf(this.session.outfit, 'coop').mayLeave(player, exit, all)
    );
  }

  /** The scene's cameras may be gone by now. Where everyone stood is kept, for a last save. */
  end(): void {
    this.physics?.destroy();
    this.physics = undefined;
    this.roster.clear();
    this.players.clear();
  }

  private startPhysics(): Physics | undefined {
    const { session } = this;
    const { physics, matter } = session.scene;
    if (physics?.world) return new (partOf(session.outfit, 'arcade').ArcadePhysics)(physics.world, session);
    return matter?.world && new (partOf(session.outfit, 'matter').MatterPhysics)(matter, session);
  }

  private collides(hero: Actor): boolean {
    return this.roster.optionsOf(hero).collide !== false;
  }

  private admit(hero: Actor, stage: Stage): Player {
    const player = new Player(this.session, stage, hero);
    this.players.set(hero, player);
    return player;
  }

  /** A hero stays where the game has put them, unless that is at (0, 0), in a wall or on another player's cell. */
  private join(hero: Actor, stage: Stage): void {
    const others = this.all;
    const player = this.admit(hero, stage);
    if (this.takeKeptPlace(player, stage)) return;
    const { x, y } = player.cell;
    const isLost = !this.canStand(hero, player.cell, stage) || (hero.x === 0 && hero.y === 0);
    const neighbour = isLost
      ? (others.find(({ isAble }) => isAble) ?? others[0])
      : others.find(({ cell }) => cell.x === x && cell.y === y);
    if (neighbour) this.placeBeside(player, neighbour);
    else if (isLost) player.place(stage.spawn, false);
  }

  private takeKeptPlace(player: Player, stage: Stage): boolean {
    const number = this.roster.heroes.indexOf(player.hero);
    const place = this.kept[number];
    if (!place) return false;
    this.kept[number] = undefined;
    const { x, y } = stage.toCell(place);
    if (number > 0 && !contains(stage.level.bounds, x, y)) return false;
    player.place(place, true);
    return number === 0 || this.canStand(player.hero, player.cell, stage);
  }

  private placeBeside(player: Player, neighbour: Player): void {
    partOf(this.session.outfit, 'coop').placeBeside(this.session, player, neighbour.cell);
  }

  private canStand(hero: Actor, cell: Cell, { level }: Stage): boolean {
    return !this.collides(hero) || canBeOn(hero, level, cell);
  }

  private notePlaces(): void {
    const { all } = this;
    if (all.length > 0) this.lastSeen = all.map(({ hero: { x, y } }) => ({ x, y }));
  }

  private regroup(): void {
    const { stage } = this.session;
    this.notePlaces();
    this.cameras.aim();
    stage?.sight.configure(this.roster.options);
    stage?.sortAll(this.roster.heroes);
  }
}
