/*
 * A game's own functions, such as listeners, run in the middle of work that must not be left half done. Errors that
 * they throw are set aside here so that the work can finish, and are then passed to whoever started the work.
 */

type FaultHandler = (error: unknown) => void;

let handler: FaultHandler | undefined;

/** Runs `work`, and passes to `handle` every error that is set aside during it, and any that `work` itself throws. */
export function catchFaults(handle: FaultHandler, work: () => void): void {
  try {
    withHandler(handle, work);
  } catch (error) {
    handle(error);
  }
}

/**
 * Runs `work` to its end, and only then throws the first error that was set aside. Inside `catchFaults`, the errors go
 * to its handler instead.
 */
export function deferFaults<Result>(work: () => Result): Result {
  if (handler) return work();
  const faults: unknown[] = [];
  const result = withHandler((error) => faults.push(error), work);
  if (faults.length > 0) throw faults[0];
  return result;
}

/** Inside `catchFaults` or `deferFaults` this sets an error aside. Anywhere else it throws the error. */
export function setAside(error: unknown): void {
  if (!handler) throw error;
  handler(error);
}

/**
 * Calls a game's own code, and sets aside any error that it throws. If that code calls back into this package, those
 * calls throw to it as usual.
 */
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
