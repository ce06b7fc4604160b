import type { Direction } from '../../../core/model/entity';
import { pattern, Picture, TILE } from '../picture';

/** Each lock's colour, then its shade. */
export const LOCK_INKS: Record<string, string> = {
  red: 'rR',
  blue: 'uU',
  green: 'gG',
  yellow: 'yt',
  purple: 'pP',
  orange: 'on',
  white: 'wS',
  teal: 'CG',
};

export const WOOD_INKS = 'nb';
/** For a door with no handle and no lock, which is opened from elsewhere. */
export const IRON_INKS = 'sd';

const PADLOCK = `
  .kkk|
  kyww|
  kyyk|
  kyyk|
  koyy|
  .kkk|`;

/** A door seen from the front, in a wall that runs from left to right. */
export function frontDoor(span: number, inks: string, isOpen: boolean): Picture {
  const width = span * TILE;
  const door = new Picture(width);
  const leaf = (left: number, across: number): void => {
    door.fill('k', left, 2, across, 14).fill(pattern('11121', inks), left + 1, 4, across - 2, 11);
    for (const y of [6, 12]) door.fill(pattern('slss'), left + 1, y, across - 2, 1);
  };
  if (isOpen) for (const left of [0, width - 4]) leaf(left, 4);
  else {
    leaf(0, width);
    if (span > 1) door.fill('k', width / 2 - 1, 4, 2);
    if (inks === WOOD_INKS) door.stamp(span > 1 ? 'yy.| bb.|' : '......yy ......bb', { y: 9 });
    else if (inks !== IRON_INKS) door.stamp(PADLOCK, { y: 7 });
  }
  return door.fill(pattern('k t n k'), 0, 0, width, 4);
}

/** A door seen from above, in a wall that runs down the map. */
export function sideDoor(span: number, inks: string, isOpen: boolean): Picture {
  const height = span * TILE;
  const door = new Picture(TILE, height);
  if (isOpen) {
    for (const y of span > 1 ? [0, height - 6] : [0]) {
      door.fill('k', 4, y, 12, 6).fill(pattern('111 121 121 222', inks), 5, y + 1, 10, 4);
    }
    return door;
  }
  door.fill(pattern('k111211k_', inks), 4, 0, 9);
  for (let y = 3; y < height; y += 8) door.stamp('slssls', { y });
  if (inks === IRON_INKS) return door;
  return inks === WOOD_INKS
    ? door.stamp('kkk...| kyy...| kkk...|', { y: height / 2 - 2 })
    : door.stamp(PADLOCK, { y: height / 2 - 3 });
}

/** A portcullis seen from the front. When it is raised only its spikes show. */
export function frontBars(span: number, isOpen: boolean): Picture {
  const width = span * TILE;
  const gate = new Picture(width).fill(pattern('kld.'), 0, 2, width, isOpen ? 4 : 13);
  gate.fill(pattern('.k..'), 0, isOpen ? 6 : 15, width, 1);
  if (!isOpen) gate.fill(pattern('kldk SwSS kldk'), 0, 8, width, 3);
  return gate.fill(pattern('k l s k'), 0, 0, width, 4);
}

/** A portcullis seen from above. When it is raised only its posts and the holes for its spikes show. */
export function sideBars(span: number, isOpen: boolean): Picture {
  const height = span * TILE;
  const gate = new Picture(TILE, height);
  if (isOpen) gate.fill(pattern('.. kk __ ..'), 7, 0, 2);
  else gate.fill(pattern('..klsk.. kkklskkk klwwlSsk kkklskkk'), 4, 0, 8);
  for (const y of [0, height - 3]) gate.stamp('kkkk| klll| kkkk|', { y });
  return gate;
}

/** It points north. */
const ARROW = `
  ...kk...
  ..k11k..
  .k1111k.
  k111111k
  kkk12kkk
  ..k12k..
  ..k22k..
  ..kkkk..`;

/** Puts an arrow on each cell of a door: a yellow one if the door is one-way for good, and else a pale blue one. */
export function addArrows(door: Picture, toward: Direction, isForGood: boolean): Picture {
  const arrow = pattern(ARROW, isForGood ? 'yo' : 'cC');
  const turned = {
    north: arrow,
    south: (x: number, y: number) => arrow(x, 7 - y),
    west: (x: number, y: number) => arrow(y, x),
    east: (x: number, y: number) => arrow(y, 7 - x),
  }[toward];
  for (let y = 0; y < door.height; y += TILE)
    for (let x = 0; x < door.width; x += TILE) door.fill(turned, x + 4, y + 6, 8, 8);
  return door;
}
