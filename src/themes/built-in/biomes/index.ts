import { type Biome, knownBiomes } from '../../../core/model/biome';
import type { Level } from '../../../core/model/level';
import { FEATURE_TERRAINS } from '../../../core/model/terrain';
import type { OutdoorLook } from '../../biome-lineage';
import type { Rule, TerrainArt } from '../../rule';
import type { Sheet } from '../../sheet';
import { NEIGHBOURS, type Spot } from '../../spot';
import { type BuiltInTheme, defineTheme, isBuiltIn } from '../../theme';
import { Atlas } from '../atlas';
import { type Colours, PALETTE } from '../palette';
import { figure } from '../picture';
import { when } from '../tiles/choices';
import { GRASS, surface } from '../tiles/surfaces';
import { trees } from '../tiles/trees';
import { RAMPART, walls } from '../tiles/walls';
import { edgesOf } from './edges';
import { recoloured, shadesOf, tagOf } from './recolour';
import { CAVE_COLOURS, SCENERIES } from './scenery';

/** Terrains that are indoors, or look the same in every biome. */
const UNCHANGED = ['floor', 'bridge', ...FEATURE_TERRAINS.map(({ name }) => name)];

const made = new Map<string, unknown>();
const variants = new WeakMap<BuiltInTheme, Map<string, BuiltInTheme>>();

/**
 * Replaces the built-in theme at the end of a lineage with its variant for a biome. The game's own art is left as it
 * is.
 */
export const inBiome: NonNullable<OutdoorLook['inBiome']> = (lineage, name, level, spare) => {
  const base = lineage.at(-1)!;
  const own = lineage.slice(0, -1);
  const biome = knownBiomes().find((each) => each.name === name);
  if (!isBuiltIn(base) || own.some(({ terrain }) => terrain.has('ground'))) return lineage;
  if (base.look.on === 'ground') return [...own, outdoors(base, name, level)];
  if (!biome || !['castle', 'cave'].includes(base.name) || spare.length === 0) return lineage;
  const colours = base.name === 'cave' && biome.name === biome.like && CAVE_COLOURS[biome.like];
  if (colours) return [variantOf(base, name, () => recolouredArt(base, colours, []))];
  return [spare.find((theme) => theme.name === biome.dungeon) ?? base];
};

/** A save may have a biome that the game has not defined. That is drawn as grassland. */
function findBiome(name: string): Biome {
  const known = knownBiomes();
  return known.find((each) => each.name === name) ?? known.find((each) => each.name === 'grassland')!;
}

function coloursOf({ like, colours: { ground, water, cliff } = {} }: Biome): Colours {
  return {
    ...SCENERIES[like].colours,
    ...shadesOf(ground, 'hIH', [1, 0.94, 0.8]),
    ...shadesOf(water, 'WYc', [1, 1.2, 1.5]),
    ...shadesOf(cliff, 'jmNM', [1.12, 1, 0.93, 0.85]),
  };
}

function once<Value>(key: string, make: () => Value): Value {
  if (!made.has(key)) made.set(key, make());
  return made.get(key) as Value;
}

function outdoors(base: BuiltInTheme, name: string, { grid, config }: Level): BuiltInTheme {
  const biome = findBiome(name);
  const colours = coloursOf(biome);
  const all = (grid.biomes?.names ?? []).map((each) => coloursOf(findBiome(each)));
  const key = `${biome.like}-${tagOf(colours)}`;
  const mix = `/${all.map(tagOf)}`;
  // Only a game's own points of interest have floors.
  const hasRooms = !!grid.biomes && JSON.stringify(config.pointsOfInterest ?? []).includes('"floor"');
  return variantOf(base, key + mix + hasRooms, () => {
    const art = recolouredArt(base, colours, UNCHANGED);
    const { ground, tree, rock } = once(key, () => groundArt(biome, colours, key));
    // The first rule is the grass itself. Shadows and the like follow it.
    art.ground[0] = ground;
    if (all.length > 1) {
      const edges = once(mix, () => edgesOf(all));
      art.ground.splice(1, 0, edges.ground);
      art.road.push(...edges.road);
      art.water.unshift({ ...edges.water, joins: art.water[0].joins });
    }
    if (hasRooms) art.wall.push(once('masonry', masonry));
    return { ...art, tree, rock };
  });
}

/** On land, the wall of a prefab's room is built of stone, where any other wall is a cliff. */
function masonry(): Rule {
  const atlas = new Atlas('dungeon-masonry');
  const isBuilt = (spot: Spot): boolean => NEIGHBOURS.some(([dx, dy]) => spot.terrain(dx, dy) === 'floor');
  return { tiles: when(isBuilt, walls(atlas, RAMPART)[0]), sheet: atlas.sheet };
}

function variantOf(base: BuiltInTheme, key: string, terrainOf: () => Record<string, TerrainArt>): BuiltInTheme {
  const known = variants.get(base) ?? variants.set(base, new Map()).get(base)!;
  const { name, hero, look, spec } = base;
  if (!known.has(key))
    known.set(key, Object.assign(defineTheme({ ...spec, terrain: terrainOf() }), { name, hero, look }));
  return known.get(key)!;
}

/** The rules of a theme, on sheets in other colours. The walls of houses keep theirs. */
function recolouredArt(
  { spec, look }: BuiltInTheme,
  colours: Colours,
  kept: readonly string[],
): Record<string, Rule[]> {
  const entries = Object.entries(spec.terrain!).map(([name, art]) => {
    const rules = [art]
      .flat()
      .map((part) => ('pick' in Object(part) || typeof part !== 'object' ? { tiles: part } : part) as Rule);
    if (kept.includes(name) || (name === 'wall' && look.houseWall)) return [name, rules];
    return [name, rules.map((rule) => ({ ...rule, sheet: recoloured((rule.sheet ?? spec.sheet) as Sheet, colours) }))];
  });
  return Object.fromEntries(entries);
}

function groundArt({ like }: Biome, colours: Colours, key: string): { ground: Rule; tree: Rule[]; rock: Rule } {
  const scenery = SCENERIES[like];
  // Trunks stay brown where cliffs turn grey.
  const atlas = new Atlas(`dungeon-biome-${key}`, 16, 0, { ...colours, t: PALETTE.t, n: PALETTE.n, b: PALETTE.b });
  const { sheet } = atlas;
  // Neighbouring trees share a tile only within one biome, so that half a pine is never drawn beside half a cactus.
  const standsBeside = (spot: Spot, dx: number): boolean =>
    spot.joins(dx, 0) && spot.level.biomeAt(spot.x + dx, spot.y) === spot.level.biomeAt(spot.x, spot.y);
  const [trunks, tops] = trees(atlas, scenery.trees, standsBeside);
  const { rocks, stoneInks } = scenery;
  return {
    ground: { tiles: surface(atlas, { ...GRASS, details: [...scenery.details] }), sheet },
    tree: [
      { tiles: trunks, sheet, on: 'ground' },
      { tiles: tops, sheet, layer: 'overhead', offset: { x: 0, y: -1 } },
    ],
    rock: { tiles: atlas.series(rocks.length, (at) => figure(rocks[at], stoneInks)), sheet, on: 'ground' },
  };
}
