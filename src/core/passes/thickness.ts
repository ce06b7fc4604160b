import { cellsIn } from '../base/cells';
import { parseInteger, parseNames, parseRecord } from '../base/check';
import { type Box, type Cell, clamp, contains, grow, STEPS } from '../base/geometry';
import { repeat, type Steps } from '../base/steps';
import type { SharedSettings } from '../kit/config';
import type { Thickness } from '../kit/terrain/thin-walls';
import type { ChunkDraft, Draft } from '../kit/draft';
import { Mark } from '../kit/marks';
import { option } from '../kit/option';
import type { CorePart } from '../kit/part';
import { isInBlock } from '../kit/terrain/in-block';
import { working, type WorkingDraft } from '../kit/working-draft';
import { isDoor } from '../model/entity';
import { Code, findTerrain } from '../model/terrain';

const THICKEST = 3;

const isAsked = ({ minThickness }: SharedSettings): boolean => minThickness !== null;

/** The option `minThickness`, for art that cannot draw a thin river or road. */
export const thickness: CorePart = {
  name: 'thickness',
  streams: true,
  options: {
    minThickness: option.custom({
      about: 'By terrain, a `{ width, height }` from 1 to 3: thinner parts are widened, or else taken away.',
      default: null,
      parse: parseThicknesses,
    }),
  },
  passes: [
    // Before areas are connected, a river may grow over any route. The later pass must not cut any.
    { name: 'widen thin terrain', phase: 'carve', when: isAsked, run: widenAll },
    { name: 'mend thin terrain', phase: 'refine', when: isAsked, run: mendAll },
  ],
};

function parseThicknesses(
  given: Record<string, Partial<Thickness>> | null,
  name: string,
): Record<string, Thickness> | null {
  const entries = Object.entries(parseRecord(given ?? {}, name)).map(([terrain, value]): [string, Thickness] => {
    const own = `${name}.${findTerrain(terrain).name}`;
    const { width = 1, height = 1, joins = [] } = parseRecord(value, own, ['width', 'height', 'joins']);
    const side = (length: unknown, side: string): number => parseInteger(length, `${own}.${side}`, 1, THICKEST);
    const joined = parseNames(joins, `${own}.joins`).map((each) => findTerrain(each).name);
    return [terrain, { width: side(width, 'width'), height: side(height, 'height'), joins: joined }];
  });
  // Walls have `minWall`, which the generators plan for.
  const asked = entries.filter(([terrain, { width, height }]) => terrain !== 'wall' && width * height > 1);
  return asked.length > 0 ? Object.fromEntries(asked) : null;
}

function* widenAll(draft: Draft, settings: SharedSettings): Steps {
  for (const terrain of terrainsOf(draft, settings)) yield* terrain.widen();
}

function* mendAll(draft: Draft, settings: SharedSettings): Steps {
  const terrains = terrainsOf(draft, settings);
  // Taking one terrain away can thin another that joins it.
  for (let round = 0, isChanged = true; isChanged && round < 2 * THICKEST; round++) {
    isChanged = false;
    for (const terrain of terrains) isChanged = (yield* terrain.mend()) || isChanged;
  }
}

function terrainsOf(draft: Draft, { minThickness }: SharedSettings): ThickTerrain[] {
  const { terrains } = working(draft).grid.palette;
  return terrains.flatMap(({ name }, code) =>
    Object.hasOwn(minThickness!, name) ? new ThickTerrain(working(draft), code, minThickness!) : [],
  );
}

/** One terrain of a draft, each cell of which should lie in a whole block of it. */
class ThickTerrain {
  private readonly size: Thickness;
  private readonly blocks: boolean;
  /** By code, whether a terrain counts as this one, and whether this one may grow over it. */
  private readonly joins: readonly boolean[];
  private readonly yields: readonly boolean[];
  private readonly chunk?: Box;

  constructor(
    private readonly draft: WorkingDraft,
    private readonly code: number,
    private readonly asked: Readonly<Record<string, Thickness>>,
  ) {
    const { terrains } = draft.grid.palette;
    const own = terrains[code];
    this.size = asked[own.name];
    this.blocks = !own.walkable;
    this.chunk = (draft as Partial<ChunkDraft>).chunk;
    this.joins = terrains.map(({ name }) => name === own.name || !!this.size.joins?.includes(name));
    const kept = ['wall', 'road', ...terrains.map(({ bridge }) => bridge), ...Object.keys(asked)];
    this.yields = terrains.map(
      ({ name, walkable, bridge }) => !kept.includes(name) && (walkable || this.blocks || bridge === undefined),
    );
  }

  /** Each choice is made on the terrain as it was, so that two chunks agree about the cells between them. */
  *widen(): Steps {
    const thin = yield* this.findThin(this.draft);
    const gained = thin.flatMap((cell) => this.waysToWiden(cell, (x, y) => this.mayTake(x, y))[0] ?? []);
    for (const { x, y } of gained) this.draft.grid.setCode(x, y, this.code);
  }

