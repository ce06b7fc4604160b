/** Tracks which of some numbered things have been joined, directly or through others. */
export class DisjointSets {
  /** How many separate sets there are. */
  count: number;

  /** `parents` is memory to work in, one number for each thing. */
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

  /** Returns false if the two were in one set already. */
  join(a: number, b: number): boolean {
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return false;
    this.parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
    this.count--;
    return true;
  }
}
