import type { SavedWorld } from '../core/world/saved-world';
import { type Database, newHead, nextSlotName, type Section, type SlotHead } from './database';
import type { OpenedSlot } from './open-slot';
import { SaveError } from './save-error';

/** A save as it was at one moment. */
export interface Snapshot {
  /** The save with no floors. */
  readonly saved: SavedWorld;
  /** The sections that have changed since the snapshot before. */
  readonly changes: ReadonlyMap<string, string | undefined>;
  /** Whether the player has done anything since then. Monsters and clocks that run by themselves do not count. */
  readonly isProgress: boolean;
}

/** The `played` stamp of a game in which nobody has done anything yet. */
const UNPLAYED = 0;

/**
 * Writes one tab's snapshots to a slot that other tabs may have open. A tab with progress overwrites what an idle tab
 * wrote, but never another tab's progress. If both have progress, the second to write moves to a slot of its own.
 */
export class SlotWriter {
  slot: string;
  /** Whether the player has done anything in this tab. */
  hasPlayed = false;
  /** The slot as this tab last read or wrote it. */
  private known?: SlotHead;
  /** The head of the latest snapshot, until that is written. */
  private waiting?: SlotHead;
  /** The heads that have been sent since `known`. Any of them may be in the slot. */
  private readonly sent = new Set<SlotHead>();
  /** The sections as they were read, and every change since. Together they are the whole save. */
  private readonly base: Promise<readonly Section[]>;
  private readonly sinceOpened = new Map<string, string | undefined>();
  private readonly unwritten = new Map<string, string | undefined>();

  constructor(
    private readonly database: Database,
    { slot, head, sections = Promise.resolve([]) }: OpenedSlot,
    private readonly report: (error: SaveError) => void,
  ) {
    this.slot = slot;
    this.known = head;
    this.base = sections;
  }

  /** Whether nothing of this game has been stored yet. */
  get isNewGame(): boolean {
    return !this.known;
  }

  get isUpToDate(): boolean {
    return !this.waiting;
  }

  /** Queues a snapshot for the next `write`. If that write fails, the following one includes the snapshot too. */
  add({ saved, changes, isProgress }: Snapshot): void {
    for (const [key, text] of changes) for (const map of [this.unwritten, this.sinceOpened]) map.set(key, text);
    const last = this.waiting ?? this.known;
    const head = newHead(this.slot, saved, saved.position);
    if (changes.size > 0 || head.text !== last?.text) this.waiting = { ...head, played: last?.played ?? UNPLAYED };
    if (!isProgress || !this.waiting) return;
    this.waiting = head;
    this.hasPlayed = true;
  }

  /**
   * Returns whether the game is now stored. It is false for an idle tab once another tab has written to the slot. Calls
   * must not overlap.
   */
  async write(): Promise<boolean> {
    let found: SlotHead | undefined;
    const isUntouched = (stored?: SlotHead): boolean => this.ownStamps('written').includes((found = stored)?.written);
    if (!this.waiting || (await this.commit(this.slot, isUntouched))) return true;

    const hasProgress = this.waiting.played !== (this.known?.played ?? UNPLAYED);
    const mayReplace = (stored?: SlotHead): boolean =>
      stored && stored.played !== UNPLAYED
        ? this.hasPlayed && this.ownStamps('played').includes(stored.played)
        : hasProgress;
    if (mayReplace(found) && (await this.commit(this.slot, mayReplace, await this.base))) return true;
    if (!hasProgress) return false;

    const taken = this.slot;
    let name = nextSlotName(taken);
    while (!(await this.commit(name, (stored) => !stored, await this.base))) name = nextSlotName(name);
    this.report(
      new SaveError('conflict', `Another tab has played on in "${taken}", so this game is now saved as "${name}".`),
    );
    return true;
  }

  /** Saves to localStorage, for a page that is closing and would be gone before `write` finished. */
  leave(): void {
    if (!this.waiting) return;
    const head = { ...this.waiting, name: this.slot };
    this.database.partings.add({ head, changes: this.unwritten, isWhole: false }, this.ownStamps('written'));
    this.sent.add(head);
  }

  private ownStamps(kind: 'written' | 'played'): (number | undefined)[] {
    return [this.known, ...this.sent].map((head) => head?.[kind]);
  }

  /** Writes the unwritten sections or, given `base`, all of them. */
  private async commit(
    name: string,
    accepts: (stored?: SlotHead) => boolean,
    base?: readonly Section[],
  ): Promise<boolean> {
    const { waiting, sent, unwritten } = this;
    const head = { ...waiting!, name };
    const changes = new Map(base ? [...base, ...this.sinceOpened] : unwritten);
    const earlier = [...sent];
    sent.add(head);
    try {
      if (!(await this.database.write({ head, changes, isWhole: !!base }, accepts))) return false;
    } finally {
      sent.delete(head);
    }
    this.slot = name;
    this.known = head;
    for (const each of earlier) sent.delete(each);
    // If a snapshot was added meanwhile, keep all the unwritten sections, since it may have reached the slot through
    // `leave`.
    if (this.waiting !== waiting) return true;
    this.waiting = undefined;
    unwritten.clear();
    return true;
  }
}
