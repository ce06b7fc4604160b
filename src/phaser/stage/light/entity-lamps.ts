import type { Entity, Level } from '../../../core';
import { type Box, contains, grow, isSameBox, intersect } from '../../../core/base/geometry';
import { WIDEST_LIGHT } from '../../../core/model/terrain';
import type { StreamedLevel } from '../../../core/pipeline/stream/streamed-level';
import type { Point } from '../../actor';
import type { Stage } from '../stage';
import { type Emitter, Lamp } from './lamp';
import { middleInCells } from './source';
import type { Walls } from './walls';

/**
 * The built-in lights reach no farther than this many cells. A streamed level is searched this far ahead for lights
 * that are not yet discovered.
 */
const USUAL_REACH = 8;
/** With more lamps than this, those that are not wanted now are dropped. */
const MOST_LAMPS = 1024;
/** A search covers this many cells more than is needed, so that its result can be reused as the camera moves. */
const SLACK = 4;
/** How many search results are cached: one for each camera of a split screen, and some for `brightnessAt`. */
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

  /** The lamps whose light may reach a box, and possibly some others. */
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
    // Drop the old lamp. On a streamed level it may have been made for the chunk's copy of the entity, before that was
    // discovered.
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
    // An entity that was found ahead of discovery, but did not spawn when its cell was discovered, gives no light.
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

/**
 * The entities in a box that give light. On a streamed level this includes those not yet discovered, or their light
 * would pop in on screen.
 */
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
