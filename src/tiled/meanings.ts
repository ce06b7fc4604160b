import { unknownName } from '../core/base/errors';
import { FEATURE_TERRAINS, knownTerrains, type Terrain } from '../core/model/terrain';
import { flagOf, type Properties } from './properties';
import type { MapLayer } from './read-map';
import type { MapTile } from './references';
import type { ObjectFile } from './schema';

const WALL_LABELS = ['walls', 'wall', 'collision', 'collisions'];
export const COLLISION_PROPERTIES = ['collides', 'ge_collide'];

/**
 * Decides what a map's tiles and objects mean: from the `walls` option, or else from the collision settings in the map.
 */
export class Meanings {
  /** Whether anything so far has said where walls are. */
  hasWalls: boolean;
  /** The terrains that a class can name. Those of features, such as "rubble", are left for the game to interpret. */
  private readonly terrains = new Map(
    knownTerrains()
      .filter((terrain) => !FEATURE_TERRAINS.includes(terrain))
      .map((terrain) => [terrain.name.toLowerCase(), terrain]),
  );
  private readonly wallLayers: Set<MapLayer>;
  private readonly shapes = new Map<MapTile, readonly ObjectFile[]>();

  constructor(
    layers: readonly MapLayer[],
    private readonly walls?: readonly (string | number)[],
  ) {
    const isNamed = (layer: MapLayer, name: string | number): boolean =>
      typeof name === 'string' && layer.labels.includes(name.trim().toLowerCase());
    for (const name of walls ?? []) {
      if (typeof name === 'number' || layers.some((layer) => isNamed(layer, name))) continue;
      throw unknownName('layer in "walls":', name, [...new Set(layers.flatMap(({ names }) => names))]);
    }
    const blocks = (layer: MapLayer): boolean =>
      (walls ? undefined : collides(layer)) ?? (walls ?? WALL_LABELS).some((name) => isNamed(layer, name));
    this.wallLayers = new Set(layers.filter(blocks));
    this.hasWalls = walls !== undefined || this.wallLayers.size > 0;
  }

  isTerrain(type: string): boolean {
    return this.terrains.has(type.toLowerCase());
  }

  /** The shapes from the tile collision editor that say where a tile blocks. */
  shapesOf(tile: MapTile | undefined): readonly ObjectFile[] {
    if (!tile || this.walls) return [];
    // A point marks a place, such as where a hand is.
    if (!this.shapes.has(tile))
      this.shapes.set(
        tile,
        tile.shapes.filter((shape) => !shape.point && collides(shape) !== false),
      );
    return this.shapes.get(tile)!;
  }

  /**
   * The terrain that a tile or an object makes, if it makes any. Its own property counts first, then its class, its layer's
   * property, its collision shapes and its layer's name.
   */
  terrainOf(
    thing: Pick<MapTile, 'type' | 'properties'>,
    tile: MapTile | undefined,
    layer: MapLayer,
  ): Terrain | undefined {
    const classed = this.terrains.get(thing.type.toLowerCase());
    const isBlocking = classed?.walkable === false;
    const isOnWalls = this.wallLayers.has(layer);
    // A tile of a class such as water always blocks, whatever its `collides` property says.
    const own = isBlocking && (classed.name !== 'wall' || collides(thing) !== false) ? true : collides(thing);
    const blocks = this.walls
      ? isOnWalls || (thing === tile && this.walls.includes(tile.index))
      : (own ?? collides(layer) ?? (isOnWalls || this.shapesOf(tile).length > 0));
    if (!blocks) return isBlocking ? undefined : classed;
    this.hasWalls = true;
    return isBlocking ? classed : this.terrains.get('wall');
  }
}

/** A cache, since each set of properties is looked up for every cell that it applies to. */
const answers = new WeakMap<Properties, boolean | undefined>();

function collides({ properties }: Pick<MapTile, 'properties'>): boolean | undefined {
  if (!answers.has(properties)) answers.set(properties, flagOf(properties, ...COLLISION_PROPERTIES));
  return answers.get(properties);
}
