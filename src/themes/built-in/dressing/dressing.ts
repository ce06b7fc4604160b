import type { EntityArt } from '../../entity-art';
import type { Rule, TerrainArt } from '../../rule';
import { type BuiltInTheme, defineTheme } from '../../theme';

/** Art that a built-in theme has only in a game that uses the parts that need it. */
export type Dressing = (theme: BuiltInTheme) => {
  /** Rules that are drawn after the theme's own for that terrain, if it has any. */
  readonly terrain?: Readonly<Record<string, readonly Rule[]>>;
  readonly roof?: readonly Rule[];
  readonly entities?: Readonly<Record<string, EntityArt>>;
};

/** A later dressing is drawn over an earlier one. */
export function dress(theme: BuiltInTheme, dressings: readonly Dressing[]): BuiltInTheme {
  const { name, hero, look, spec } = theme;
  const terrain: Record<string, TerrainArt | undefined> = { ...spec.terrain };
  const entities = { ...spec.entities };
  let { roof } = spec;
  for (const dressing of dressings) {
    const art = dressing(theme);
    for (const [key, rules] of Object.entries(art.terrain ?? {})) {
      terrain[key] = [terrain[key] ?? [], rules].flat() as Rule[];
    }
    roof = art.roof ?? roof;
    Object.assign(entities, art.entities, look.props);
  }
  return Object.assign(defineTheme({ ...spec, terrain, roof, entities }), { name, hero, look });
}
