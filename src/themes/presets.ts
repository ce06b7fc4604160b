import type { Size } from '../core/base/geometry';
import type { Level } from '../core/model/level';
import { dressed } from './built-in/dressing';
import { castle } from './built-in/themes/castle';
import { caveTheme } from './built-in/themes/cave';
import { crypt } from './built-in/themes/crypt';
import { forest } from './built-in/themes/forest';
import { ice } from './built-in/themes/ice';
import { sewer } from './built-in/themes/sewer';
import { townTheme } from './built-in/themes/town';
import { volcanic } from './built-in/themes/volcanic';
import { featuresFor } from './feature-terrains';
import { resolveTheme } from './lineage';
import { thicknessFor } from './min-thickness';
import { Painter as BarePainter } from './painter';
import { PAINTER_EXTRAS } from './painter-extras';
import { layOutPreview, type Preview } from './preview';
import type { Assets } from './sheet';
import type { BuiltInTheme, ThemeChoice } from './theme';

export const builtInThemes: readonly BuiltInTheme[] = [
  castle,
  caveTheme,
  forest,
  townTheme,
  crypt,
  sewer,
  ice,
  volcanic,
].map(dressed);

/** Turns a level's cells into tiles and its entities into sprites, without Phaser. */
export class Painter extends BarePainter {
  /**
   * Throws a `DungeonError` if the theme cannot draw the level. With no theme, it uses the built-in themes that suit
   * the level.
   */
  constructor(level: Level, theme?: ThemeChoice, assets?: Assets) {
    super(level, theme, assets, builtInThemes, PAINTER_EXTRAS);
  }
}

/** The options that the plugin adds to a config for a theme. With the core alone: `generate({ ...configFor(theme) })`. */
export function configFor(
  theme: ThemeChoice,
): { minWall: Size } & ReturnType<typeof featuresFor> & ReturnType<typeof thicknessFor> {
  return {
    minWall: resolveTheme(theme, builtInThemes).minWall,
    ...featuresFor(theme, builtInThemes),
    ...thicknessFor(theme),
  };
}

/**
 * Makes a test level that shows each terrain, roof and entity of a theme. It leaves out art that is inherited from a
 * built-in theme.
 */
export function previewOf(theme: ThemeChoice, assets?: Assets): Preview {
  return layOutPreview(theme, assets, builtInThemes);
}
