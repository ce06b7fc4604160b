import { parseRecord } from '../core/base/check';
import { DungeonError, quote } from '../core/base/errors';
import { knownTerrains } from '../core/model/terrain';
import type { Cursor } from '../themes/cursor';
import { defineStamps } from '../themes/layouts/stamping';
import { plainSheet } from '../themes/plain-sheet';
import type { Rule } from '../themes/rule';
import { defineTheme, type Theme, type ThemeChoice } from '../themes/theme';
import { type AutoLayer, autoLayersOf, type RuleOptions } from './auto-layers';
import { Legend, type TerrainOption } from './legend';
import { Project } from './project';
import { RulePainter } from './rule-painter';

export interface LdtkThemeOptions extends TerrainOption, RuleOptions {
  /**
   * A theme that draws roofs, and the terrains that have no IntGrid value. Without it, those terrains are drawn as
   * floor or as wall.
   */
  extends?: ThemeChoice;
}

/** A theme that draws any level by the auto-layer rules of a project: the text of a `.ldtk` file, or its parsed JSON. */
export function themeFromLdtk(text: string | object, options: LdtkThemeOptions = {}): Theme {
  return themeOf(new Project(text), options);
}

export function themeOf(project: Project, options: LdtkThemeOptions): Theme {
  parseRecord(options, 'themeFromLdtk', ['terrain', 'groups', 'biomes', 'overhead', 'extends']);
  const all = autoLayersOf(project, options);
  if (all.length === 0) {
    throw new DungeonError('The project has no auto-layer rules that apply, so it cannot be a theme.');
  }
  const legend = new Legend(project, options);
  const layers = layersOnGrid(all, legend);
  const painter = new RulePainter(layers, legend);
  const tiles = defineStamps({
    sheets: layers.map(({ sheet }) => sheet),
    sight: painter.sight,
    reach: Math.max(...layers.flatMap(({ rules }) => rules.map(({ spread }) => spread))),
    draw: (spot, pen) => painter.draw(spot as Cursor, pen),
  });
  const tileSize = legend.main.gridSize;
  const backdrop: Rule = { tiles: 0, sheet: plainSheet(project.background, { width: 1, height: 1 }), layer: 'ground' };
  const drawn = options.extends ? legend.terrains : knownTerrains().map(({ name }) => name);
  return defineTheme({
    extends: options.extends,
    tileSize,
    sheet: layers.find(({ sheet }) => sheet.tileSize === tileSize)?.sheet ?? backdrop.sheet,
    terrain: Object.fromEntries(drawn.map((name) => [name, [backdrop, tiles]])),
    minWall: { width: 1, height: 1 },
    featureTerrains: legend.terrains,
  });
}

/** A layer with a different grid size is left out if no terrain is on it, since its cells match nothing in a level. */
function layersOnGrid(layers: readonly AutoLayer[], legend: Legend): AutoLayer[] {
  const { gridSize, identifier } = legend.main;
  const hasTerrain = ({ source }: AutoLayer): boolean => legend.terrainsOn(source).size > 0;
  const stray = layers.find((layer) => layer.def.gridSize !== gridSize && hasTerrain(layer))?.def;
  if (stray) {
    throw new DungeonError(
      `Layer ${quote(stray.identifier)} has cells of ${stray.gridSize} pixels, but ${quote(identifier)} has ${gridSize}. A theme has one grid.`,
    );
  }
  if (!layers.some(hasTerrain)) {
    const sources = [...new Set(layers.map(({ source }) => quote(source.identifier)))].join(', ');
    throw new DungeonError(`The project's rules read only ${sources}. Name a value from there in "terrain".`);
  }
  return layers.filter(({ def }) => def.gridSize === gridSize);
}
