import { isInside } from './configs';
import { cellsOf, cellsUnder, SIDES } from './promises';

/** The top left cells of the places where two cells that sight crosses meet only at a corner between walls. */
export function pinchedCorners(level, box = level.bounds) {
  const isWall = (x, y) => level.terrainAt(x, y) === 'wall';
  return cellsOf({ ...box, width: box.width - 1, height: box.height - 1 }).filter(({ x, y }) =>
    [0, 1].some(
      (slant) =>
        isWall(x + slant, y) &&
        isWall(x + 1 - slant, y + 1) &&
        !level.isOpaque(x + 1 - slant, y) &&
        !level.isOpaque(x + slant, y + 1),
    ),
  );
}

/** Each stretch of walkable cells in a box that lies outside rooms and between doors, with what it opens onto. */
export function passagesOf(level, box = level.bounds) {
  const doorAt = new Map();
  for (const door of level.entitiesIn(box).filter(({ kind }) => kind === 'door'))
    for (const { x, y } of cellsUnder(door)) doorAt.set(`${x},${y}`, door);
  const seen = new Set();
  const passages = [];
  for (const first of cellsOf(box)) {
    const key = `${first.x},${first.y}`;
    if (seen.has(key) || doorAt.has(key) || !level.isWalkable(first.x, first.y) || level.roomAt(first.x, first.y))
      continue;
    const passage = { ...first, cells: [first], doors: new Set(), rooms: new Set(), isCutOff: false };
    seen.add(key);
    for (const cell of passage.cells) {
      for (const [x, y] of SIDES.map(([dx, dy]) => [cell.x + dx, cell.y + dy])) {
        const next = `${x},${y}`;
        if (seen.has(next) || !level.isWalkable(x, y)) continue;
        if (x < box.x || y < box.y || x >= box.x + box.width || y >= box.y + box.height) passage.isCutOff = true;
        else if (doorAt.has(next)) passage.doors.add(doorAt.get(next));
        else if (level.roomAt(x, y)) passage.rooms.add(level.roomAt(x, y));
        else passage.cells.push(seen.add(next) && { x, y });
      }
    }
    if (!passage.isCutOff) passages.push(passage);
  }
  return passages;
}

/** The passages that a room opens onto with no door, but for nooks within its walls and for short corridors with a door at the far end. */
export function leaksOf(level, box = level.bounds) {
  // A short corridor, and the wall that its second door would stand in.
  const { passageWidth, minWall } = level.config;
  const longest = (3 + Math.max(minWall.width, minWall.height)) * passageWidth;
  return passagesOf(level, box)
    .filter(({ rooms: [room, other], cells }) => other || !room || !cells.every((cell) => isInside(room, cell)))
    .filter(
      ({ rooms, doors, cells }) => rooms.size > 1 || (rooms.size === 1 && doors.size > 0 && cells.length > longest),
    )
    .map(({ x, y }) => ({ x, y }));
}

/** The corridors of three cells or fewer that have two doors, of which one could go. */
export function doubledDoorsOf(level, box = level.bounds) {
  return passagesOf(level, box)
    .filter(({ rooms, doors, cells }) => {
      const variants = [...doors].map(({ variant }) => variant);
      const isShort = rooms.size === 0 && cells.length <= 3 * level.config.passageWidth;
      return isShort && doors.size === 2 && variants.includes('');
    })
    .map(({ x, y }) => ({ x, y }));
}
