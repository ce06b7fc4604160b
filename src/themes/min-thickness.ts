import type { Thickness } from '../core/kit/terrain/thin-walls';
import { thickest } from './layouts/layout';
import { lineageOf } from './lineage';
import { type BuiltInTheme, isBuiltIn, type ThemeChoice } from './theme';

/** These fill whatever the others leave, so no generator could keep them thick. Walls have `minWall`. */
const FILLERS = ['wall', 'floor', 'ground', 'bridge'];

/** The option that keeps each terrain as thick as a theme needs it. */
export function thicknessFor(
  choice: ThemeChoice,
  builtIn: readonly BuiltInTheme[],
): { minThickness?: Record<string, Thickness> } {
  const needs: Record<string, Thickness> = {};
  // The built-in art draws any shape.
  for (const theme of lineageOf(choice, builtIn)
    .filter((each) => !isBuiltIn(each))
    .reverse()) {
    for (const [name, rules] of theme.terrain) {
      const size = thickest(FILLERS.includes(name) ? [] : rules.map(({ layout }) => layout.minWall));
      needs[name] = { ...size, joins: rules.flatMap(({ joins }) => joins) };
    }
    for (const [name, size] of Object.entries(theme.spec.minThickness ?? {})) {
      needs[name] = { ...needs[name], width: 1, height: 1, ...size };
    }
  }
  const asked = Object.entries(needs).filter(([, { width, height }]) => width !== 1 || height !== 1);
  return asked.length > 0 ? { minThickness: Object.fromEntries(asked) } : {};
}