  /** Returns whether it took any cell away. */
  *mend(): Steps<boolean> {
    const { draft, chunk } = this;
    // A chunk's neighbours rely on its rim staying as it is.
    const area = chunk ? grow(chunk, -2 * draft.passageWidth) : grow(draft, -1);
    const doors = draft.entities
      .filter(isDoor)
      .map((door) => grow({ ...door, width: 1, height: 1 }, draft.passageWidth));
    const mayTake = (x: number, y: number): boolean => {
      // Swapping terrains that are both walkable, or both not, changes no route. Opening a cell might lead round a
      // lock.
      if (!this.mayTake(x, y) || draft.isWalkable(x, y) !== this.blocks) return this.mayTake(x, y);
      const isSpoken = draft.isMarked(x, y, Mark.Clear | Mark.Passable) || doors.some((box) => contains(box, x, y));
      return this.blocks && contains(area, x, y) && !isSpoken;
    };
    let isChanged = false;
    for (const cell of yield* this.findThin(chunk ?? draft)) {
      if (!this.isThin(cell.x, cell.y) || this.waysToWiden(cell, mayTake).some((cells) => this.take(cells))) continue;
      isChanged = this.remove(cell) || isChanged;
    }
    return isChanged;
  }

  private *findThin({ x: left, y: top, width, height }: Box): Steps<Cell[]> {
    const thin: Cell[] = [];
    yield* repeat(height, width, (row) => {
      for (let x = left, y = top + row; x < left + width; x++) if (this.isThin(x, y)) thin.push({ x, y });
    });
    return thin;
  }

  private isThin(x: number, y: number): boolean {
    return this.draft.grid.codeAt(x, y) === this.code && !isInBlock(x, y, this.size, this.isJoined);
  }

  /** Past the edge a theme sees the nearest cell. */
  private readonly isJoined = (x: number, y: number): boolean => {
    const { grid } = this.draft;
    return this.joins[grid.codeAt(clamp(x, 0, grid.width - 1), clamp(y, 0, grid.height - 1))];
  };

  /** For each block around a cell that could be filled, the cells that it lacks. The fewest come first. */
  private waysToWiden({ x, y }: Cell, mayTake: (x: number, y: number) => boolean): Cell[][] {
    const { width, height } = this.size;
    return cellsIn({ x: x - width + 1, y: y - height + 1, width, height })
      .map((corner) => cellsIn({ ...corner, width, height }).filter((cell) => !this.isJoined(cell.x, cell.y)))
      .filter((cells) => cells.every((cell) => mayTake(cell.x, cell.y)))
      .sort((a, b) => a.length - b.length);
  }

  private mayTake(x: number, y: number): boolean {
    const { draft } = this;
    const { grid } = draft;
    const isInside = contains(grow(draft, this.blocks ? 0 : -1), x, y);
    return isInside && this.yields[grid.codeAt(x, y)] && this.isFree(x, y);
  }

  private isFree(x: number, y: number): boolean {
    const { draft } = this;
    const isStart = draft.start?.x === x && draft.start.y === y;
    return !isStart && !draft.isMarked(x, y, Mark.Reserved | Mark.Taken) && !draft.grid.paintAt(x, y);
  }

  /** Takes all the cells, or none if that would cut a way. */
  private take(cells: readonly Cell[]): boolean {
    const { draft } = this;
    const { grid } = draft;
    const before = cells.map(({ x, y }) => grid.codeAt(x, y));
    const isTaken = cells.every(({ x, y }) => {
      if (this.blocks && draft.isWalkable(x, y) && !draft.canBlock(x, y)) return false;
      grid.setCode(x, y, this.code);
      return true;
    });
    if (!isTaken) cells.forEach(({ x, y }, at) => grid.setCode(x, y, before[at]));
    return isTaken;
  }

  /** Gives a cell the terrain of a neighbour. It opens only beside open ground, and so leaves no pocket. */
  private remove({ x, y }: Cell): boolean {
    const { draft } = this;
    const { grid } = draft;
    const { terrains, walkable } = grid.palette;
    // A feature may have flooded a reserved wall. That may be undone, but not opened.
    const isReserved = draft.isReserved(x, y);
    if ((isReserved && !this.blocks) || draft.isMarked(x, y, Mark.Spared) || grid.paintAt(x, y)) return false;
    const near = STEPS.map((step) => grid.codeAt(x + step.x, y + step.y)).filter((code) => code !== this.code);
    const isPlain = (code: number): boolean => this.yields[code];
    const mayOpen = !isReserved && contains(grow(draft, -1), x, y) && !draft.isMarked(x, y, Mark.Taken);
    const isOpen = !this.blocks || (mayOpen && STEPS.some((step) => draft.isOpen(x + step.x, y + step.y)));
    const paving = Object.hasOwn(this.asked, draft.paving) ? Code.Ground : grid.palette.codeOf(draft.paving);
    const isWall = (u: number, v: number): boolean => (u === x && v === y) || grid.codeAt(u, v) === Code.Wall;
    const mayBeWall = isInBlock(x, y, draft.minWall, isWall);
    const code = isOpen
      ? (near.find((each) => walkable[each] && isPlain(each)) ?? paving)
      : near.find((each) => !walkable[each] && (isPlain(each) || (each === Code.Wall && mayBeWall)));
    if (code === undefined || terrains[code] === terrains[this.code]) return false;
    grid.setCode(x, y, code);
    return true;
  }
}
