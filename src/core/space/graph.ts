/** Links between numbered things. They are kept as chains in one list, since a list for each thing would mostly be air. */
export class Graph {
  /** First the head of each thing's chain. Then, for each link, its far end and the next link. 0 ends a chain. */
  private readonly chains: number[] = [];

  constructor(size: number) {
    for (let thing = 0; thing < size; thing++) this.chains.push(0);
  }

  /** Returns false if the two are linked already, or are one. */
  link(a: number, b: number): boolean {
    if (a === b || this.has(a, b)) return false;
    const { chains } = this;
    const end = chains.push(b, chains[a], a, chains[b]);
    chains[a] = end - 4;
    chains[b] = end - 2;
    return true;
  }

  has(a: number, b: number): boolean {
    const { chains } = this;
    for (let link = chains[a]; link !== 0; link = chains[link + 1]) if (chains[link] === b) return true;
    return false;
  }

  /** The latest first. */
  neighboursOf(thing: number): number[] {
    const { chains } = this;
    let count = 0;
    for (let link = chains[thing]; link !== 0; link = chains[link + 1]) count++;
    const neighbours = new Array<number>(count);
    for (let link = chains[thing], i = 0; link !== 0; link = chains[link + 1]) neighbours[i++] = chains[link];
    return neighbours;
  }

  shareNeighbour(a: number, b: number): boolean {
    const { chains } = this;
    for (let link = chains[a]; link !== 0; link = chains[link + 1]) if (this.has(chains[link], b)) return true;
    return false;
  }
}
