import { lineageOf } from './lineage';
import type { BuiltInTheme, ThemeChoice } from './theme';

/**
 * The option that keeps default features to what a theme can draw. Art that it inherits counts only as far back as its
 * walls and its floor do, since the rest would not match them.
 */
export function featuresFor(
  choice: ThemeChoice,
  builtIn: readonly BuiltInTheme[],
): { featureTerrains?: readonly string[] } {
  const drawn = new Set<string>();
  for (const theme of lineageOf(choice, builtIn)) {
    const { featureTerrains } = theme.spec;
    if (featureTerrains) return { featureTerrains };
    if (builtIn.includes(theme as BuiltInTheme)) return {};
    for (const name of theme.terrain.keys()) drawn.add(name);
    if (drawn.has('wall') && drawn.has('floor')) break;
  }
  return { featureTerrains: [...drawn] };
}
