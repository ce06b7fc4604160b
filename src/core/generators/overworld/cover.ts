import { findTerrain, type TerrainName } from '../../kit';

/**
 * What covers a cell of land, as a number that a sheet can hold. Other terrains from prefabs are numbered after these.
 */
export const enum Cover {
  Ground,
  Road,
  Bridge,
  Water,
  Tree,
  Rock,
  Wall,
}

/** Land is made in square sheets of this many cells a side. */
export const SHEET = 32;

/** A cell's index in its sheet. */
export function indexOf(x: number, y: number): number {
  return (y & 31) * SHEET + (x & 31);
}

/** The terrain of each `Cover`. */
export class Covers {
  readonly terrains: TerrainName[] = ['ground', 'road', 'bridge', 'water', 'tree', 'rock', 'wall'];
  readonly walkable = new Uint8Array(256).fill(1, 0, Cover.Water);

  codeOf(name: TerrainName): number {
    if (!this.terrains.includes(name)) this.walkable[this.terrains.push(name) - 1] = Number(findTerrain(name).walkable);
    return this.terrains.indexOf(name);
  }
}
