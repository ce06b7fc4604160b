import type { Rule, TerrainArt } from '../../rule';
import { type BuiltInTheme, defineTheme } from '../../theme';
import type { Dressing } from './dressing';
import { featureArt } from './features';
import { floorArt } from './floor-wear';
import { lend } from './lend';
import { roomArt } from './rooms';
import { setPieceArt } from './set-pieces';

/** A later one is drawn over an earlier one. */
const DRESSINGS: readonly Dressing[] = [floorArt, roomArt, featureArt, setPieceArt];

const dressedThemes = new WeakMap<BuiltInTheme, BuiltInTheme>();

/** A built-in theme with all the art that the lean entry's bare themes leave out. */
export function dressed(theme: BuiltInTheme): BuiltInTheme {
  if (!dressedThemes.has(theme)) {
    const made = dress(theme);
    dressedThemes.set(theme, made).set(made, made);
  }
  return dressedThemes.get(theme)!;
}

function dress(theme: BuiltInTheme): BuiltInTheme {
  const { name, hero, look, spec } = theme;
  const terrain: Record<string, TerrainArt | undefined> = { ...spec.terrain };
  const entities = { ...spec.entities };
  for (const dressing of DRESSINGS) {
    const art = dressing(theme);
    for (const [key, rules] of Object.entries(art.terrain ?? {})) {
      terrain[key] = [terrain[key] ?? [], rules].flat() as Rule[];
    }
    Object.assign(entities, art.entities, look.props);
  }
  return Object.assign(defineTheme({ ...spec, terrain, entities }), { name, hero, look, lend });
}
