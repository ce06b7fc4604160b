import type { TerrainName } from '../../kit';

/** What covers a cell of land, as a number that a sheet can hold. */
export const enum Cover {
  Ground,
  Road,
  Bridge,
  Water,
  Tree,
  Rock,
  Wall,
}

/** The terrain of each `Cover`. */
export const TERRAINS: readonly TerrainName[] = ['ground', 'road', 'bridge', 'water', 'tree', 'rock', 'wall'];

export function isWalkable(cover: Cover): boolean {
  return cover <= Cover.Bridge;
}
