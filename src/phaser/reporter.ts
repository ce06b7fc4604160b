import type * as Phaser from 'phaser';
import { catchFaults } from '../core/base/faults';

/** A fault that comes again within this many milliseconds of game time is still the same fault. */
const QUIET_MS = 1000;

/** Passes on the faults that no caller is there to catch: each one once, and never in the middle of the plugin's work. */
export class Reporter {
  private readonly waiting: unknown[] = [];
  /** How much longer each fault, by its text, must stay away before it is news again. */
  private readonly recent = new Map<string, number>();
  private depth = 0;

  /** It keeps the game's time, which unlike the scene's goes on during a pause. */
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

  /** Runs work that must not throw, and reports what fails in it. */
  readonly guard = (work: () => void): void => {
    this.depth++;
    catchFaults(this.report, work);
    this.depth--;
    this.flush();
  };

  /** Makes every fault news again. */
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
    // What fails because of these listeners waits for the next frame, so that they cannot loop for ever.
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
