import { DungeonError, quote, unknownName } from '../core/base/errors';
import { callGame, catchFaults } from '../core/base/faults';
import { EVENT_NAMES } from './events';

interface Entry {
  readonly name: string;
  readonly listener: (...args: never) => void;
  readonly context: unknown;
  readonly isOnce: boolean;
}

/**
 * The game's listeners on the plugin. Unlike Phaser's emitter, it still calls the remaining listeners when one throws.
 */
export class Listeners {
  // The list is replaced, never changed, so a listener may add or remove listeners while it runs.
  private entries: readonly Entry[] = [];

  add(entry: Entry): void {
    checkName(entry.name);
    if (typeof entry.listener !== 'function') {
      throw new DungeonError(`The listener for "${entry.name}" must be a function, but got ${quote(entry.listener)}.`);
    }
    this.entries = [...this.entries, entry];
  }

  /** A missing listener or context matches any. */
  remove(name: string, listener?: Entry['listener'], context?: unknown): void {
    checkName(name);
    this.entries = this.entries.filter(
      (entry) =>
        entry.name !== name || (listener && entry.listener !== listener) || (context && entry.context !== context),
    );
  }

  clear(): void {
    this.entries = [];
  }

  has(name: string): boolean {
    return this.entries.some((entry) => entry.name === name);
  }

  /** Calls an event's listeners, and returns what they threw. */
  call(name: string, args: readonly unknown[]): unknown[] {
    const faults: unknown[] = [];
    for (const entry of this.entries) {
      if (entry.name !== name) continue;
      if (entry.isOnce) this.entries = this.entries.filter((other) => other !== entry);
      catchFaults(
        (error) => faults.push(error),
        () => callGame(() => Reflect.apply(entry.listener, entry.context, args)),
      );
    }
    return faults;
  }
}

function checkName(name: string): void {
  if (!EVENT_NAMES.includes(name)) throw unknownName('event', name, EVENT_NAMES);
}
