import { BoxIndex } from '../base/box-index';
import type { Box } from '../base/geometry';

/**
 * A level's entities or rooms, by id and by position. The indexes are built on first use, so a new level pays nothing
 * for them.
 */
export class Store<Item extends { readonly id: string }> {
  private ids?: Map<string, Item>;
  private places?: BoxIndex<Item>;

  constructor(
    private list: readonly Item[] | undefined,
    private readonly boxOf: (item: Item) => Box,
  ) {}

  /** A list that later changes leave alone, so it is safe to remove items while looping over it. */
  get all(): readonly Item[] {
    return (this.list ??= [...this.byId.values()]);
  }

  get(id: string): Item | undefined {
    return this.byId.get(id);
  }

  within(box: Box): Item[] {
    return this.byPlace.within(box);
  }

  add(item: Item): void {
    this.byId.set(item.id, item);
    this.places?.add(item);
    this.list = undefined;
  }

  delete(item: Item): void {
    this.byId.delete(item.id);
    this.places?.delete(item);
    this.list = undefined;
  }

  /** Runs a change that may alter which cells the item covers. */
  change(item: Item, apply: () => void): void {
    const rank = this.places?.delete(item);
    apply();
    this.places?.add(item, rank);
  }

  private get byId(): Map<string, Item> {
    return (this.ids ??= new Map(this.list?.map((item) => [item.id, item])));
  }

  private get byPlace(): BoxIndex<Item> {
    if (!this.places) {
      this.places = new BoxIndex(this.boxOf);
      for (const item of this.all) this.places.add(item);
    }
    return this.places;
  }
}
