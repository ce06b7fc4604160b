/*
 * A game's own functions, such as listeners, run in the middle of work that must not be left half done. What they throw
 * is set aside here while the work goes on, for whoever began it.
 */

type FaultHandler = (error: unknown) => void;

let handler: FaultHandler | undefined;

/** Runs work, and gives `handle` whatever is set aside during it, and whatever the work itself throws. */
export function catchFaults(handle: FaultHandler, work: () => void): void {
  try {
    withHandler(handle, work);
  } catch (error) {
    handle(error);
  }
}

/** Runs work to its end, and only then throws the first fault. Inside `catchFaults`, the faults go there instead. */
export function deferFaults<Result>(work: () => Result): Result {
  if (handler) return work();
  const faults: unknown[] = [];
  const result = withHandler((error) => faults.push(error), work);
  if (faults.length > 0) throw faults[0];
  return result;
}

/** Inside `catchFaults` or `deferFaults` this sets a fault aside. Anywhere else it throws it. */
export function setAside(error: unknown): void {
  if (!handler) throw error;
  handler(error);
}

/** Calls a game's own code, and sets aside what it throws. The calls which that code makes still throw to it. */
export function callGame<Result>(call: () => Result): Result | undefined {
  try {
    return withHandler(undefined, call);
  } catch (error) {
    setAside(error);
    return undefined;
  }
}

function withHandler<Result>(inner: FaultHandler | undefined, work: () => Result): Result {
  const outer = handler;
  handler = inner;
  try {
    return work();
  } finally {
    handler = outer;
  }
}
