import {
  type Box,
  type Cell,
  type Draft,
  movedBox,
  NO_WAY,
  type PlacedPiece,
  repeat,
  Router,
  type Steps,
} from '../../kit';

export const enum Use {
  /** How many prefabs' boxes cover a cell. Neighbours share their walls. */
  Boxes = 63,
  /** No prefab's wall may go here. */
  Open = 64,
  Corridor = 128,
  Any = 255,
}

const TURN_COST = 2;

/** What each cell of a draft is used for while pieces and corridors are laid out on it. */
export class Occupancy {
  private readonly uses: Uint8Array;
  private readonly router: Router;

  constructor(private readonly draft: Draft) {
    this.uses = draft.scratch.bytes(draft.width * draft.height);
    this.router = new Router(draft.width, draft.height, TURN_COST, draft.scratch);
  }

  /** Treats the cells that were reserved earlier as one more prefab. */
  *survey(): Steps {
    const { draft, uses } = this;
    yield* repeat(draft.hasReserved ? draft.height : 0, 2 * draft.width, (y) => {
      for (let x = 0; x < draft.width; x++)
        if (draft.isReserved(x, y)) uses[y * draft.width + x] = draft.terrainAt(x, y) === 'wall' ? 1 : Use.Open + 1;
    });
  }

  at(x: number, y: number): number {
    return this.uses[y * this.draft.width + x];
  }

  /** Whether any cell of a box has any of these uses. */
  has({ x, y, width, height }: Box, use: Use): boolean {
    return this.hasIn(x | 0, y | 0, width | 0, height | 0, use);
  }

  private hasIn(x: number, y: number, width: number, height: number, use: Use): boolean {
    const { uses, draft } = this;
    const left = Math.max(0, x);
    const right = Math.min(draft.width, x + width);
    for (let row = Math.max(0, y), bottom = Math.min(draft.height, y + height); row < bottom; row++) {
      for (let i = row * draft.width + left, end = row * draft.width + right; i < end; i++)
        if (uses[i] & use) return true;
    }
    return false;
  }

  /** Whether a box lies inside the draft's edge, and has none of these uses. */
  isFree(box: Box, use: Use = Use.Any): boolean {
    const { width, height } = this.draft;
    return box.x > 0 && box.y > 0 && box.x + box.width < width && box.y + box.height < height && !this.has(box, use);
  }

  /** Whether a box lies in the draft, and each of its cells in the box of exactly one piece. */
  isInOneBox(box: Box): boolean {
    const { uses, draft } = this;
    const [left, top, right, bottom] = [box.x | 0, box.y | 0, (box.x + box.width) | 0, (box.y + box.height) | 0];
    if (left < 0 || top < 0 || right > draft.width || bottom > draft.height) return false;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) if ((uses[y * draft.width + x] & Use.Boxes) !== 1) return false;
    }
    return true;
  }

  fits(placing: PlacedPiece): boolean {
    return this.isFree(movedBox(placing.piece.core, placing)) && !this.has(placing, Use.Open);
  }

  /** Sets the bits of `use` on a box, and adds to its count of boxes. */
  claim({ x, y, width, height }: Box, use: number, boxes: number = 0): void {
    const { uses, draft } = this;
    for (let row = Math.max(0, y); row < Math.min(draft.height, y + height); row++) {
      const end = row * draft.width + Math.min(draft.width, x + width);
      for (let i = row * draft.width + Math.max(0, x); i < end; i++) uses[i] = (uses[i] | use) + boxes;
    }
  }

  /** The square of `passageWidth` with this corner. */
  squareAt({ x, y }: Cell): Box {
    const side = this.draft.passageWidth;
    return { x, y, width: side, height: side };
  }

  nodeOf({ x, y }: Cell): number {
    return (y * this.draft.width + x) | 0;
  }

  cellOf(node: number): Cell {
    return { x: node % this.draft.width, y: Math.floor(node / this.draft.width) };
  }

  /** The corners of the squares along a new corridor to a goal, goal first. It keeps its distance from other corridors. */
  route(from: Cell, isGoal: (node: number) => boolean, patience: number): number[] | undefined {
    if (!this.isFree(this.squareAt(from), Use.Boxes)) return undefined;
    const { width, height, passageWidth: side, minWall } = this.draft;
    const [wallX, wallY] = [minWall.width | 0, minWall.height | 0];
    const cost = (_: number, to: number, way: number): number => {
      const x = to % width;
      const y = (to - x) / width;
      if (x < 1 || y < 1 || x + side >= width || y + side >= height) return NO_WAY;
      if (this.hasIn(x, y, side, side, Use.Boxes)) return NO_WAY;
      const jambX = way & 1 ? 0 : wallX;
      const jambY = way & 1 ? wallY : 0;
      if (!this.hasIn(x - jambX, y - jambY, side + 2 * jambX, side + 2 * jambY, Use.Corridor)) return 1;
      // It may run into the corridor that it is looking for, and no other.
      const entered = to + this.router.offsets[way] * (side - 1);
      for (let node = to; ; node += this.router.offsets[way]) {
        if (this.uses[node] & Use.Corridor && isGoal(node)) return 1;
        if (node === entered) return NO_WAY;
      }
    };
    return this.router.route([this.nodeOf(from)], { cost, estimate: () => 0, isGoal }, patience);
  }
}
