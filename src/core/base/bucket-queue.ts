/**
 * A priority queue for priorities that are small whole numbers. It pops the lowest priority first and, among equals,
 * the newest item. It keeps a linked list for each priority, which avoids the unpredictable comparisons of a heap.
 */
export class BucketQueue {
  size = 0;
  /** For each priority, the index in `chains` of its newest entry. */
  private readonly heads: number[] = [];
  /** For each entry, its item and the index of the previous entry. An index of 0 ends the list. */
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

  /** Removes and returns the item with the lowest priority. The queue must not be empty. */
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
