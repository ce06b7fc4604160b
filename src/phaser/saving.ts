import { DungeonError, type Plan } from '../core';
import { parseFields } from '../core/base/check';
import { quote } from '../core/base/errors';
import type { SaveSlot } from '../store';
import type { Autosave } from '../store/autosave';
import { Journey, openWorldIn, PLAY_CHECKS } from './journey';
import type { PlayOptions } from './options';
import { savePlayer } from './saved-game';
import type { Session } from './session';
import type { Stage } from './stage/stage';

/**
 * Connects a journey to a save slot. All of the store's code is reached through the slot, so a game with no slot
 * bundles none of it.
 */
export class Saving {
  private readonly opened: Promise<Autosave>;
  private autosave?: Autosave;
  private firstStage?: Stage;
  private isOver = false;

  private constructor(session: Session, plan: Plan, slot: SaveSlot, options: PlayOptions) {
    session.pending?.abort();
    session.pending = new AbortController();
    this.opened = slot.play({
      signal: session.pending.signal,
      createWorld: (seed) => openWorldIn(session, plan, options, { seed }),
      show: (world, saved) => (this.firstStage = new Journey(session, world, options, this).begin(saved)),
      player: () => savePlayer(session),
      report: (error) => session.report(error),
    });
  }

  /** The name of the slot that the game is being saved in. */
  get slotName(): string | undefined {
    return this.autosave?.slot;
  }

  /** Shows the game saved in a slot, or a new game, and autosaves it until its journey ends. */
  static async start(session: Session, plan: Plan, slot: SaveSlot, options: PlayOptions): Promise<Stage> {
    if (typeof slot?.play !== 'function') {
      throw new DungeonError(
        `playAndSave needs a slot, such as new SaveStore('my game').slot('main'), but got ${quote(slot)}.`,
      );
    }
    const saving = new Saving(session, plan, slot, parseFields(options, 'play', PLAY_CHECKS));
    saving.autosave = await saving.opened;
    // A listener to the first arrival may already have shown something else.
    if (saving.isOver) saving.autosave.stop();
    return saving.firstStage!;
  }

  static saveNow({ journey }: Session): Promise<boolean> {
    if (!journey?.saving) throw new DungeonError('saveNow needs a slot: await playAndSave(plan, slot) first.');
    return journey.saving.saveNow();
  }

  saveSoon(): void {
    this.autosave?.saveSoon();
  }

  async saveNow(): Promise<boolean> {
    return (this.autosave ?? (await this.opened)).saveNow(true);
  }

  /** Saves for the last time. Call it while the journey's stage is still the session's current stage. */
  end(): void {
    this.isOver = true;
    void this.autosave?.saveNow();
    this.autosave?.stop();
  }
}
