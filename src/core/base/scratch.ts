import type { Steps } from './steps';

/** What the built-in generators and the passes need at most. A system gives real memory only for the part that is used. */
const BYTES_A_CELL = 20;
const LEAST_BYTES = 65_536;

/** Enough for a floor of 400 x 400. The memory of a larger one is left to the garbage collector. */
const MOST_BYTES_KEPT = 4_000_000;

/** The scratch that the last floor left, unless another floor in the making has it. */
const spare: Scratch[] = [];

/**
 * Lends arrays to work in, from a stack of memory. Making a typed array costs as much as a pass over a small floor, and
 * on a large one the arrays that wait for the garbage collector would double its peak memory.
 */
export class Scratch {
  private readonly buffer: ArrayBuffer;
  private readonly memory: Uint8Array;
  private top = 0;
  /** The memory from here on has never been lent, and is still zero. */
  private untouched = 0;

  /** Once `size` bytes are lent, further arrays are ordinary ones. */
  constructor(private readonly size: number = 0) {
    this.buffer = new ArrayBuffer(size);
    this.memory = new Uint8Array(this.buffer);
  }

  /** @internal */
  static borrow(cells: number): Scratch {
    const size = LEAST_BYTES + BYTES_A_CELL * cells;
    return spare[0]?.size >= size ? spare.pop()! : new Scratch(size);
  }

  /** @internal Leaves the memory to the next floor. Nothing that was lent may be used afterwards. */
  giveBack(): void {
    this.top = 0;
    if (this.size <= MOST_BYTES_KEPT) spare[0] = this;
  }

  /** Runs work, and then takes back every array that was lent during it. */
  during<Result>(work: () => Steps<Result>): Steps<Result>;
  during(work: () => Steps | void): Steps;
  *during(work: () => Steps<unknown> | void): Steps<unknown> {
    const { top } = this;
    const steps = work();
    const result = steps ? yield* steps : undefined;
    this.top = top;
    return result;
  }

  /** `during` for work that does not pause. */
  briefly<Result>(work: () => Result): Result {
    const { top } = this;
    const result = work();
    this.top = top;
    return result;
  }

  /** Zeroed bytes. */
  bytes(length: number): Uint8Array {
    const offset = this.lend(length, true);
    return offset < 0 ? new Uint8Array(length) : new Uint8Array(this.buffer, offset, length);
  }

  /** Zeroed whole numbers. */
  ints(length: number): Int32Array {
    return this.intsAt(this.lend(4 * length, true), length);
  }

  /** Whole numbers that hold anything until they are written, for a queue or a list. */
  list(length: number): Int32Array {
    return this.intsAt(this.lend(4 * length, false), length);
  }

  private intsAt(offset: number, length: number): Int32Array {
    return offset < 0 ? new Int32Array(length) : new Int32Array(this.buffer, offset, length);
  }

  /** Where a loan begins, or -1 if there is no room for it. */
  private lend(bytes: number, isZeroed: boolean): number {
    const { top, untouched } = this;
    const end = top + 4 * Math.ceil(bytes / 4);
    if (end > this.size) return -1;
    if (isZeroed) this.memory.fill(0, top, Math.min(end, untouched));
    this.top = end;
    this.untouched = Math.max(end, untouched);
    return top;
  }
}
