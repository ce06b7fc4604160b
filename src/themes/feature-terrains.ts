import { lineageOf } from './lineage';
import type { BuiltInTheme, ThemeChoice } from './theme';

/**
 * The option that limits the default features to what a theme can draw. Inherited art counts only up to the theme that
 * defines the walls and the floor, because art from further back would not match them.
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
