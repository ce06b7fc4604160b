import { CellSet } from '../../base/cell-set';
import { someCell } from '../../base/cells';
import { DungeonError } from '../../base/errors';
import { around, type Box, type Cell, centreOf, overlaps, stepsBetween } from '../../base/geometry';
import { Random } from '../../base/random';
import { CAPACITY } from '../../base/recent';
import type { Request, Settings } from '../../kit/generator';
import { Patch } from '../../kit/patch';
import { rulesOf } from '../../kit/placement/rules';
import { CHUNK_SIDE } from '../../kit/stream/chunking';
import type { StreamSettings } from '../../kit/stream/stream-option';
import { blocks } from '../../kit/working-draft';
import type { Outlook } from '../../model/discovery';
import {
  createEntity,
  type Entity,
  footprintOf,
  isDoor,
  kindle,
  type NewEntity,
  STREAMED_STAIRS_ID,
} from '../../model/entity';
import { Level } from '../../model/level';
import { checkBox, LONGEST_SIDE } from '../../model/limits';
import type { LevelParts } from '../../model/parts';
import { copyData } from '../../model/record/data';
import { omittedOptions, saveLevel } from '../../model/record/pack-level';
import type { StreamRecord } from '../../model/record/schema';
import type { Room } from '../../model/room';
import type { Chunk } from './chunk';
import type { ChunkGrid } from './chunk-grid';
import { Drops } from './drops';
import { FoundRooms } from './found-rooms';
import { findFarthestStairs, findStairsAmong } from './stairs';

/** By default the stairs come when the walkable cells found would fill the view this many times over. */
const VIEWS_TO_STAIRS = { square: 3, lineOfSight: 1.5 };
/** Or in a container, at this share, if that comes first. */
const SHARE_TO_STAIRS = 0.6;

/** `prepare` begins no further step after this long. */
const PREPARE_MS = 0.3;

/** How far a level has come towards its stairs. */
export type Pacing = Pick<StreamRecord, 'hasBegun' | 'hasStairs'>;

/**
 * A level that is generated as it is explored. Its terrain depends only on its config, and its entities spawn as cells
 * are discovered.
 */
export class StreamedLevel extends Level {
  declare readonly grid: ChunkGrid;
  override readonly isStreamed = true;
  override readonly sight: number;
  readonly settings: Settings;
  readonly random: Random;
  private readonly drops: Drops;
  private readonly omitted = omittedOptions(this.config);
  private readonly foundRooms = new FoundRooms(this);

  constructor(
    parts: LevelParts & { grid: ChunkGrid },
    request: Request,
    private readonly pacing: Pacing,
  ) {
    super({ ...parts, saveLevel, Seals: request.parts?.find((part) => part.Seals)?.Seals });
    const { settings } = request;
    this.settings = settings;
    this.sight = (settings.stream as StreamSettings).sight;
    this.random = new Random(settings.seed);
    this.grid.trim = (chunk) => ({ ...chunk, entities: chunk.entities.filter((entity) => this.isHidden(entity)) });
    this.drops = new Drops(this, rulesOf(request));
  }

  override get rooms(): readonly Room[] {
    return this.foundRooms.all;
  }

  override roomsIn(box: Box): Room[] {
    return this.foundRooms.within(box);
  }

  override roomsAhead(box: Box): readonly Room[] {
    return this.grid.chunking.chunksIn(box).flatMap((at) => this.grid.chunkAt(at).rooms);
  }

  override entitiesAhead(box: Box): Entity[] {
    checkBox(box, 'entitiesAhead');
    if (box.width > LONGEST_SIDE || box.height > LONGEST_SIDE) {
      throw new DungeonError(
        `entitiesAhead makes the terrain of its box, so that is at most ${LONGEST_SIDE} cells a side.`,
      );
    }
    const entities = this.entitiesIn(box);
    for (const at of this.grid.chunking.chunksIn(box)) {
      for (const entity of this.grid.chunkAt(at).entities) {
        if (isFixed(entity) && overlaps(footprintOf(entity), box) && this.isHidden(entity)) entities.push(entity);
      }
    }
    return entities;
  }

  override prepare(box: Box): boolean {
    super.prepare(box);
    // A box with more chunks than the cache holds could never be finished, since they would keep evicting each other.
    if ((box.width / CHUNK_SIDE + 2) * (box.height / CHUNK_SIDE + 2) > CAPACITY) return true;
    const { chunking, chunkAt } = this.grid;
    const away = (at: Cell): number => stepsBetween(centreOf(chunking.boxOf(at)), centreOf(box));
    const missing = chunking.chunksIn(box).filter((at) => !chunkAt.has(at));
    if (missing.length === 0) return true;
    const next = missing.reduce((nearest, at) => (away(at) < away(nearest) ? at : nearest));
    // Steps differ a hundredfold in length, so counting them would either fall behind or overrun a frame.
    // eslint-disable-next-line no-restricted-globals -- the clock decides when to pause, never what is made
    const clock = performance;
    const deadline = clock.now() + PREPARE_MS;
    while (this.grid.advance(next) && clock.now() < deadline);
    return false;
  }

