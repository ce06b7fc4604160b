import { unknownName } from './errors';
import { callGame, deferFaults } from './faults';

type Listener<Args extends unknown[]> = (...args: Args) => void;

/** Typed events, given as a map from each event's name to its arguments. */
export class Emitter<Events extends { [Name in keyof Events]: unknown[] }> {
  // The lists are replaced, never changed, so a listener may add or remove listeners while it runs.
  private readonly listeners = new Map<keyof Events, readonly Listener<never>[]>();

  constructor(names: readonly (keyof Events & string)[]) {
    for (const name of names) this.listeners.set(name, []);
  }

  /** Calls `listener` each time that this event is raised. */
  on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): this {
    this.listeners.set(name, [...this.listenersOf(name), listener]);
    return this;
  }

  /** Stops calling `listener`. */
  off<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): this {
    this.listeners.set(
      name,
      this.listenersOf(name).filter((other) => other !== listener),
    );
    return this;
  }

  /** A listener that throws does not stop the others. Its error is thrown once they have all been called. */
  protected emit<Name extends keyof Events>(name: Name, ...args: Events[Name]): void {
    deferFaults(() => {
      for (const listener of this.listenersOf(name)) callGame(() => listener(...args));
    });
  }

  private listenersOf<Name extends keyof Events>(name: Name): readonly Listener<Events[Name]>[] {
    const listeners = this.listeners.get(name);
    if (!listeners) throw unknownName('event', name, [...this.listeners.keys()].map(String));
    return listeners as readonly Listener<Events[Name]>[];
  }
}
