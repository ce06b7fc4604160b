import { type BiomeName, biomeOf, type PopulateRule, type Range } from '../../kit';

/** Monsters start this many steps away or more, so that nobody is attacked on arrival. */
const SAFE_DISTANCE = 10;

/** `variant` is the fallback for a lean game that leaves out spawn tables. */
function monsters(table: PopulateRule['table'], variant: string[], density: number): PopulateRule {
  return { kind: 'monster', table, variant, density, minDistance: SAFE_DISTANCE };
}

/** Spawns props in clumps, because evenly spread ones look artificial. */
function clumps(variant: string | string[], pack: Range, where: Partial<PopulateRule>): PopulateRule {
  return { kind: 'prop', variant, table: [{ variant, pack }], on: 'floor', ...where };
}

/** A chest in each dead-end room, and at the end of each dead-end corridor. */
export const DEAD_END_REWARDS: readonly PopulateRule[] = [
  { kind: 'chest', perRoom: 1, role: ['deadEnd', 'treasure'], place: 'wall', holds: 'loot' },
  { kind: 'chest', density: 1, place: ['corridor', 'deadEnd'], holds: 'loot' },
];

export const CASTLE_POPULATION: readonly PopulateRule[] = [
  { kind: 'chest', density: 0.04, place: ['room', 'wall'], role: 'treasure', holds: { table: 'loot', count: [2, 3] } },
  ...DEAD_END_REWARDS,
  { kind: 'chest', density: 0.003, place: ['room', 'wall'], minDistance: 5, holds: 'loot' },
  /* @__PURE__ */ monsters('castle monsters', ['skeleton', 'rat', 'goblin', 'ghost'], 0.006),
  { kind: 'prop', variant: ['bones', 'rubble'], solid: false, density: 0.006 },
];

export const CAVE_POPULATION: readonly PopulateRule[] = [
  { kind: 'chest', density: 0.006, place: 'wall', on: 'floor', minDistance: SAFE_DISTANCE, holds: 'loot' },
  /* @__PURE__ */ monsters('cave monsters', ['slime', 'bat', 'spider'], 0.005),
  /* @__PURE__ */ clumps('stalagmite', [2, 5], { density: 0.012, place: 'wall' }),
  /* @__PURE__ */ clumps('crystal', [3, 7], { density: 0.004, place: 'wall' }),
  /* @__PURE__ */ clumps('mushrooms', [3, 7], { density: 0.007, place: 'wall', solid: false }),
  /* @__PURE__ */ clumps(['bones', 'bones', 'rubble'], [4, 8], { density: 0.0008, solid: false }),
  /* @__PURE__ */ clumps('stalagmite', [5, 9], { density: 0.0015 }),
  /* @__PURE__ */ clumps('crystal', [5, 8], { density: 0.0005 }),
  /* @__PURE__ */ clumps(['brazier', 'crate', 'barrel'], [3, 4], { density: 0.0005 }),
  { kind: 'prop', variant: ['rubble', 'bones'], solid: false, density: 0.003, on: 'floor' },
];

export const OUTDOOR_POPULATION: readonly PopulateRule[] = [
  { kind: 'chest', density: 0.0012, on: 'ground', minDistance: SAFE_DISTANCE, holds: 'loot' },
  /* @__PURE__ */ monsters('outdoor monsters', ['wolf', 'slime', 'goblin'], 0.003),
  { kind: 'prop', variant: ['bush', 'bush', 'stump'], density: 0.006, on: 'ground' },
  { kind: 'prop', variant: ['flowers', 'flowers', 'mushrooms'], solid: false, density: 0.008, on: 'ground' },
];

/** The plants and creatures of each biome, and chests. `danger` scales how many monsters and chests there are. */
export function populationOf(biomes: readonly BiomeName[], danger: number): PopulateRule[] {
  const [chests] = OUTDOOR_POPULATION;
  const rules = biomes.map(biomeOf).flatMap(({ name: biome, plants, creatures }): PopulateRule[] => [
    { kind: 'monster', biome, variant: creatures, density: 0.005 * danger, minDistance: SAFE_DISTANCE },
    { kind: 'prop', biome, variant: plants.solid, density: 0.006, on: 'ground' },
    { kind: 'prop', biome, variant: plants.flat, solid: false, density: 0.024, on: 'ground' },
  ]);
  return [{ ...chests, density: chests.density! * danger }, ...rules.filter(({ variant }) => variant!.length > 0)];
}

export const MAZE_POPULATION: readonly PopulateRule[] = /* @__PURE__ */ DEAD_END_REWARDS.concat([
  /* @__PURE__ */ monsters('castle monsters', ['ghost', 'skeleton', 'spider'], 0.004),
  { kind: 'prop', variant: ['bones', 'rubble'], solid: false, density: 0.005 },
]);
