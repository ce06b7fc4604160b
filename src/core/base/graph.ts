/**
 * An undirected graph of numbered nodes. Its links are stored as linked lists in one array, since an array for each
 * node would waste memory.
 */
export class Graph {
  /** For each node, the index in `chains` of its newest link, or 0 if it has none. */
  private readonly heads: number[] = [];
  /** For each link, the node at its far end and the index of the previous link. An index of 0 ends the list. */
  private readonly chains: number[] = [0];

  /** Links two nodes. Returns false if they are linked already, or are the same node. */
  link(a: number, b: number): boolean {
    if (a === b || this.has(a, b)) return false;
    const { heads, chains } = this;
    while (heads.length <= Math.max(a, b)) heads.push(0);
    const end = chains.push(b, heads[a], a, heads[b]);
    heads[a] = end - 4;
    heads[b] = end - 2;
    return true;
  }

  has(a: number, b: number): boolean {
    const { chains } = this;
    for (let link = this.headOf(a); link !== 0; link = chains[link + 1]) if (chains[link] === b) return true;
    return false;
  }

  /** The nodes that are linked to this one, with the newest link first. */
  neighboursOf(thing: number): number[] {
    const { chains } = this;
    let count = 0;
    for (let link = this.headOf(thing); link !== 0; link = chains[link + 1]) count++;
    const neighbours = new Array<number>(count);
    for (let link = this.headOf(thing), i = 0; link !== 0; link = chains[link + 1]) neighbours[i++] = chains[link];
    return neighbours;
  }

  shareNeighbour(a: number, b: number): boolean {
    const { chains } = this;
    for (let link = this.headOf(a); link !== 0; link = chains[link + 1]) if (this.has(chains[link], b)) return true;
    return false;
  }

  private headOf(thing: number): number {
    return thing < this.heads.length ? this.heads[thing] : 0;
  }
}
