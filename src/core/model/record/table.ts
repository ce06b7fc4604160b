/** A list of distinct JSON values, so that a save can give a number in place of each repeat. */
export class Table<Item> {
  readonly items: Item[] = [];
  private readonly indexes = new Map<string, number>();

  /** The item's index in the list. A new item is added. */
  indexOf(item: Item): number {
    const key = JSON.stringify(item);
    if (!this.indexes.has(key)) this.indexes.set(key, this.items.push(item) - 1);
    return this.indexes.get(key) ?? 0;
  }
}
