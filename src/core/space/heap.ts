/** A priority queue of whole numbers that gives the one of least priority first. */
export class MinHeap {
  size = 0;
  private readonly items: number[] = [];
  private readonly priorities: number[] = [];

  push(item: number, priority: number): void {
    const { items, priorities } = this;
    let slot = this.size++;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (priorities[parent] < priority) break;
      items[slot] = items[parent];
      priorities[slot] = priorities[parent];
      slot = parent;
    }
    items[slot] = item;
    priorities[slot] = priority;
  }

  /** The heap must not be empty. */
  pop(): number {
    const { items, priorities } = this;
    const first = items[0];
    const size = --this.size;
    const priority = priorities[size];
    let slot = 0;
    for (let child = 1; child < size; child = 2 * slot + 1) {
      if (child + 1 < size && priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priority) break;
      items[slot] = items[child];
      priorities[slot] = priorities[child];
      slot = child;
    }
    items[slot] = items[size];
    priorities[slot] = priority;
    return first;
  }
}
