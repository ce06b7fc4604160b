import type { Thickness } from '../core/kit/terrain/thin-walls';
import { thickest } from './layouts/layout';
import { isBuiltIn, Theme, type ThemeChoice } from './theme';

/** These fill whatever the others leave, so no generator could keep them thick. Walls have `minWall`. */
const FILLERS = ['wall', 'floor', 'ground', 'bridge'];

/** The least thickness of each terrain that a theme can draw, as `generate` takes it. The plugin passes it on for you. */
export function minThicknessOf(theme: ThemeChoice): Record<string, Thickness> {
  // The built-in art draws any shape.
  if (!(theme instanceof Theme) || isBuiltIn(theme)) return {};
  const { extends: base, minThickness: stated = {} } = theme.spec;
  const needs = base ? minThicknessOf(base) : {};
  for (const [name, rules] of theme.terrain) {
    const size = thickest(FILLERS.includes(name) ? [] : rules.map(({ layout }) => layout.minWall));
    needs[name] = { ...size, joins: rules.flatMap(({ joins }) => joins) };
  }
  for (const [name, size] of Object.entries(stated)) needs[name] = { ...needs[name], width: 1, height: 1, ...size };
  return Object.fromEntries(Object.entries(needs).filter(([, { width, height }]) => width !== 1 || height !== 1));
}

/** The option that keeps terrain as thick as a theme needs it. */
export function thicknessFor(theme: ThemeChoice): { minThickness?: Record<string, Thickness> } {
  const minThickness = minThicknessOf(theme);
  return Object.keys(minThickness).length > 0 ? { minThickness } : {};
}
