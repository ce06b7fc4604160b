import type { Cell, Entity } from '../../../core';
import { around, type Box, cellKey, union } from '../../../core/base/geometry';
import { footprintOf, isDoor } from '../../../core/model/entity';
import type { Actor } from '../../actor';
import type { Stage } from '../stage';
import { EntityLamps } from './entity-lamps';
import { Glow, type Pool } from './glow';
import { Lamp } from './lamp';
import type { LightLook, LightOptions, NewLight } from './options';
import { LightSource } from './source';
import { Walls } from './walls';

const PLAYER_LIGHT: LightLook = { radius: 6.5, flicker: 0.1 };
/** More changes than this between two frames are treated as one. */
const MOST_CHANGES = 32;

/** Every source of light on a stage, kept in step with the level. */
export class LightField {
  /** Rises whenever the light of the terrain may have changed. */
  revision = 0;
  /** How much the level's own lights flicker. */
  readonly flicker: number;
  private heroesOf: () => readonly Actor[] = () => [];
  private readonly walls: Walls;
  private readonly glow: Glow;
  private readonly entityLamps: EntityLamps;
  private readonly sources = new Map<LightSource, Lamp>();
  private readonly carried = new Map<Actor, LightSource>();
  private readonly playerLook?: LightLook;
  private readonly changes: Box[] = [];
  private hiddenCells: readonly Cell[] = [];
  private lastSight?: number;

  constructor(
    private readonly stage: Stage,
    { players = true, flicker = 0.4 }: LightOptions,
  ) {
    this.flicker = flicker;
    if (players) this.playerLook = players === true ? PLAYER_LIGHT : { ...PLAYER_LIGHT, ...players };
    this.walls = new Walls(stage);
    this.glow = new Glow(stage, this.walls);
    this.entityLamps = new EntityLamps(stage, this.walls, flicker);
  }

  /** Starts to listen for changes to the level. The stage must be open. */
  open(heroesOf: () => readonly Actor[]): void {
    const { stage } = this;
    this.heroesOf = heroesOf;
    stage.follow('terrain', (cell) => this.noteChange(around(cell, 0)));
    stage.follow('move', (entity, from) => this.noteEntity(entity, from));
    for (const change of ['add', 'update', 'remove'] as const)
      stage.follow(change, (entity) => this.noteEntity(entity));
    // The level may have changed while the stage was being built.
    this.noteChange(stage.level.bounds);
    for (const entity of stage.level.entities) this.entityLamps.note(entity, false);
  }

  add(spec: NewLight): LightSource {
    const source = new LightSource(this.stage, spec);
    this.sources.set(source, new Lamp(this.stage, this.walls, source));
    return source;
  }

  carriedBy(hero: Actor): LightSource | undefined {
    this.catchUp();
    return this.carried.get(hero);
  }

  /** The lamps whose light falls in a box, with their footprints up to date. Call `catchUp` first. */
  lampsIn(box: Box): Lamp[] {
    const found = this.entityLamps.near(box).filter((lamp) => lamp.reaches(box));
    for (const lamp of this.sources.values()) if (lamp.reaches(box)) found.push(lamp);
    return found;
  }

  /** The glowing terrain whose light falls in a box. Call `catchUp` first. */
  poolsIn(box: Box): Pool[] {
    return this.glow.poolsIn(box);
  }

  /** Applies all the changes since the last call. */
  catchUp(): void {
    this.followHeroes();
    this.followSecrets();
    for (const source of this.sources.keys()) if (source.isGone) this.sources.delete(source);
    while (this.changes.length > 0) {
      const box = this.changes.pop()!;
      this.walls.blocks.forget(box);
      this.glow.forget(box);
      this.entityLamps.forget(box);
      for (const lamp of this.sources.values()) lamp.forget(box);
      this.revision++;
    }
  }

  private followHeroes(): void {
    const { carried, playerLook } = this;
    if (!playerLook) return;
    const heroes = this.heroesOf();
    for (const [hero, source] of carried) if (!heroes.includes(hero) && carried.delete(hero)) source.remove();
    for (const hero of heroes) if (!carried.has(hero)) carried.set(hero, this.add({ ...playerLook, follow: hero }));
  }

  /** A secret room may be revealed with no change to the level, as when a player is put inside it. */
  private followSecrets(): void {
    const { sight, painter, level } = this.stage;
    if (sight.revision === this.lastSight) return;
    this.lastSight = sight.revision;
    const [before, now] = [this.hiddenCells, painter.secrets.within(level.bounds)];
    if (before.length === now.length) return;
    this.hiddenCells = now;
    const kept = new Set(now.map(({ x, y }) => cellKey(x, y)));
    const changed = now.length > before.length ? now : before.filter(({ x, y }) => !kept.has(cellKey(x, y)));
    this.noteChange(changed.map((cell) => around(cell, 0)).reduce(union));
  }

  private noteEntity(entity: Entity, from?: Cell): void {
    this.entityLamps.note(entity, from !== undefined);
    if (!isDoor(entity)) return;
    this.noteChange(footprintOf(entity));
    if (from) this.noteChange({ ...footprintOf(entity), x: from.x, y: from.y });
  }

  private noteChange(box: Box): void {
    const { changes } = this;
    if (changes.push(box) > MOST_CHANGES) changes.push(changes.splice(0).reduce(union));
  }
}
