import { cellsIn } from '../core/base/cells';
import { DungeonError, quote } from '../core/base/errors';
import type { Cell } from '../core/base/geometry';
import type { PrefabDrawing } from '../core/kit/prefab/prefab';
import { findTerrain } from '../core/model/terrain';
import type { Legend } from './legend';
import type { Project } from './project';
import type { LayerFile, LevelFile } from './schema';

export type Ground = Pick<PrefabDrawing, 'width' | 'height' | 'terrain'>;

/**
 * The terrain of each cell. A higher layer overrides a lower one, as a bridge does water, but a wall on any layer stays
 * a wall.
 */
export function groundOf(level: LevelFile, project: Project, legend: Legend): Ground {
  const { width, height } = level;
  const { gridSize } = legend.main;
  const terrain = new Array<string | undefined>(width * height).fill(undefined);
  for (const def of project.defs.layers) {
    const layer = level.layerInstances.find(({ layerDefUid }) => layerDefUid === def.uid);
    const names = legend.terrainsOn(def);
    if (!layer || names.size === 0) continue;
    const valueAt = def.type === 'Tiles' ? hasTileAt(layer) : intGridAt(layer);
    // Each cell takes what lies under its middle, so a layer may be shifted or on another grid.
    const along = (cell: number, offset: number): number =>
      Math.floor(((cell + 0.5) * gridSize - offset) / layer.__gridSize);
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const name = names.get(valueAt(along(x, layer.__pxTotalOffsetX), along(y, layer.__pxTotalOffsetY)));
        if (name === 'wall' || !terrain[at]) terrain[at] = name;
      }
    }
  }
  return { width, height, terrain: terrain.map((name) => name ?? legend.empty) };
}

/**
 * The walkable cells along a level's edge that have a blocking cell somewhere on both sides. These are its openings to
 * the next level.
 */
export function gapsInEdge({ terrain, width, height }: Ground): Cell[] {
  const sides = [
    ...[0, height - 1].map((y) => ({ x: 0, y, width, height: 1 })),
    ...[0, width - 1].map((x) => ({ x, y: 0, width: 1, height })),
  ];
  return sides.map(cellsIn).flatMap((cells) => {
    const open = cells.map(({ x, y }) => findTerrain(terrain[y * width + x] ?? 'wall').walkable);
    const [first, last] = [open.indexOf(false), open.lastIndexOf(false)];
    return cells.filter((_, at) => open[at] && at > first && at < last);
  });
}

function intGridAt({
  __identifier,
  __cWid: width,
  __cHei: height,
  intGridCsv,
}: LayerFile): (x: number, y: number) => number {
  if (intGridCsv.length !== width * height) {
    throw new DungeonError(
      `Layer ${quote(__identifier)} is ${width} x ${height} cells, but has ${intGridCsv.length} values.`,
    );
  }
  return (x, y) => (x >= 0 && x < width && intGridCsv[y * width + x]) || 0;
}

function hasTileAt({ gridTiles, __gridSize }: LayerFile): (x: number, y: number) => number {
  const cells = new Set(gridTiles.map(({ px }) => px.map((pixels) => Math.floor(pixels / __gridSize)).join()));
  return (x, y) => +cells.has(`${x},${y}`);
}
