import type { Steps } from '../core/base/steps';
import { FlatGrid } from '../core/model/grid';
import type { Level } from '../core/model/level';
import { lineageIn } from './biome-lineage';
import type { SpriteArt } from './entity-art';
import { lineageOf } from './lineage';
import type { FullSheet, Pixels, Sheet } from './sheet';
import { type BuiltInTheme, isBuiltIn, type ThemeChoice } from './theme';

/** For each sheet that can be drawn in steps, the object that does it, keyed by the sheet's `draw` function. */
export const drawers = new WeakMap<NonNullable<Sheet['draw']>, { drawAhead(): Steps }>();

/**
 * Draws the built-in art that a level will need, one picture per step, so that it is not all drawn in one frame.
 * Doors have small sheets of their own, drawn when the first door of each width is shown. Returns the sheets.
 */
export function* drawAhead(
  level: Level,
  choice: ThemeChoice | undefined,
  builtIn: readonly BuiltInTheme[],
): Steps<FullSheet[]> {
  const { grid } = level;
  const sheets = new Map<unknown, FullSheet>();
  const styles = choice === undefined && grid instanceof FlatGrid ? (grid.styles?.names ?? []) : [];
  const own = [undefined, ...(grid.biomes?.names ?? [])].map((biome) => lineageIn(level, choice, builtIn, biome));
  for (const theme of new Set([...own, ...styles.map((style) => lineageOf(style, builtIn))].flat())) {
    const { entities = {} } = theme.spec;
    const chosen = level.entities.map((entity) => {
      const art = entities[`${entity.kind}.${entity.variant}`] ?? entities[entity.kind];
      // Where a function of the built-in art chooses, the sheet is known only by asking it.
      return typeof art === 'function' && isBuiltIn(theme) && entity.kind !== 'door' ? art(entity) : art;
    });
    // A streamed level has yet to show which entities it has.
    for (const owner of [
      ...theme.terrain.values(),
      theme.roof ?? [],
      level.isStreamed ? Object.values(entities) : [],
      chosen,
    ].flat()) {
      const sheet = (owner as SpriteArt | null)?.sheet as Sheet | undefined;
      const drawer = drawers.get(sheet?.draw as () => Pixels);
      if (!drawer || sheets.has(drawer)) continue;
      sheets.set(drawer, theme.sheetOf(sheet));
      yield* drawer.drawAhead();
    }
  }
  return [...sheets.values()];
}
