import {
  builtInPrefabs,
  type Draft,
  DungeonError,
  type Piece,
  piecesOf,
  type Prefab,
  prefabOf,
  quote,
  type Random,
  type Steps,
  unknownName,
} from '../../kit';

export interface Item {
  readonly prefab: Prefab;
  readonly pieces: readonly Piece[];
  readonly area: number;
  used: number;
}

/** The prefabs that a floor must have are spread over the first part of it to be built: this share. */
const SHARE_TO_PAY_IN = 0.2;

/**
 * If there are many prefabs, each of the last few that were used is made less likely, so that two copies seldom stand
 * side by side.
 */
const MANY_PIECES = 12;
const RECENT_PIECES = 6;
const REPEAT = 0.05;

/** The prefabs that suit one floor, and how many of each it has so far. */
export class Stock {
  private readonly areaOwed: number;
  private areaPaid = 0;
  private areaUsed = 0;
  private recent: readonly Item[] = [];

  /** Pauses after each prefab, since working out its orientations takes milliseconds the first time. */
  static *of(
    draft: Draft,
    choices: readonly (Prefab | string)[],
    tags: readonly string[],
    included: readonly Prefab[],
  ): Steps<Stock> {
    const all = new Set(choices.flatMap((choice) => (choice === 'defaults' ? builtInPrefabs() : prefabOf(choice))));
    const knownTags = [...new Set([...all].flatMap((prefab) => prefab.tags))];
    for (const tag of tags) if (!knownTags.includes(tag)) throw unknownName('tag', tag, knownTags);
    const suited = [...all]
      .filter(({ depth }) => draft.depth >= depth[0] && draft.depth <= depth[1])
      .filter((prefab) => tags.length === 0 || prefab.tags.some((tag) => tags.includes(tag)))
      .filter((prefab) => !included.some(({ name }) => name === prefab.name));
    const items: Item[] = [];
    for (const prefab of suited) {
      const pieces = piecesOf(prefab, draft, !choices.includes(prefab) && !choices.includes(prefab.name));
      if (pieces[0]) items.push({ prefab, pieces, area: pieces[0].core.width * pieces[0].core.height, used: 0 });
      yield;
    }
    return new Stock(
      draft,
      items.sort((a, b) => b.area - a.area),
    );
  }

  private constructor(
    private readonly draft: Draft,
    private readonly items: readonly Item[],
  ) {
    if (!this.items.some(({ prefab }) => prefab.count[0] || (prefab.count[1] && prefab.weight))) {
      throw new DungeonError(
        `Option "prefabs" has no prefab to build floor ${draft.depth} from; check their "depth", "weight", "count" and "tags".`,
      );
    }
    this.areaOwed = this.items.reduce((sum, { prefab, area }) => sum + prefab.count[0] * area, 0);
    if (this.areaOwed > draft.width * draft.height) throw new DungeonError(this.shortfall());
  }

  /** The largest prefab that is short of its minimum count, if it is due. Otherwise, one picked by weight. */
  pick(random: Random, mayDefer: boolean): Item | undefined {
    const owed = this.owed();
    const isDue =
      this.areaUsed * this.areaOwed >= SHARE_TO_PAY_IN * this.draft.width * this.draft.height * this.areaPaid;
    if (owed && (mayDefer ? random.chance(0.5) : isDue)) return owed;
    return random.pickByWeight(this.items, (item) => this.weightOf(item)) ?? owed;
  }

  use(item: Item): void {
    if (item.used++ < item.prefab.count[0]) this.areaPaid += item.area;
    this.areaUsed += item.area;
    if (this.items.length >= MANY_PIECES) this.recent = [item, ...this.recent.slice(0, RECENT_PIECES - 1)];
  }

  /** Throws unless every prefab has its least count. */
  checkPaid(): void {
    if (this.owed()) this.draft.retry(this.shortfall());
  }

  private weightOf(item: Item): number {
    const { count, weight } = item.prefab;
    return item.used < count[1] ? weight * (this.recent.includes(item) ? REPEAT : 1) : 0;
  }

  private owed(): Item | undefined {
    return this.areaPaid < this.areaOwed ? this.items.find(({ prefab, used }) => used < prefab.count[0]) : undefined;
  }

  private shortfall(): string {
    const { name, count } = this.owed()!.prefab;
    return (
      `Prefab ${quote(name)}: its "count" asks for ${count[0]}, and the prefabs that are asked for do not all fit. ` +
      'Lower the counts, or use a larger "width" and "height".'
    );
  }
}
