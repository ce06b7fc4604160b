import { around } from '../core/base/geometry';
import { finish, type Steps } from '../core/base/steps';
import { isSameAddress, keyOf } from '../core/world/plan';
import type { World } from '../core/world/world';
import type { Database } from './database';
import { betweenFrames } from './frames';
import type { OpenedSlot, SavedPlay } from './open-slot';
import { SlotWriter, type Snapshot } from './slot-writer';

const INTERVAL_MS = 2000;
/** The data of entities this near the player is read in the very frame of a save. That of the others is read just before. */
const NEAR = 24;
const INPUT_EVENTS = ['pointerdown', 'keydown', 'gamepadconnected'];

/** Keeps a world in its slot: every two seconds, when asked, and when the page is hidden or closed. */
export class Autosave {
  /** Settles once every write that has been asked for has ended. */
  written: Promise<unknown> = Promise.resolve();
  private readonly world: World;
  private readonly writer: SlotWriter;
  private readonly stopped = new AbortController();
  private last: { whereabouts: string; data: string };
  private hasInput = false;
  private isSweeping = false;
  /** A full store fails at every try, but the player need hear of it only once. */
  private lastFault?: string;

  constructor(
    database: Database,
    opened: OpenedSlot,
    private readonly game: SavedPlay,
    private readonly onEnd: () => void,
  ) {
    this.world = opened.world;
    this.writer = new SlotWriter(database, opened, game.report);
    this.lastFault = opened.fault?.message;
    this.last = { whereabouts: this.whereaboutsOf(game.player()), data: opened.data };
    const { signal } = this.stopped;
    const timer = setInterval(() => this.saveSoon(), INTERVAL_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    for (const name of INPUT_EVENTS) addEventListener(name, () => (this.hasInput = true), { signal, capture: true });
    document.addEventListener('visibilitychange', () => document.hidden && void this.saveNow(), { signal });
    addEventListener('pagehide', () => void this.saveNow(), { signal });
    if (!opened.head) this.saveSoon();
  }

  /** The name of the slot. It changes if another tab takes that one. */
  get slot(): string {
    return this.writer.slot;
  }

  /** Saves over the next few frames, with about a millisecond of work in each. */
  saveSoon(): void {
    if (this.isSweeping) return;
    this.isSweeping = true;
    void this.written
      .then(() => betweenFrames(this.sweepAndWrite(false), this.stopped.signal))
      .catch((error) => this.report(error))
      .finally(() => (this.isSweeping = false));
  }

  /** Saves the game as it is at this moment, and says whether that worked. With `isAsked`, even an idle tab does. */
  async saveNow(isAsked = false): Promise<boolean> {
    if (this.stopped.signal.aborted) return false;
    try {
      return await finish(this.sweepAndWrite(isAsked));
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  /** Writes that were asked for still end. */
  stop(): void {
    this.stopped.abort();
    void this.written.then(this.onEnd);
  }

  /** The sweep finds and packs what has changed, so that little is left for the frame of the snapshot. */
  private *sweepAndWrite(isAsked: boolean): Steps<Promise<boolean>> {
    for (const floor of this.world.floors.all) {
      yield* floor.checkAndPack();
      yield;
    }
    const snapshot = this.takeSnapshot(isAsked);
    const written = this.written.then(() => this.write(snapshot));
    this.written = written;
    return written;
  }

  private takeSnapshot(isAsked: boolean): Snapshot {
    const { world, game, last } = this;
    const { floors, position } = world;
    const player = game.player();
    const saved = { ...world.saveHead(), player };
    for (const floor of floors.all) {
      if (floor.isAwake)
        finish(floor.pack(isSameAddress(floor.address, position) ? around(position!, NEAR) : undefined));
    }
    const [whereabouts, data, changes] = [this.whereaboutsOf(player), JSON.stringify(saved.data), floors.journal!];
    const isProgress = isAsked || whereabouts !== last.whereabouts || (this.hasInput && data !== last.data);
    floors.journal = new Map();
    this.last = { whereabouts, data };
    this.hasInput &&= !isProgress;
    return { saved, changes, isProgress };
  }

  /** Differs whenever the player has moved to another cell, or gained or spent a key. */
  private whereaboutsOf({ x, y, keys }: ReturnType<SavedPlay['player']>): string {
    return JSON.stringify([keyOf(this.world.position!), Math.floor(x), Math.floor(y), keys]);
  }

  private async write(snapshot: Snapshot): Promise<boolean> {
    try {
      await this.writer.write(snapshot);
      this.lastFault = undefined;
      return true;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  private report(error: unknown): void {
    const { message } = error as Error;
    if (message !== this.lastFault) this.game.report(error);
    this.lastFault = message;
  }
}
