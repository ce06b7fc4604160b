/** Links between numbered things. They are kept as chains in one list, since a list for each thing would mostly be air. */
export class Graph {
  /** The latest link of each thing, if it has any. */
  private readonly heads: number[] = [];
  /** For each link, its far end and the link before it. 0 ends a chain. */
  private readonly chains: number[] = [0];

  /** Returns false if the two are linked already, or are one. */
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

  /** The latest first. */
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
