import { exitTo } from './exit-links';
import type { Floors } from './floors';
import type { Address, FloorConfig } from './plan';
import { configOfStorey } from './storeys';

/** Completes a floor's config with what only other levels can tell: the building around it, and the biome that it lies in. */
export function withSurroundings(floors: Floors, address: Address, config: FloorConfig): FloorConfig {
  const { atlas } = floors;
  const storeys = atlas.storeysOf(address.place);
  if (storeys)
    return { ...config, ...configOfStorey(atlas, address, floors.peek(storeys.town)), stairsDown: config.stairsDown };
  const biome = config.biome === undefined && biomeAround(floors, address.place);
  return biome ? { ...config, biome } : config;
}

/** A place below another, such as a dungeon under a town, has the same biome as that place. */
function biomeAround(floors: Floors, name: string): FloorConfig['biome'] {
  const { atlas } = floors;
  const places = new Set([atlas.check({ place: name, depth: 1 })]);
  for (const place of places) {
    for (const above of place.above) {
      const address = { place: above.name, depth: above.floors };
      const { config, entrance } = atlas.withBlueprint(address, (blueprint) => blueprint);
      if (entrance === 'roads') {
        const land = floors.peek(address);
        const site = exitTo(land, place.name);
        return site && land.biomeAt(site.x, site.y);
      }
      if (config.biome !== undefined) return config.biome;
      places.add(above);
    }
  }
  return undefined;
}
