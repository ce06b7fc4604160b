import { around } from '../core/base/geometry';
import { finish, type Steps } from '../core/base/steps';
import { isSameAddress } from '../core/world/plan';
import type { World } from '../core/world/world';
import { Activity } from './activity';
import type { Database } from './database';
import { betweenFrames, nextFrame } from './frames';
import type { OpenedSlot, SavedPlay } from './open-slot';
import { Presence } from './presence';
import { SlotWriter } from './slot-writer';

const INTERVAL_MS = 2000;
/**
 * The time that saving may take in each frame. It is short, to leave time for the garbage collection that saving
 * causes.
 */
const SLICE_MS = 0.5;
/**
 * The data of entities within this many cells of the player is read in the same frame as the snapshot. That of other
 * entities is read in the frames just before.
 */
const NEAR = 24;

/** Saves a world to its slot: every two seconds, when asked, and when the page is hidden or closed. */
export class Autosave {
  /** Resolves once every requested write has finished, with whether the last one stored the game. */
  written = Promise.resolve(true);
  private readonly world: World;
  private readonly writer: SlotWriter;
  private readonly activity: Activity;
  private readonly presence: Presence;
  private readonly stopped = new AbortController();
  private readonly ended = new AbortController();
  private pauses = 0;
  private isSweeping = false;
  /** The last error that was reported. Full storage fails at every try, but the player needs to be told only once. */
  private lastFault?: string;

  constructor(
    database: Database,
    opened: OpenedSlot,
    private readonly game: SavedPlay,
    onEnd: () => void,
  ) {
    const { signal } = this.stopped;
    this.world = opened.world;
    this.writer = new SlotWriter(database, opened, game.report);
    this.activity = new Activity(opened.world, game.player(), opened.data, signal);
    this.presence = new Presence(JSON.stringify([database.name, opened.slot]), this.ended.signal);
    this.lastFault = opened.fault?.message;
    const timer = setInterval(() => this.saveSoon(), INTERVAL_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    this.ended.signal.addEventListener('abort', onEnd);
    document.addEventListener('visibilitychange', () => document.hidden && void this.saveNow(), { signal });
    addEventListener('pagehide', () => this.leave(), { signal });
    void this.presence.look();
    if (!opened.head) this.saveSoon();
  }

  /** The name of the slot. It changes if another tab takes that one. */
  get slot(): string {
    return this.writer.slot;
  }

  private get isRunning(): boolean {
    return !this.stopped.signal.aborted && this.pauses === 0;
  }

  /** A tab where the player has done nothing saves only while no other tab has the slot open, or if its game is new. */
  private get mayWrite(): boolean {
    return this.writer.hasPlayed || this.presence.isAlone || this.writer.isNewGame;
  }

  /** Saves over the next few frames, with a little work in each. */
  saveSoon(): void {
    if (this.isSweeping) return;
    this.isSweeping = true;
    void this.written
      .then(() => betweenFrames(this.sweepAndSave({ isSpread: true }), SLICE_MS, this.stopped.signal))
      .catch((error) => this.report(error))
      .finally(() => (this.isSweeping = false));
  }

  /**
   * Saves the game as it is at this moment, and returns whether that worked. With `isAsked`, it saves even in an idle
   * tab.
   */
  async saveNow(isAsked = false): Promise<boolean> {
    if (!this.isRunning) return false;
    try {
      finish(this.sweepAndSave({ isAsked }));
      return this.written;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  /** Saves, and then saves no more until the function that it returns is called. */
  pause(): () => void {
    void this.saveNow();
    this.pauses++;
    return () => void this.pauses--;
  }

  /** Stops saving. Writes that were already requested still finish. */
  stop(): void {
    this.stopped.abort();
    void this.written.then(() => this.ended.abort());
  }

  private leave(): void {
    void this.saveNow();
    if (this.mayWrite) this.writer.leave();
  }

  /** The sweep finds and packs what has changed, so that little is left for the frame of the snapshot. */
  private *sweepAndSave({ isAsked = false, isSpread = false }): Steps {
    const { floors } = this.world;
    for (const floor of floors.all) yield* floor.checkAndPack();
    // The game has kept running meanwhile, and may have moved to a new floor.
    for (const floor of floors.all) if (floor.isAwake) yield* floor.pack();
    if (!this.isRunning) return;
    this.takeSnapshot(isAsked);
    // The write costs as much as the snapshot, so it gets a frame of its own.
    const turn = isSpread && !document.hidden ? this.written.then(nextFrame) : this.written;
    this.written = turn.then(() => this.write());
  }

  private takeSnapshot(isAsked: boolean): void {
    const { floors, position } = this.world;
    const player = this.game.player();
    const saved = { ...this.world.saveHead(), player };
    for (const floor of floors.all) {
      if (floor.isAwake)
        finish(floor.pack(isSameAddress(floor.address, position) ? around(position!, NEAR) : undefined));
    }
    const isProgress = this.activity.takeProgress(player, JSON.stringify(saved.data)) || isAsked;
    this.writer.add({ saved, changes: floors.journal!, isProgress });
    floors.journal = new Map();
  }

  private async write(): Promise<boolean> {
    try {
      if (!this.writer.hasPlayed) await this.presence.look();
      if (!this.mayWrite) return this.writer.isUpToDate;
      const isStored = await this.writer.write();
      this.lastFault = undefined;
      return isStored;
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
