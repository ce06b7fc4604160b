import { type CellTest, forEachCell } from '../../core/base/cells';
import { setAside } from '../../core/base/faults';
import { cellKey, intersect } from '../../core/base/geometry';
import { type Entity, footprintOf } from '../../core/model/entity';
import { mayBlock, stopsWalker, type Walker } from '../../core/model/obstacles';
import type { Stage } from '../stage/stage';

const BITS = 4;
const SIDE = 1 << BITS;
/** An endless level must not fill memory with the blocks that were once passed. */
const MOST_BLOCKS = 256;

type Block = (Entity[] | undefined)[];

/**
 * An index of a stage's doors and solid entities by cell. Asking the level would be slower, since that goes through
 * every monster nearby too.
 */
class ObstacleIndex {
  private readonly blocks = new Map<number, Block>();
  private lastKey = NaN;
  private last: Block = [];

  /** With `looksAhead` it also holds the doors that a streamed level has yet to discover. */
  constructor(
    private readonly stage: Stage,
    private readonly looksAhead: boolean,
  ) {
    for (const change of ['add', 'move', 'update', 'remove'] as const) {
      stage.follow(change, (...[entity]) => mayBlock(entity) && this.clear());
    }
    if (looksAhead && stage.level.isStreamed) stage.follow('reveal', () => this.clear());
  }

  at(x: number, y: number): readonly Entity[] | undefined {
    const key = cellKey(x >> BITS, y >> BITS);
    if (key !== this.lastKey) {
      this.last = this.blocks.get(key) ?? this.read(key, x & -SIDE, y & -SIDE);
      this.lastKey = key;
    }
    return this.last[placeInBlock(x, y)];
  }

  /**
   * Makes a test for which cells block a body. If a game's own generator throws for a chunk, its cells block, so that
   * no body gets lost in it.
   */
  testFor(walker: Walker): CellTest {
    const { grid } = this.stage.level;
    const passable = walker.flies ? grid.palette.flyable : grid.palette.walkable;
    return (x, y) => {
      try {
        return passable[grid.codeAt(x, y)] === 0 || this.stopperAt(x, y, walker) !== undefined;
      } catch (error) {
        setAside(error);
        return true;
      }
    };
  }

  /** The entity on a cell that stops a body, if any. */
  stopperAt(x: number, y: number, walker: Walker): Entity | undefined {
    const entities = this.at(x, y);
    if (entities) for (const entity of entities) if (stopsWalker(entity, walker)) return entity;
    return undefined;
  }

  private read(key: number, x: number, y: number): Block {
    const { level } = this.stage;
    const box = intersect({ x, y, width: SIDE, height: SIDE }, level.bounds);
    const block: Block = Array(SIDE * SIDE).fill(undefined);
    for (const entity of (this.looksAhead ? level.entitiesAhead(box) : level.entitiesIn(box)).filter(mayBlock)) {
      forEachCell(intersect(footprintOf(entity), box), (...cell) => (block[placeInBlock(...cell)] ??= []).push(entity));
    }
    if (this.blocks.size === MOST_BLOCKS) this.clear();
    this.blocks.set(key, block);
    return block;
  }

  private clear(): void {
    this.blocks.clear();
    this.lastKey = NaN;
  }
}

function placeInBlock(x: number, y: number): number {
  return ((y & (SIDE - 1)) << BITS) | (x & (SIDE - 1));
}

const indexes = /* @__PURE__ */ new WeakMap<Stage, ObstacleIndex[]>();

export function obstaclesOf(stage: Stage, looksAhead: boolean): ObstacleIndex {
  let made = indexes.get(stage);
  if (!made) indexes.set(stage, (made = []));
  return (made[+looksAhead] ??= new ObstacleIndex(stage, looksAhead));
}
