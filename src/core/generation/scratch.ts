import type { Steps } from './steps';

/** Enough for a floor of 256 x 256. The memory of a larger one is left to the garbage collector. */
const MOST_BYTES_KEPT = 4_000_000;

/** The scratch that the last floor left, unless another floor in the making has it. */
const spare: Scratch[] = [];

/**
 * Lends zeroed arrays to work in, and takes them back to lend again. Making a typed array costs as much as a pass over
 * a small floor, and on a large one the arrays that wait for the garbage collector would double its peak memory.
 */
export class Scratch {
  /** The lent blocks come first, in the order of their lending. */
  private readonly blocks: { bytes: Uint8Array; buffer: ArrayBuffer; size: number }[] = [];
  private lent = 0;
  private bytesHeld = 0;

  /** @internal */
  static borrow(): Scratch {
    return spare.pop() ?? new Scratch();
  }

  /** @internal Leaves the memory to the next floor. Nothing that was lent may be used afterwards. */
  giveBack(): void {
    this.lent = 0;
    if (this.bytesHeld <= MOST_BYTES_KEPT) spare[0] = this;
  }

  /** Runs work, and then takes back every array that was lent during it. */
  during<Result>(work: () => Steps<Result>): Steps<Result>;
  during(work: () => Steps | void): Steps;
  *during(work: () => Steps<unknown> | void): Steps<unknown> {
    const { lent } = this;
    const result = yield* work() ?? [];
    this.lent = lent;
    return result;
  }

  bytes(length: number): Uint8Array {
    return new Uint8Array(this.lend(length), 0, length);
  }

  ints(length: number): Int32Array {
    return new Int32Array(this.lend(4 * length), 0, length);
  }

  /** The smallest free block that is large enough, or else a new one. */
  private lend(size: number): ArrayBuffer {
    const { blocks, lent } = this;
    let best = -1;
    for (let i = lent; i < blocks.length; i++) {
      if (blocks[i].size >= size && (best < 0 || blocks[i].size < blocks[best].size)) best = i;
    }
    if (best >= 0) blocks[best].bytes.fill(0, 0, size);
    else {
      const buffer = new ArrayBuffer(size);
      best = blocks.push({ bytes: new Uint8Array(buffer), buffer, size }) - 1;
      this.bytesHeld += size;
    }
    const block = blocks[best];
    blocks[best] = blocks[lent];
    blocks[this.lent++] = block;
    return block.buffer;
  }
}
