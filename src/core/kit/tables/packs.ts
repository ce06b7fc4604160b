import { type Cell, STEPS, stepsBetween } from '../../base/geometry';
import type { StandingEntity } from '../../model/entity';
import type { Dealer, Drawn } from './draw';
import type { TableRow } from './table';

/** Where packs are put: a draft, or the plan for a part of a streamed level. */
export interface PackGround {
  /** Whether the members of a pack that began on `first` may spread over a cell. */
  isNear(x: number, y: number, first: Cell): boolean;
  /** Whether a cell is free, and suits the rule. */
  canHold(x: number, y: number, drawn: Drawn): boolean;
  put(entity: StandingEntity): void;
  /** Removes the entity that was put last, when the rest of its pack does not fit. */
  takeBack(): void;
}

/** No member of a pack stands more steps than this from the first. */
const REACH = 4;
/** If a pack fits at none of this many cells, it is given up and the table is rolled again. */
const MOST_TRIES = 60;

/** Puts the packs of one rule on a site. */
export class PackPlacer {
  constructor(
    private readonly site: PackGround,
    private readonly dealer: Dealer,
    private readonly rule: TableRow,
    /** What is left to spend. */
    private budget: number = Infinity,
  ) {}

  /** Rolls once, and puts the pack at the first cell with room for it. Returns `'spent'` when no row can be picked. */
  place(nextCell: () => Cell | undefined): 'placed' | 'spent' | 'refused' {
    const drawn = this.dealer.draw(this.rule, this.budget);
    if (typeof drawn !== 'object') return drawn ? 'placed' : 'spent';
    const size = Math.min(this.dealer.random.int(drawn.pack[0], drawn.pack[1]), Math.floor(this.budget / drawn.cost));
    for (let tries = 0, first; tries < MOST_TRIES && (first = nextCell()); tries++) {
      const count = this.site.canHold(first.x, first.y, drawn) ? this.spread(drawn, first, size) : 0;
      if (count >= drawn.pack[0]) {
        this.budget -= count * drawn.cost;
        return 'placed';
      }
      for (let left = count; left > 0; left--) this.site.takeBack();
    }
    return 'refused';
  }

  /**
   * Puts up to `size` members on the cells that are the shortest walk from `first`, and returns how many there was room
   * for.
   */
  private spread(drawn: Drawn, first: Cell, size: number): number {
    const { site, dealer } = this;
    const cells = [first];
    let count = 0;
    for (const cell of cells) {
      const { x, y } = cell;
      if (cell === first || site.canHold(x, y, drawn)) {
        site.put(dealer.make(drawn, x, y));
        if (++count === size) break;
      }
      for (let side = 0, turn = dealer.random.int(0, 3); side < 4; side++) {
        const step = STEPS[(side + turn) & 3];
        const next = { x: x + step.x, y: y + step.y };
        const isNew = !cells.some((other) => other.x === next.x && other.y === next.y);
        if (isNew && stepsBetween(next, first) <= REACH && site.isNear(next.x, next.y, first)) cells.push(next);
      }
    }
    return count;
  }
}
