import type { Entity, Level } from '../../../core';
import { type Box, contains, grow, isSameBox, intersect } from '../../../core/base/geometry';
import { WIDEST_LIGHT } from '../../../core/model/terrain';
import type { StreamedLevel } from '../../../core/pipeline/stream/streamed-level';
import type { Point } from '../../actor';
import type { Stage } from '../stage';
import { type Emitter, Lamp } from './lamp';
import { middleInCells } from './source';
import type { Walls } from './walls';

/** The built-in lights reach no farther than this, so a streamed level's are found before they are discovered. */
const USUAL_REACH = 8;
/** With more lamps than this, those that are not wanted now are dropped. */
const MOST_LAMPS = 1024;
/** A search takes in this many cells more than it must, so that it serves for a while. */
const SLACK = 4;
/** One for each camera of a split screen, and some for `brightnessAt`. */
const SEARCHES_KEPT = 8;

/** The lamps of the entities that have `data.light`. */
export class EntityLamps {
  private readonly lamps = new Map<string, Lamp>();
  private readonly searches: { box: Box; lamps: Lamp[] }[] = [];
  private reach = USUAL_REACH;

  constructor(
    private readonly stage: Stage,
    private readonly walls: Walls,
    private readonly flicker: number,
  ) {}

  /** At least those whose light may reach a box. */
  near(wanted: Box): readonly Lamp[] {
    const { searches, lamps } = this;
    const known = searches.find(({ box }) => isSameBox(intersect(box, wanted), wanted));
    if (known) return known.lamps;
    const box = grow(wanted, SLACK);
    const entities = lightsIn(this.stage.level, grow(box, this.reach + 1));
    if (lamps.size > MOST_LAMPS + entities.length) this.keepOnly(new Set(entities.map(({ id }) => id)));
    const found = entities.map((entity) => this.lampOf(entity));
    if (searches.unshift({ box, lamps: found }) > SEARCHES_KEPT) searches.pop();
    return found;
  }

  /** Follows any change to an entity. */
  note(entity: Entity, hasMoved: boolean): void {
    const isLit = givesLight(entity);
    if (isLit) this.reach = Math.max(this.reach, Math.min(WIDEST_LIGHT, Math.ceil(entity.data.light!.radius)));
    // The lamp of a streamed level's torch was made for the chunk's own copy of it.
    const wasLit = !hasMoved && this.lamps.delete(entity.id);
    if (isLit || wasLit) this.searches.length = 0;
  }

  forget(changed: Box): void {
    for (const lamp of this.lamps.values()) lamp.forget(changed);
  }

  private keepOnly(ids: ReadonlySet<string>): void {
    for (const id of this.lamps.keys()) if (!ids.has(id)) this.lamps.delete(id);
    this.searches.length = 0;
  }

  private lampOf(entity: Entity): Lamp {
    const { stage, lamps } = this;
    if (!lamps.has(entity.id))
      lamps.set(entity.id, new Lamp(stage, this.walls, new Flame(stage, entity, this.flicker)));
    return lamps.get(entity.id)!;
  }
}

class Flame implements Emitter {
  readonly intensity = 1;
  private readonly wasHidden: boolean;

  constructor(
    private readonly stage: Stage,
    private readonly entity: Entity,
    readonly flicker: number,
  ) {
    this.wasHidden = stage.level.entity(entity.id) !== entity;
  }

  get colour(): number {
    return this.entity.data.light?.colour ?? 0;
  }

  get radius(): number {
    return this.entity.data.light?.radius ?? 0;
  }

  locate(): Point | undefined {
    const { stage, entity } = this;
    // One that was found ahead and has not come with its cell had lost its place.
    if (this.wasHidden && stage.level.isDiscovered(entity.x, entity.y)) return undefined;
    if (stage.painter.secrets.hidesEntity(entity)) return undefined;
    const sprite = !entity.mounted && stage.entitySprites.of(entity);
    return sprite && sprite.scene ? middleInCells(stage, sprite) : { x: entity.x + 0.5, y: entity.y + 0.5 };
  }
}

/** A game may mean something else by `data.light`. */
function givesLight({ data: { light } }: Entity): boolean {
  return typeof light?.colour === 'number' && light.radius > 0;
}

/** On a streamed level this takes in those that are still to be discovered, or their light would spring up on screen. */
function lightsIn(level: Level, box: Box): Entity[] {
  const found = level.entitiesIn(box).filter(givesLight);
  if (!level.isStreamed) return found;
  const { grid } = level as StreamedLevel;
  for (const at of grid.chunking.chunksIn(intersect(box, level.bounds))) {
    for (const entity of grid.chunkAt(at).entities) {
      const { x, y } = entity;
      if (givesLight(entity) && contains(box, x, y) && !level.isDiscovered(x, y)) found.push(entity);
    }
  }
  return found;
}
