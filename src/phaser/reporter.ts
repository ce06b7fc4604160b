import type * as Phaser from 'phaser';
import { catchFaults } from '../core/base/faults';

/** An error that recurs within this many milliseconds of game time is not reported again. */
const QUIET_MS = 1000;

/**
 * Reports errors that have no caller to catch them. Each is reported once, and never in the middle of the plugin's own
 * work.
 */
export class Reporter {
  private readonly waiting: unknown[] = [];
  /** For each error message, how many more milliseconds must pass without it before it is reported again. */
  private readonly recent = new Map<string, number>();
  private depth = 0;

  /** Uses the game's clock, which keeps running while the scene is paused. */
  constructor(
    private readonly game: Phaser.Game,
    private readonly deliver: (error: unknown) => void,
  ) {
    game.events.on('step', this.age, this);
  }

  readonly report = (error: unknown): void => {
    const text = error instanceof Error ? error.message : typeof error === 'object' ? 'an object' : String(error);
    if (!this.recent.has(text)) this.waiting.push(error);
    this.recent.set(text, QUIET_MS);
    this.flush();
  };

  /** Runs work that must not throw, and reports any error from it. */
  readonly guard = (work: () => void): void => {
    this.depth++;
    catchFaults(this.report, work);
    this.depth--;
    this.flush();
  };

  /** Forgets recent errors, so that they are reported again if they recur. */
  forget(): void {
    this.recent.clear();
  }

  destroy(): void {
    this.game.events.off('step', this.age, this);
    this.forget();
  }

  private flush(): void {
    if (this.depth > 0 || this.waiting.length === 0) return;
    this.depth++;
    // Errors caused by these listeners wait for the next frame, so that they cannot loop for ever.
    for (const error of this.waiting.splice(0)) this.deliver(error);
    this.depth--;
  }

  private age(_time: number, delta: number): void {
    this.flush();
    for (const [text, left] of this.recent) {
      if (left > delta) this.recent.set(text, left - delta);
      else this.recent.delete(text);
    }
  }
}
