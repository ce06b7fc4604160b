import { listOf } from '../placement/rules';
import { type RoomTheme, thingOf } from '../room-theme';
import { type EntityData, type EntityKind, isSolidByDefault } from '../../model/entity';
import type { TerrainLight } from '../../model/terrain';

type Meaning = RoomTheme['legend'][string];

/** What a character of a legend stands for, with its defaults filled in. */
export interface Item {
  readonly kind: EntityKind;
  /** Its variant, unless it has several to pick from. */
  readonly only?: string;
  readonly variants: readonly string[];
  readonly solid: boolean;
  readonly mounted: boolean;
  readonly light?: TerrainLight;
  readonly data?: EntityData;
}

/**
 * The numbers and the items of several stencils, stored together. A floor uses each stencil about once, so fetching
 * them from all over memory would cost more than matching them.
 */
export class Sheet {
  readonly numbers: number[] = [];
  readonly items: Item[] = [];
  private readonly meanings: Meaning[] = [];

  /** Returns where the added numbers end. */
  write(numbers: readonly number[]): number {
    return this.numbers.push(...numbers);
  }

  /** The index of an item, which is added to the sheet on its first use. */
  placeOf(meaning: Meaning): number {
    const known = this.meanings.indexOf(meaning);
    if (known >= 0) return known;
    const {
      mounted = false,
      kind = mounted ? 'fixture' : 'prop',
      variant,
      solid: asked,
      light,
      data,
    } = thingOf(meaning);
    const solid = !mounted && (asked ?? isSolidByDefault(kind));
    const variants = listOf(variant ?? '');
    this.items.push({
      kind,
      only: variants.length > 1 ? undefined : variants[0],
      variants,
      solid,
      mounted,
      light,
      data,
    });
    return this.meanings.push(meaning) - 1;
  }
}
