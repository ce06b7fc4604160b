import { FlatGrid } from '../../../core/model/grid';
import type { Level } from '../../../core/model/level';
import { FEATURE_TERRAINS } from '../../../core/model/terrain';
import type { FullRule, Theme } from '../../theme';

const NAMES = ['water', 'bridge', ...FEATURE_TERRAINS.map(({ name }) => name)];

/** The built-in art for the terrains of a level's features, since the level may have been made with no theme in mind. */
export function lend(theme: Theme, { config, grid }: Level): [string, readonly FullRule[]][] {
  // A town's style or river may bring water and rock, which a theme that was made for a walled town lacks.
  const isTown = 'river' in config;
  if (!config.features?.length && !isTown) return [];
  const { terrains } = grid.palette;
  const mayHave = (name: string): boolean =>
    grid instanceof FlatGrid
      ? terrains.some((terrain, code) => terrain.name === name && grid.codes.includes(code))
      : (config.featureTerrains?.includes(name) ?? true);
  return [...theme.terrain].filter(([name]) => (NAMES.includes(name) || (isTown && name === 'rock')) && mayHave(name));
}
