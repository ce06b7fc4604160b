import type { Steps } from './steps';

/** The most that the built-in generators and passes need. The operating system commits only the memory that is used. */
const BYTES_A_CELL = 20;
const LEAST_BYTES = 65_536;

/** Enough for a floor of 400 x 400. The memory of a larger one is left to the garbage collector. */
const MOST_BYTES_KEPT = 4_000_000;

/** The memory that the last floor used, kept for reuse. It is empty while another floor is being generated with it. */
const spare: Scratch[] = [];

/**
 * A stack allocator for temporary typed arrays. Allocating a typed array takes as long as a whole pass over a small
 * floor. On a large floor, the arrays that wait for the garbage collector would double the peak memory.
 */
export class Scratch {
  private readonly buffer: ArrayBuffer;
  private readonly memory: Uint8Array;
  private top = 0;
  /** The memory from this offset on has never been used, and is still zero. */
  private untouched = 0;

  /** Once `size` bytes are in use, further arrays are allocated in the ordinary way. */
  constructor(private readonly size: number = 0) {
    this.buffer = new ArrayBuffer(size);
    this.memory = new Uint8Array(this.buffer);
  }

  /** @internal */
  static borrow(cells: number): Scratch {
    const size = LEAST_BYTES + BYTES_A_CELL * cells;
    return spare[0]?.size >= size ? spare.pop()! : new Scratch(size);
  }

  /** @internal Releases the memory for the next floor to use. No array from it may be used afterwards. */
  giveBack(): void {
    this.top = 0;
    if (this.size <= MOST_BYTES_KEPT) spare[0] = this;
  }

  /** Runs `work`, and then frees every array that was allocated during it. */
  during<Result>(work: () => Steps<Result>): Steps<Result>;
  during(work: () => Steps | void): Steps;
  *during(work: () => Steps<unknown> | void): Steps<unknown> {
    const { top } = this;
    const steps = work();
    const result = steps ? yield* steps : undefined;
    this.top = top;
    return result;
  }

  /** Like `during`, for work that does not yield. */
  briefly<Result>(work: () => Result): Result {
    const { top } = this;
    const result = work();
    this.top = top;
    return result;
  }

  /** A temporary array of bytes, filled with zeros. */
  bytes(length: number): Uint8Array {
    const offset = this.lend(length, true);
    return offset < 0 ? new Uint8Array(length) : new Uint8Array(this.buffer, offset, length);
  }

  /** A temporary array of 32-bit integers, filled with zeros. */
  ints(length: number): Int32Array {
    return this.intsAt(this.lend(4 * length, true), length);
  }

  /** A temporary array of 32-bit integers that is not cleared first, for use as a queue or a list. */
  list(length: number): Int32Array {
    return this.intsAt(this.lend(4 * length, false), length);
  }

  private intsAt(offset: number, length: number): Int32Array {
    return offset < 0 ? new Int32Array(length) : new Int32Array(this.buffer, offset, length);
  }

  /** Allocates some bytes, and returns their offset, or -1 if there is no room. */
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
