import { type Cell, cellKey, contains } from '../../base/geometry';
import { hashAt } from '../../base/noise';
import { keepRecent } from '../../base/recent';
import { Mark } from '../../kit/marks';
import type { Spawner } from '../../kit/placement/spawner';
import { Dealer, rangeOf } from '../../kit/tables/draw';
import { PackPlacer, type PackGround } from '../../kit/tables/packs';
import type { NewEntity } from '../../model/entity';
import { cellsOfRoom } from '../../model/room';
import type { Chunk } from './chunk';
import { groundAt, roomAt } from './ground';
import type { StreamedLevel } from './streamed-level';

/**
 * Plans what a rule with spawn tables puts on the cells of a streamed level. A pack is planned all at once, from the
 * terrain alone, and each of its members spawns when its own cell is discovered.
 */
export class PackPlans {
  private odds = 0;
  private last?: { chunk: Chunk; plan: PlannedPacks };
  private readonly planOf = keepRecent((corner) => this.plan(this.level.grid.chunkHolding(corner.x, corner.y)));

  constructor(
    private readonly level: StreamedLevel,
    private readonly spawner: Spawner,
    private readonly forkName: string,
    private readonly salt: number,
  ) {}

  /** `odds` is the rule's present chance for each cell. A chunk keeps the odds at which it was first seen. */
  at({ x, y }: Cell, odds: number): NewEntity | undefined {
    this.odds = odds;
    if (!this.last || !contains(this.last.chunk, x, y)) {
      const chunk = this.level.grid.chunkHolding(x, y);
      this.last = { chunk, plan: this.planOf(chunk) };
    }
    return this.last.plan.entityAt(x, y);
  }

  private plan(chunk: Chunk): PlannedPacks {
    const { level, spawner, odds, salt } = this;
    const { rule } = spawner;
    const plan = new PlannedPacks(level, spawner, rule.perRoom === undefined ? chunk : undefined);
    const dealerFor = (name: string): Dealer =>
      new Dealer(level.config.depth!, level.random.fork(`${this.forkName}/${name}`));
    // Each chunk that a room reaches into plans all of it alike.
    for (const room of rule.perRoom === undefined ? [] : chunk.rooms.filter((each) => spawner.suitsRoom(each))) {
      const dealer = dealerFor(room.id);
      const cells = dealer.random.shuffle(cellsOfRoom(room));
      const placer = new PackPlacer(plan, dealer, rule, rule.budget);
      for (let left = dealer.random.int(...rangeOf(rule.perRoom!)); left > 0 && cells.length > 0;) {
        if (placer.place(() => cells.pop()) !== 'refused') left--;
      }
    }
    for (let y = chunk.y, cell = 0; odds > 0 && y < chunk.y + chunk.height; y++) {
      for (let x = chunk.x; x < chunk.x + chunk.width; x++, cell++) {
        if (!level.grid.palette.walkable[chunk.codes[cell]] || !(hashAt(salt, x, y) < odds) || !plan.canHold(x, y))
          continue;
        const cells = [{ x, y }];
        new PackPlacer(plan, dealerFor(`${x},${y}`), rule).place(() => cells.pop());
      }
    }
    return plan;
  }
}

class PlannedPacks implements PackGround {
  private readonly entities = new Map<number, NewEntity>();

  constructor(
    private readonly level: StreamedLevel,
    private readonly spawner: Spawner,
    /** The chunk that its packs stay in, unless they stay in their rooms. */
    private readonly chunk?: Chunk,
  ) {}

  entityAt(x: number, y: number): NewEntity | undefined {
    return this.entities.size > 0 ? this.entities.get(cellKey(x, y)) : undefined;
  }

  isNear(x: number, y: number, first: Cell): boolean {
    const { level, chunk } = this;
    if (chunk && !contains(chunk, x, y)) return false;
    return level.isWalkable(x, y) && roomAt(level, { x, y })?.id === roomAt(level, first)?.id;
  }

  canHold(x: number, y: number): boolean {
    const { level, spawner } = this;
    if (!level.isWalkable(x, y) || this.entityAt(x, y) || (level.grid.marksAt(x, y) & Mark.Clear) !== 0) return false;
    if (level.grid.chunkHolding(x, y).entities.some((entity) => entity.x === x && entity.y === y)) return false;
    return spawner.suits(groundAt(level, { x, y }));
  }

  put(entity: NewEntity): void {
    this.entities.set(cellKey(entity.x, entity.y), entity);
  }

  takeBack(): void {
    this.entities.delete([...this.entities.keys()].pop()!);
  }
}
