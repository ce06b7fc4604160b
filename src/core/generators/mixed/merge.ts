import { blocks, Draft, Mark } from '../../generation/draft';
import { repeat, type Steps } from '../../generation/steps';
import { Code } from '../../level/terrain';
import type { Box } from '../../space/geometry';

/** An empty draft for a box of a larger one, holding the same reserved cells. */
export function* draftOfRegion(whole: Draft, box: Box, name: string): Steps<Draft> {
  const { passageWidth, minWall, depth } = whole;
  const { x, y, width, height } = box;
  const random = whole.random.fork(name);
  const region = new Draft({
    width,
    height,
    origin: { x, y },
    passageWidth,
    minWall,
    depth,
    random,
    palette: whole.grid.palette,
    scratch: whole.scratch,
  });
  yield* repeat(whole.hasReserved ? height : 0, width, (row) => {
    for (let column = 0; column < width; column++) {
      if (!whole.isReserved(x + column, y + row)) continue;
      region.grid.setCode(column, row, whole.grid.codeAt(x + column, y + row));
      region.reserve({ x: column, y: row, width: 1, height: 1 });
      region.keepClear({ x: column, y: row, width: 1, height: 1 });
    }
  });
  return region;
}

/**
 * Copies a carved region into the whole. Where regions overlap, a cell is open if either opened it, so a cave eats
 * through a castle's walls and leaves its rooms standing. An open cell keeps the look of whoever opened it first.
 */
export function* mergeRegion(
  whole: Draft,
  region: Draft,
  style: number,
  owns: (x: number, y: number) => boolean,
): Steps {
  const { origin, width } = region;
  const { codes, palette, paint, styles } = whole.grid;
  const { walkable } = palette;
  yield* repeat(region.height, 2 * width, (row) => {
    const y = origin.y + row;
    for (let column = 0, from = row * width, to = y * whole.width + origin.x; column < width; column++, from++, to++) {
      const code = region.grid.codes[from];
      const isFixed = (whole.marks[to] & Mark.Reserved) !== 0;
      if (!isFixed) whole.marks[to] |= region.marks[from] & (Mark.Clear | Mark.Passable);
      if (walkable[codes[to]] && !isFixed) continue;
      if (!(walkable[code] && !isFixed) && !owns(origin.x + column, y)) continue;
      if (styles) styles.cells[to] = style;
      if (isFixed || code === Code.Wall) continue;
      codes[to] = code;
      const painted = region.grid.paint.size > 0 && region.grid.paint.get(from);
      if (painted) paint.set(to, painted);
    }
  });
}

/** Copies a region's rooms and entities. Things that block are left out where another region may need the way. */
export function* mergeContents(whole: Draft, region: Draft, isShared: (x: number, y: number) => boolean): Steps {
  const { origin } = region;
  const moved = ({ x, y, width, height }: Box): Box => ({ x: x + origin.x, y: y + origin.y, width, height });
  yield* repeat(region.rooms.length, 100, (index) => {
    const room = region.rooms[index];
    const { kind, role, name, tags } = room;
    whole.addRoom({ interior: moved(room.interior), bounds: moved(room), kind, role, name, tags });
  });
  yield* repeat(region.entities.length, 16, (index) => {
    const entity = region.entities[index];
    const x = (entity.x + origin.x) | 0;
    const y = (entity.y + origin.y) | 0;
    const isShut = whole.isMarked(x, y, Mark.Taken) || (blocks(entity) && isShared(x, y));
    if (!isShut) whole.put(entity.kind, entity.variant, x, y, entity.solid, entity.data);
  });
}