  override get awaitsStairs(): boolean {
    return this.settings.stairsDown && !this.pacing.hasStairs;
  }

  override packStream(box?: Box): StreamRecord {
    return { omitted: this.omitted, ...this.pacing, ...this.grid.pack(box) };
  }

  protected override discover(from: Cell, view: Outlook): readonly Cell[] {
    const cells = super.discover(from, view);
    const found = cells.filter(({ x, y }) => this.isWalkable(x, y));
    const people = [this.start, from];
    const added: Entity[] = [];
    const place = (spec: NewEntity, id: string = `e${this.idsUsed++}`): void => {
      const entity = createEntity(id, spec);
      kindle(entity.kind, entity.variant, entity.data);
      added.push(this.admit(entity));
    };
    for (const entity of this.uncover(cells)) {
      if (this.fits(entity, people))
        place({ ...entity, data: copyData(entity.data, `The data of a ${entity.kind}`) }, entity.id);
    }
    const stairs = this.chooseStairs(found, view, people);
    if (stairs) place({ kind: 'exit', variant: 'down', ...stairs }, STREAMED_STAIRS_ID);
    this.pacing.hasStairs ||= stairs !== undefined;
    this.pacing.hasBegun = true;
    this.drops.scatter(found, people, place);
    // Listeners may save or reveal, so events are raised only once everything is in place.
    for (const entity of added) if (this.store.get(entity.id)) this.emit('add', entity);
    return cells;
  }

  override remove(entity: Entity): boolean {
    if (entity && this.entity(entity.id) === entity) this.keepGroundUnder(entity);
    return super.remove(entity);
  }

  protected override admit(entity: Entity): Entity {
    this.keepGroundUnder(entity);
    return super.admit(entity);
  }

  /** Makes a save keep the chunk under an exit that is added or removed, so that no later release can wall it in. */
  private keepGroundUnder(entity: Entity): void {
    if (entity.kind !== 'exit') return;
    this.grid.visit(this.grid.chunking.chunkOf(entity.x, entity.y));
    this.watcher?.noteCells(around(entity, 0));
  }

  /** Visits the chunks of these cells, and returns the entities that these cells reveal for the first time. */
  private uncover(cells: readonly Cell[]): Entity[] {
    const { chunking } = this.grid;
    const fresh = new CellSet();
    const touched = new CellSet();
    const chunks: Chunk[] = [];
    for (const { x, y } of cells) {
      const at = chunking.chunkOf(x, y);
      fresh.add(x, y);
      if (touched.add(at.x, at.y)) chunks.push(this.grid.visit(at));
    }
    const isFirstSight = (box: Box): boolean =>
      someCell(box, (x, y) => fresh.has(x, y)) && !someCell(box, (x, y) => !fresh.has(x, y) && this.isDiscovered(x, y));
    this.foundRooms.update(chunks);
    return chunks.flatMap((chunk) => chunk.entities).filter((entity) => isFirstSight(footprintOf(entity)));
  }

  /** Whether an entity that was generated with the terrain still fits, after the edits and spawns around it. */
  private fits(entity: Entity, people: readonly Cell[]): boolean {
    if (this.store.get(entity.id) || this.isWalkable(entity.x, entity.y) === !!entity.mounted) return false;
    if (isFixed(entity) || entity.mounted) return true;
    const patch = Patch.around(this, entity).occupy(people);
    return patch.canPlace(patch.width >> 1, patch.height >> 1, blocks(entity));
  }

  private chooseStairs(found: readonly Cell[], view: Outlook, people: readonly Cell[]): Cell | undefined {
    if (!this.awaitsStairs || !this.pacing.hasBegun) return undefined;
    const views = VIEWS_TO_STAIRS[view.lineOfSight ? 'lineOfSight' : 'square'];
    const usual = { cells: views * view.area, share: SHARE_TO_STAIRS };
    const { cells = Infinity, share = Infinity } = (this.settings.stream as StreamSettings).stairsAfter ?? usual;
    const isDue = found.length > 0 && (this.discovered >= cells || this.progress >= share);
    const spot = isDue ? findStairsAmong(this, found, view.box, people) : undefined;
    return spot ?? (this.grid.isAllVisited && this.progress >= 1 ? findFarthestStairs(this, people) : undefined);
  }

  private isHidden(entity: Entity): boolean {
    return !someCell(footprintOf(entity), (x, y) => this.isDiscovered(x, y));
  }
}

/** Doors and exits are sure to appear. Furniture may no longer fit by the time that it is discovered. */
function isFixed(entity: Entity): boolean {
  return isDoor(entity) || entity.kind === 'exit';
}
