import { repeat, type Steps } from '../../generation/steps';
import type { Random } from '../../random/random';
import type { Block, Lattice } from '../lattice';
import { chooseLinks } from './choose-links';
import { Corridors } from './corridors';

const TRIES_FOR_A_DEAD_END = 12;

export interface CorridorOptions {
  loops: number;
  deadEnds: number;
  doors: boolean;
}

/** Digs the corridors, loops and dead ends between the rooms of a lattice. */
export function* joinRooms(
  lattice: Lattice,
  blocks: readonly Block[],
  random: Random,
  { loops, deadEnds, doors }: CorridorOptions,
): Steps {
  yield 'dig corridors';
  const links = yield* chooseLinks(lattice, blocks.length, random, loops);
  const corridors = new Corridors(lattice, blocks, random, doors);
  yield* repeat(links.length, 300, (i) => corridors.join(links[i][0], links[i][1]));
  yield 'dig dead ends';
  yield* repeat(Math.ceil(deadEnds * blocks.length), 100, () => {
    for (let tried = 0; tried < TRIES_FOR_A_DEAD_END && !corridors.addDeadEnd();) tried++;
  });
}
