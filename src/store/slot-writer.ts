import type { SavedWorld } from '../core/world/saved-world';
import { type Commit, type Database, newHead, nextSlotName, type Section, type SlotHead } from './database';
import type { OpenedSlot } from './open-slot';
import { SaveError } from './save-error';

/** A save as it was at one moment. */
export interface Snapshot {
  /** The save with no floors. */
  readonly saved: SavedWorld;
  /** The sections that have changed since the snapshot before. */
  readonly changes: ReadonlyMap<string, string | undefined>;
  /** Whether the player has done anything since then, as against monsters and clocks that go on by themselves. */
  readonly isProgress: boolean;
}

/** The `played` stamp of a game in which nobody has done anything yet. */
const UNPLAYED = 0;

/**
 * Writes one tab's snapshots to a slot that other tabs may have open. Progress overwrites what an idle tab wrote, but
 * never another tab's progress: the game that comes second moves to a slot of its own.
 */
export class SlotWriter {
  slot: string;
  /** The slot as this tab last read or wrote it. */
  private known?: SlotHead;
  /** The sections as they were read, and every change since. Together they are the whole save. */
  private readonly base: Promise<readonly Section[]>;
  private readonly sinceOpened = new Map<string, string | undefined>();
  private readonly unwritten = new Map<string, string | undefined>();
  private hasUnwrittenProgress = false;
  /** Only a tab in which the player has done something goes on to write what happens by itself. */
  private hasPlayed = false;

  constructor(
    private readonly database: Database,
    { slot, head, sections = Promise.resolve([]) }: OpenedSlot,
    private readonly report: (error: SaveError) => void,
  ) {
    this.slot = slot;
    this.known = head;
    this.base = sections;
  }

  /** Calls must not overlap. What one fails to write, the next writes too. */
  async write({ saved, changes, isProgress }: Snapshot): Promise<void> {
    const { known, unwritten } = this;
    for (const [key, text] of changes) for (const map of [unwritten, this.sinceOpened]) map.set(key, text);
    this.hasPlayed ||= isProgress;
    const hasProgress = (this.hasUnwrittenProgress ||= isProgress);
    const head = newHead(this.slot, saved, saved.position);
    if (known && (!this.hasPlayed || (unwritten.size === 0 && head.text === known.text && !hasProgress))) return;

    const played = known?.played ?? UNPLAYED;
    const stamped = hasProgress ? head : { ...head, played };
    const isUntouched = (stored?: SlotHead): boolean => stored?.written === known?.written;
    if (await this.commit({ head: stamped, changes: unwritten, isWhole: false }, isUntouched)) return;
    if (!hasProgress) return;

    const whole = new Map([...(await this.base), ...this.sinceOpened]);
    const hasNoOtherProgress = (stored?: SlotHead): boolean => !stored || [played, UNPLAYED].includes(stored.played);
    if (await this.commit({ head, changes: whole, isWhole: true }, hasNoOtherProgress)) return;
    let name = this.slot;
    do name = nextSlotName(name);
    while (!(await this.commit({ head: { ...head, name }, changes: whole, isWhole: true }, (stored) => !stored)));
    this.report(
      new SaveError('conflict', `Another tab has played on in "${head.name}", so this game is now saved as "${name}".`),
    );
  }

  private async commit(commit: Commit, accepts: (stored?: SlotHead) => boolean): Promise<boolean> {
    if (!(await this.database.write(commit, accepts))) return false;
    this.slot = commit.head.name;
    this.known = commit.head;
    this.unwritten.clear();
    this.hasUnwrittenProgress = false;
    return true;
  }
}
