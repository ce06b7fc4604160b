/** A page takes a small part of a millisecond to pack. */
export const PAGE_SIZE = 128;

/**
 * Items in the order that they were added, on numbered pages. Each stays on its page, so a change affects only that
 * page.
 */
export class Pages<Item> {
  /** It has gaps where a saved page had been emptied. */
  readonly all: Set<Item>[] = [];
  private readonly pageOf = new Map<Item, number>();

  get count(): number {
    return this.pageOf.size;
  }

  has(item: Item): boolean {
    return this.pageOf.has(item);
  }

  /** The number of an item's page. A new item goes on the last page that has room, unless `page` says otherwise. */
  file(item: Item, page?: number): number {
    const { all, pageOf } = this;
    if (pageOf.has(item)) return pageOf.get(item)!;
    page ??= all.length - Number((all.at(-1)?.size ?? PAGE_SIZE) < PAGE_SIZE);
    (all[page] ??= new Set()).add(item);
    pageOf.set(item, page);
    return page;
  }

  remove(item: Item): void {
    this.all[this.pageOf.get(item)!].delete(item);
    this.pageOf.delete(item);
  }
}
