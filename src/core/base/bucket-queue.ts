/**
 * A priority queue for priorities that are small whole numbers, which gives the least first and, among equals, the latest.
 * It keeps a chain of items for each priority, and so has none of the unpredictable comparisons of a heap.
 */
export class BucketQueue {
  size = 0;
  /** The latest entry of each priority. */
  private readonly heads: number[] = [];
  /** For each entry, its item and the entry before it. 0 ends a chain. */
  private readonly chains: number[] = [0];
  private used = 1;
  private least = 0;

  push(item: number, priority: number): void {
    const { heads, chains, used } = this;
    while (heads.length <= priority) heads.push(0);
    chains[used] = item;
    chains[used + 1] = heads[priority];
    heads[priority] = used;
    this.used += 2;
    if (this.size++ === 0 || priority < this.least) this.least = priority;
  }

  /** The queue must not be empty. */
  pop(): number {
    const { heads, chains } = this;
    while (heads[this.least] === 0) this.least++;
    const entry = heads[this.least];
    heads[this.least] = chains[entry + 1];
    this.size--;
    return chains[entry];
  }

  clear(): void {
    while (this.size > 0) this.pop();
    this.used = 1;
  }
}
