import { type BiomeName, check, option, parseBiome } from '../../kit';

const MOST_SITES = 100;

const VARIANTS = ['town', 'dungeon'] as const;

type SiteVariant = (typeof VARIANTS)[number];

/** A place that a road leads to. */
export interface SiteSpec {
  readonly variant: SiteVariant;
  /**
   * The town's style, which chooses its icon: `'walled'`, `'hamlet'`, `'port'` or `'city'`. A port is placed beside
   * water.
   */
  readonly style?: string;
  /** What signposts call it. */
  readonly name?: string;
  /** The biome that it must lie in. */
  readonly biome?: BiomeName;
}

export function specOf(site: SiteVariant | SiteSpec): SiteSpec {
  return typeof site === 'string' ? { variant: site } : site;
}

export const sitesOption = option.custom<readonly (SiteVariant | SiteSpec)[]>({
  about:
    "The exits that roads lead to: `'town'`, `'dungeon'` or `{ variant, style, name, biome }`. A world fills this in from its plan.",
  default: VARIANTS,
  parse(value, name) {
    if (!Array.isArray(value) || value.length > MOST_SITES)
      throw check.refusal(name, `a list of up to ${MOST_SITES}, such as ['town', 'dungeon']`, value);
    const parseText = (text: unknown, field: string): void => {
      if (typeof text !== 'string') throw check.refusal(field, 'text', text);
    };
    return Array.from(value, (site, index) => {
      if (typeof site !== 'object') return check.choice(site, name, VARIANTS);
      const field = `${name}[${index}]`;
      check.fields(site, field, { variant: () => {}, style: parseText, name: parseText, biome: () => {} });
      check.choice(site.variant, `${field}.variant`, VARIANTS);
      return { ...site, ...(site.biome !== undefined && { biome: parseBiome(site.biome, `${field}.biome`) }) };
    });
  },
});
