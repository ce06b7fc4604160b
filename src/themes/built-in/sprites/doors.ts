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
    if (inks !== WOOD_INKS) door.stamp(PADLOCK, { y: 7 });
    else door.stamp(span > 1 ? 'yy.| bb.|' : '......yy ......bb', { y: 9 });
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
  return inks === WOOD_INKS
    ? door.stamp('kkk...| kyy...| kkk...|', { y: height / 2 - 2 })
    : door.stamp(PADLOCK, { y: height / 2 - 3 });
}
