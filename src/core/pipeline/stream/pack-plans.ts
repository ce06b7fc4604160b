import { type Box, type Cell, cellKey, contains, intersect, overlaps } from '../../base/geometry';
import { hashAt } from '../../base/noise';
import { keepRecent } from '../../base/recent';
import { Mark } from '../../kit/marks';
import type { Spawner } from '../../kit/placement/spawner';
import { Dealer, rangeOf } from '../../kit/tables/draw';
import { PackPlacer, type PackGround } from '../../kit/tables/packs';
import type { NewEntity } from '../../model/entity';
import { cellsOfRoom } from '../../model/room';
import { groundAt, roomAt } from './ground';
import type { StreamedLevel } from './streamed-level';

/** Plans are made for squares of this side. A whole chunk's plan would read chunks that are not yet prepared, and make them all in one frame. */
const BLOCK = 16;

/**
 * Plans what a rule with spawn tables puts on the cells of a streamed level. A pack is planned all at once, from the
 * terrain alone, and each of its members spawns when its own cell is discovered.
 */
export class PackPlans {
  private odds = 0;
  private last?: { block: Box; plan: PlannedPacks };
  private readonly planOf = keepRecent((corner) => this.plan(this.blockAt(corner)));

  constructor(
    private readonly level: StreamedLevel,
    private readonly spawner: Spawner,
    private readonly forkName: string,
    private readonly salt: number,
  ) {}

  /** `odds` is the rule's present chance for each cell. A block keeps the odds at which it was first seen. */
  at({ x, y }: Cell, odds: number): NewEntity | undefined {
    this.odds = odds;
    const { table, perRoom } = this.spawner.rule;
    // Without packs or rooms each cell stands alone, and planning it as it is found spreads the work over frames.
    if (table === undefined && perRoom === undefined)
      return hashAt(this.salt, x, y) < odds ? this.plan({ x, y, width: 1, height: 1 }).entityAt(x, y) : undefined;
    if (!this.last || !contains(this.last.block, x, y)) {
      const block = this.blockAt({ x, y });
      this.last = { block, plan: this.planOf(block) };
    }
    return this.last.plan.entityAt(x, y);
  }

  private blockAt({ x, y }: Cell): Box {
    return intersect({ x: x & -BLOCK, y: y & -BLOCK, width: BLOCK, height: BLOCK }, this.level.bounds);
  }

  private plan(block: Box): PlannedPacks {
    const { level, spawner, odds, salt } = this;
    const { rule } = spawner;
    const plan = new PlannedPacks(level, spawner, rule.perRoom === undefined ? block : undefined);
    const dealerFor = (name: string): Dealer =>
      new Dealer(level.config.depth!, level.random.fork(`${this.forkName}/${name}`));
    // Each block that a room reaches into plans all of it alike.
    const rooms = rule.perRoom === undefined ? [] : level.grid.chunkHolding(block.x, block.y).rooms;
    for (const room of rooms.filter((each) => overlaps(each.interior, block) && spawner.suitsRoom(each))) {
      const dealer = dealerFor(room.id);
      const cells = dealer.random.shuffle(cellsOfRoom(room));
      const placer = new PackPlacer(plan, dealer, rule, rule.budget);
      for (let left = dealer.random.int(...rangeOf(rule.perRoom!)); left > 0 && cells.length > 0;) {
        if (placer.place(() => cells.pop()) !== 'refused') left--;
      }
    }
    for (let y = block.y; odds > 0 && y < block.y + block.height; y++) {
      for (let x = block.x; x < block.x + block.width; x++) {
        if (!(hashAt(salt, x, y) < odds) || !plan.canHold(x, y)) continue;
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
    /** The block that its packs stay in, unless they stay in their rooms. */
    private readonly block?: Box,
  ) {}

  entityAt(x: number, y: number): NewEntity | undefined {
    return this.entities.size > 0 ? this.entities.get(cellKey(x, y)) : undefined;
  }

  isNear(x: number, y: number, first: Cell): boolean {
    const { level, block } = this;
    if (block && !contains(block, x, y)) return false;
    return level.isWalkable(x, y) && roomAt(level, { x, y })?.id === roomAt(level, first)?.id;
  }

  canHold(x: number, y: number): boolean {
    const { level, spawner } = this;
    if (!level.isWalkable(x, y) || this.entityAt(x, y) || (level.grid.marksAt(x, y) & Mark.Clear) !== 0) return false;
    if (!spawner.suits(groundAt(level, { x, y }))) return false;
    return !level.grid.chunkHolding(x, y).entities.some((entity) => entity.x === x && entity.y === y);
  }

  put(entity: NewEntity): void {
    this.entities.set(cellKey(entity.x, entity.y), entity);
  }

  takeBack(): void {
    this.entities.delete([...this.entities.keys()].pop()!);
  }
}
