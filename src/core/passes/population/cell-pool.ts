import type { Random } from '../../base/random';
import { inSlices, type Steps } from '../../base/steps';

/** Cells to draw from at random, each once. They are held as places in `order`. */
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

  /** Drawn together, the cells of a large map are fetched from memory side by side. */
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
