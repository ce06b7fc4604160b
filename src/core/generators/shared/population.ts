import type { PopulateRule } from '../../kit';

/** Monsters start this many steps away or more, so that nobody is attacked on arrival. */
const SAFE_DISTANCE = 10;

export const CASTLE_POPULATION: readonly PopulateRule[] = [
  { kind: 'chest', density: 0.06, place: ['room', 'wall'], role: 'treasure' },
  { kind: 'chest', density: 0.4, place: 'deadEnd', minDistance: 5 },
  { kind: 'chest', density: 0.004, place: ['room', 'wall'], minDistance: 5 },
  { kind: 'monster', variant: ['skeleton', 'rat', 'goblin', 'ghost'], density: 0.009, minDistance: SAFE_DISTANCE },
  { kind: 'prop', variant: ['bones', 'rubble'], solid: false, density: 0.006 },
];

export const CAVE_POPULATION: readonly PopulateRule[] = [
  { kind: 'chest', density: 0.006, place: 'wall', on: 'floor', minDistance: SAFE_DISTANCE },
  { kind: 'monster', variant: ['slime', 'bat', 'spider'], density: 0.008, minDistance: SAFE_DISTANCE },
  { kind: 'prop', variant: ['stalagmite', 'stalagmite', 'crystal'], density: 0.05, place: 'wall', on: 'floor' },
  {
    kind: 'prop',
    variant: ['mushrooms', 'mushrooms', 'rubble'],
    solid: false,
    density: 0.035,
    place: 'wall',
    on: 'floor',
  },
  { kind: 'prop', variant: ['rubble', 'bones'], solid: false, density: 0.006, on: 'floor' },
];

export const OUTDOOR_POPULATION: readonly PopulateRule[] = [
  { kind: 'chest', density: 0.0012, on: 'ground', minDistance: SAFE_DISTANCE },
  { kind: 'monster', variant: ['wolf', 'slime', 'goblin'], density: 0.004, minDistance: SAFE_DISTANCE },
  { kind: 'prop', variant: ['bush', 'bush', 'stump'], density: 0.006, on: 'ground' },
  { kind: 'prop', variant: ['flowers', 'flowers', 'mushrooms'], solid: false, density: 0.008, on: 'ground' },
];

export const MAZE_POPULATION: readonly PopulateRule[] = [
  { kind: 'chest', density: 0.08, place: 'deadEnd', minDistance: SAFE_DISTANCE },
  { kind: 'prop', variant: ['statue', 'brazier'], density: 0.15, place: 'deadEnd' },
  { kind: 'monster', variant: ['ghost', 'skeleton', 'spider'], density: 0.006, minDistance: SAFE_DISTANCE },
  { kind: 'prop', variant: ['bones', 'rubble'], solid: false, density: 0.005 },
];
