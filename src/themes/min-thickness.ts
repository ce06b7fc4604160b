import type { Thickness } from '../core/kit/terrain/thin-walls';
import { thickest } from './layouts/layout';
import { isBuiltIn, Theme, type ThemeChoice } from './theme';

/**
 * These terrains fill whatever space the others leave, so no generator could keep them thick. Walls have `minWall`
 * instead.
 */
const FILLERS = ['wall', 'floor', 'ground', 'bridge'];

/** The option that keeps each terrain as thick as a theme needs it. */
export function thicknessFor(choice: ThemeChoice): { minThickness?: Record<string, Thickness> } {
  const needs: Record<string, Thickness> = {};
  for (const theme of ownThemesOf(choice)) {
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

/** The game's own themes in a lineage, from the base to the theme itself. The built-in art can draw any shape. */
function ownThemesOf(theme: ThemeChoice | undefined): Theme[] {
  return theme instanceof Theme && !isBuiltIn(theme) ? [...ownThemesOf(theme.spec.extends), theme] : [];
}
