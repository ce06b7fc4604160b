import type { Box, Size } from '../../kit';

/** What a cell is reserved for. A later value in this list overrides an earlier one. */
export const enum Use {
  Free,
  /** Beside a terraced house, so only another terraced house may stand here. */
  Terrace,
  /** Open ground that is not built on. */
  Verge,
  Street,
  River,
  Lot,
  /** Walls, the sea and included prefabs, which streets go around. */
  Barred,
}

/**
 * The ground of a town while it is being planned. It is separate from the draft because a failed plan is thrown away.
 */
export class Survey {
  private readonly uses: Uint8Array;

  constructor(private readonly size: Size) {
    this.uses = new Uint8Array(size.width * size.height);
  }

  at(x: number, y: number): Use {
    const { width, height } = this.size;
    return x < 0 || y < 0 || x >= width || y >= height ? Use.Barred : this.uses[y * width + x];
  }

  mark(box: Box, use: Use): void {
    const { uses, size } = this;
    const [left, right] = [Math.max(0, box.x) | 0, Math.min(size.width, box.x + box.width) | 0];
    for (let y = Math.max(0, box.y) | 0; y < Math.min(size.height, box.y + box.height); y++) {
      for (let cell = y * size.width + left; cell < y * size.width + right; cell++)
        if (uses[cell] < use) uses[cell] = use;
    }
  }

  /** Marks all that lies outside a box. */
  markAround({ x, y, width, height }: Box, use: Use): void {
    const whole = { x: 0, y: 0, width: this.size.width, height: this.size.height };
    for (const side of [{ width: x }, { height: y }, { x: x + width }, { y: y + height }])
      this.mark({ ...whole, ...side }, use);
  }

  /** Whether no cell of a box has a use that comes later in `Use` than this one. */
  isAtMost(box: Box, use: Use): boolean {
    const { uses, size } = this;
    const [left, top, width, height] = [box.x | 0, box.y | 0, box.width | 0, box.height | 0];
    if (left < 0 || top < 0 || left + width > size.width || top + height > size.height) return false;
    for (let y = top; y < top + height; y++) {
      for (let cell = y * size.width + left, end = cell + width; cell < end; cell++) if (uses[cell] > use) return false;
    }
    return true;
  }
}

export function boxAt(x: number, y: number, width: number, height: number = width): Box {
  return { x, y, width, height };
}
