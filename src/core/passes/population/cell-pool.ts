import type { Random } from '../../base/random';
import { inSlices, type Steps } from '../../base/steps';

/** Cells to pick from at random, each once. They are stored as indexes into `order`. */
export class CellPool {
  constructor(
    private readonly order: Int32Array,
    private readonly places: Int32Array,
    public count: number,
  ) {}

  keepOnly(test: (cell: number, place: number) => boolean): Steps {
    const { count } = this;
    this.count = 0;
    return inSlices(count, 2, (from, to) => this.sift(from, to, test));
  }

  /** Picks several cells at once, so that on a large map the CPU can fetch them from memory in parallel. */
  draw(most: number, random: Random): number[] {
    const { places } = this;
    const cells: number[] = [];
    while (cells.length < most && this.count > 0) {
      const drawn = random.int(0, --this.count);
      cells.push(this.order[places[drawn]]);
      places[drawn] = places[this.count];
    }
    return cells;
  }

  private sift(from: number, to: number, test: (cell: number, place: number) => boolean): void {
    const { order, places } = this;
    for (let i = from; i < to; i++) if (test(order[places[i]], places[i])) places[this.count++] = places[i];
  }
}
