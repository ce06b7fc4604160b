import {
  type Cell,
  defineGenerator,
  type Draft,
  grow,
  noiseAt,
  option,
  type Random,
  repeat,
  squareFits,
} from '../../kit';
import { CAVE_POPULATION } from '../shared/population';
import { Automaton } from './automaton';

export const cavern = defineGenerator({
  name: 'cavern',
  about: 'Rounded chambers grown by a cellular automaton, with lakes and bridges.',
  look: () => 'cave',
  populate: () => CAVE_POPULATION,
  options: {
    openness: option.number({
      about: 'The share of cells that are open before smoothing.',
      default: 0.52,
      min: 0.4,
      max: 0.7,
    }),
    smoothing: option.integer({
      about: 'How many times the cellular automaton runs. More runs give rounder walls.',
      default: 4,
      min: 1,
      max: 10,
    }),
    lakes: option.integer({
      about: 'How many lakes there are. A lake gets a bridge if the way round it is long.',
      default: ({ width, height }) => Math.round((width * height) / 1200),
      min: 0,
      max: 50_000,
    }),
  },
  *carve(draft, { openness, smoothing, lakes, featureTerrains }) {
    const random = draft.random.fork('cavern');
    draft.raggedTunnels = true;
    yield 'scatter rock';
    const automaton = new Automaton(draft);
    yield* automaton.scatter(random, openness);
    yield 'smooth';
    for (let round = 0; round < smoothing; round++) yield* automaton.smooth();
    yield* automaton.forEachRun((x, y, width) => draft.fillRect(x, y, width, 1, 'floor'));
    yield 'sink lakes';
    const salt = random.salt();
    // A theme may have art for only some of these terrains.
    const onShore = ON_SHORE.filter((terrain) => featureTerrains?.includes(terrain) ?? true);
    yield* repeat(lakes, 600, () => sinkLake(draft, random, salt, onShore));
  },
});

const ACROSS: Cell = { x: 1, y: 0 };
const DOWN: Cell = { x: 0, y: 1 };
const TRIES_FOR_A_LAKE = 20;
/** How many spots around a lake are tried for a boulder or a tree. Underground, a tree is drawn as a giant mushroom. */
const SHORE_FEATURES = 24;
const ON_SHORE = ['tree', 'tree', 'rock'];

/** Hollows out a grotto with a lake in it. The shore is broken, so that here and there the water meets the rock. */
function sinkLake(draft: Draft, random: Random, salt: number, onShore: readonly string[]): void {
  const largest = Math.max(2, Math.min(7, Math.min(draft.width, draft.height) >> 2));
  const [reachX, reachY] = [random.int(Math.min(4, largest), largest), random.int(Math.min(3, largest), largest - 1)];
  const inner = grow(draft, -reachX - 2, -reachY - 2);
  const isDry = (x: number, y: number): boolean => draft.terrainAt(x, y) === 'floor';
  const roll = (): Cell => ({
    x: inner.x + random.int(0, inner.width - 1),
    y: inner.y + random.int(0, inner.height - 1),
  });
  let centre = roll();
  for (let tried = 1; tried < TRIES_FOR_A_LAKE && !squareFits(isDry, centre.x - 1, centre.y - 1, 3); tried++)
    centre = roll();
  for (let dy = -reachY - 1; dy <= reachY + 1; dy++) {
    for (let dx = -reachX - 1; dx <= reachX + 1; dx++) {
      const x = centre.x + dx;
      const y = centre.y + dy;
      const out = (dx * dx) / (reachX * reachX) + (dy * dy) / (reachY * reachY) + noiseAt(salt, x / 3.5, y / 3.5) - 0.3;
      if (out < 1 && draft.terrainAt(x, y) !== 'bridge') draft.set(x, y, 'water');
      else if (out < 1.45 && draft.terrainAt(x, y) === 'wall') draft.set(x, y, 'floor');
    }
  }
  for (let tried = 0; tried < SHORE_FEATURES && onShore.length > 0; tried++) {
    const x = centre.x + random.int(-reachX - 2, reachX + 2);
    const y = centre.y + random.int(-reachY - 2, reachY + 2);
    if (x !== centre.x && y !== centre.y && squareFits(isDry, x - 1, y - 1, 3)) draft.set(x, y, random.pick(onShore));
  }
  // A bridge takes the short way over, and not through the very middle.
  const [way, aside] = reachX < reachY ? [ACROSS, DOWN] : [DOWN, ACROSS];
  // A wide player may not fit along the shore at all, so then every lake gets a bridge, either way over.
  const isWide = draft.passageWidth > 1;
  const shift = isWide ? 0 : random.int(-2, 2);
  const ford = { x: centre.x + aside.x * shift, y: centre.y + aside.y * shift };
  const [span, length] = [waterThrough(draft, ford, way), waterThrough(draft, ford, aside)];
  const isLongWayRound = isWide || !length.hasShores || length.cells > span.cells + 2;
  if (span.hasShores && isLongWayRound) layBridge(draft, ford, way, span);
  else if (isWide && length.hasShores) layBridge(draft, ford, aside, length);
}

/** A straight line across water: the step at which it begins, its length, and whether both ends meet floor. */
interface Stretch {
  readonly first: number;
  readonly cells: number;
  readonly hasShores: boolean;
}

function waterThrough(draft: Draft, { x, y }: Cell, way: Cell): Stretch {
  const terrainAt = (step: number): string => draft.terrainAt(x + way.x * step, y + way.y * step);
  let [back, forth] = [0, 0];
  while (terrainAt(back) === 'water') back--;
  while (terrainAt(forth) === 'water') forth++;
  const hasShores = terrainAt(back) === 'floor' && terrainAt(forth) === 'floor';
  return { first: back + 1, cells: forth - back - 1, hasShores };
}

function layBridge(draft: Draft, centre: Cell, way: Cell, { first, cells }: Stretch): void {
  for (let step = first; step < first + cells; step++) {
    for (let lane = 0; lane < draft.passageWidth; lane++) {
      const x = centre.x + way.x * step + way.y * lane;
      const y = centre.y + way.y * step + way.x * lane;
      if (draft.terrainAt(x, y) === 'water') draft.set(x, y, 'bridge');
    }
  }
}
