/** A union-find structure: it tracks which of some numbered items have been joined, directly or through others. */
export class DisjointSets {
  /** How many separate sets there are. */
  count: number;

  /** `parents` is the array to work in, with one entry for each item. */
  constructor(private readonly parents: Int32Array) {
    this.count = parents.length;
    parents.fill(-1);
  }

  /** The lowest member of the set that holds `member`. */
  find(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] >= 0) root = parents[root];
    while (member !== root) {
      const next = parents[member];
      parents[member] = root;
      member = next;
    }
    return root;
  }

  /** Merges the sets of two items. Returns false if they were in the same set already. */
  join(a: number, b: number): boolean {
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return false;
    this.parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
    this.count--;
    return true;
  }
}
