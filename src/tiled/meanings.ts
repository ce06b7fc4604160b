import { unknownName } from '../core/base/errors';
import { FEATURE_TERRAINS, knownTerrains, type Terrain } from '../core/model/terrain';
import type { MapLayer } from './read-map';
import type { MapTile } from './references';

const WALL_LABELS = ['walls', 'wall', 'collision', 'collisions'];
const COLLISION_PROPERTIES = ['collides', 'ge_collide'];

/** Says what a map's tiles and objects mean: from the `walls` option, or else from the marks in the map. */
export class Meanings {
  /** Whether anything so far has said where walls are. */
  hasWalls: boolean;
  /** A class such as "rubble" is the game's to give a meaning. */
  private readonly terrains = new Map(
    knownTerrains()
      .filter((terrain) => !FEATURE_TERRAINS.includes(terrain))
      .map((terrain) => [terrain.name.toLowerCase(), terrain]),
  );
  private readonly wallLayers: Set<MapLayer>;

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
      (walls ?? WALL_LABELS).some((name) => isNamed(layer, name)) || (!walls && collides(layer));
    this.wallLayers = new Set(layers.filter(blocks));
    this.hasWalls = walls !== undefined || this.wallLayers.size > 0;
  }

  isTerrain(type: string): boolean {
    return this.terrains.has(type.toLowerCase());
  }

  /** The terrain that a tile or an object makes, if it makes any. */
  terrainOf(thing: Pick<MapTile, 'type' | 'properties'> & { index?: number }, layer: MapLayer): Terrain | undefined {
    const classed = this.terrains.get(thing.type.toLowerCase());
    const isBlocking = classed?.walkable === false;
    const isMarked = this.walls ? this.walls.includes(thing.index!) : isBlocking || collides(thing);
    if (!isMarked && !this.wallLayers.has(layer)) return isBlocking ? undefined : classed;
    this.hasWalls = true;
    return isBlocking ? classed : this.terrains.get('wall');
  }
}

function collides({ properties }: Pick<MapTile, 'properties'>): boolean {
  return Object.entries(properties).some(
    ([name, value]) => COLLISION_PROPERTIES.includes(name.toLowerCase()) && /^(true|1)$/i.test(String(value)),
  );
}
