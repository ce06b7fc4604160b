import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { toJsonText } from '../core/model/record/envelope';
import { type Position, sectionKey } from '../core/world/saved-world';
import { Partings } from './partings';
import { storageError } from './save-error';

/** What a list of saved games shows for each slot. */
export interface SlotSummary {
  readonly name: string;
  /** When it was saved, in milliseconds, as from `Date.now()`. */
  readonly savedAt: number;
  /** Where the player stood, if the save is of a world. */
  readonly position?: Position;
}

/**
 * Everything in a save except its floors. The two stamps tell a tab what other tabs have done since it last read or
 * wrote the slot.
 */
export interface SlotHead extends SlotSummary {
  /** A stamp that changes at every write. */
  readonly written: number;
  /** A stamp that changes at every write that holds something the player did. */
  readonly played: number;
  /** The save as JSON, with no floors. */
  readonly text: string;
}

export type Section = readonly [key: string, text: string];

/** One save to write. */
export interface Commit {
  readonly head: SlotHead;
  /** The sections that have changed. A section that was removed has no text. */
  readonly changes: ReadonlyMap<string, string | undefined>;
  /** Whether the changes are the whole save, so that every other section is deleted. */
  readonly isWhole: boolean;
}

interface Row {
  slot: string;
  key: string;
  text: string;
}

/**
 * Sections as they were before a write. Several share a row, since each IndexedDB request takes time out of a frame.
 */
interface ReplacedRow {
  slot: string;
  key: string;
  texts: [key: string, text: string | undefined][];
}

interface Schema extends DBSchema {
  heads: { key: string; value: SlotHead & { previous?: SlotHead } };
  sections: { key: [string, string]; value: Row };
  /**
   * The sections that the last write replaced. Together with those that it left alone, they make up the previous save.
   */
  replaced: { key: [string, string]; value: ReplacedRow };
}

const STORES = ['heads', 'sections', 'replaced'] as const;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

/** Rows are read and written this many at a time, so that no one task is long enough to drop a frame. */
const ROWS_A_READ = 100;
const ROWS_A_WRITE = 20;

/** The slots of one game in IndexedDB. Each call is one transaction, so a tab that is killed leaves a whole save. */
export class Database {
  readonly partings: Partings;
  private connection?: Promise<IDBPDatabase<Schema>>;

  constructor(readonly name: string) {
    this.partings = new Partings(name);
  }

  async list(): Promise<SlotHead[]> {
    await this.catchUp();
    return this.run('readonly', (transaction) => transaction.objectStore('heads').getAll());
  }

  /**
   * Reads a slot. `onFirst` is given its head and the floor that the player is on, as soon as those are read. The other
   * floors follow in the same transaction, so that no other tab can write in between.
   */
  async read(
    slot: string,
    onFirst?: (head: SlotHead, floor: Section[]) => void,
  ): Promise<{ head: SlotHead; sections: Section[] } | undefined> {
    await this.catchUp();
    return this.run('readonly', async (transaction) => {
      const head = await transaction.objectStore('heads').get(slot);
      if (!head) return undefined;
      if (onFirst && head.position) onFirst(head, await readSections(transaction, slot, sectionKey(head.position, '')));
      return { head, sections: await readSections(transaction, slot, '') };
    });
  }

  /** Writes a save, if `accepts` returns true for the slot's current head. Returns whether it wrote. */
  write(commit: Commit, accepts: (stored?: SlotHead) => boolean = () => true): Promise<boolean> {
    return this.change(async (transaction) => {
      const stored = await transaction.objectStore('heads').get(commit.head.name);
      if (!accepts(stored)) return false;
      await apply(transaction, commit, stored);
      return true;
    });
  }

  /** Exchanges a slot's save and the one before it. Returns false if there is none before it. */
  swapWithPrevious(slot: string): Promise<boolean> {
    return this.change(async (transaction) => {
      const stored = await transaction.objectStore('heads').get(slot);
      if (!stored?.previous) return false;
      const rows = await transaction.objectStore('replaced').getAll(rangeOf(slot));
      const changes = new Map(rows.flatMap(({ texts }) => texts));
      await apply(transaction, { head: stored.previous, changes, isWhole: false }, stored);
      return true;
    });
  }

  delete(slot: string): Promise<void> {
    this.partings.remove(this.partings.all().filter(({ commit }) => commit.head.name === slot));
    return this.run('readwrite', async (transaction) => {
      await Promise.all(
        STORES.map((name) => transaction.objectStore(name).delete(name === 'heads' ? slot : rangeOf(slot))),
      );
    });
  }

  /**
   * Applies the saves that closed pages have left. Errors are ignored, so that storage which is full can still be read.
   */
  private async catchUp(): Promise<void> {
    if (this.partings.all().length > 0) await this.change(async () => {}).catch(() => {});
  }

  /** Runs work in a write transaction, after applying the saves that closed pages have left. */
  private async change<Result>(work: (transaction: Transaction<'readwrite'>) => Promise<Result>): Promise<Result> {
    const partings = this.partings.all();
    const result = await this.run('readwrite', async (transaction) => {
      for (const { commit, follows } of partings) {
        const stored = await transaction.objectStore('heads').get(commit.head.name);
        if (follows.includes(stored?.written ?? null)) await apply(transaction, commit, stored);
      }
      return work(transaction);
    });
    this.partings.remove(partings);
    return result;
  }

  private async run<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result> {
    let transaction: Transaction<Mode> | undefined;
    try {
      transaction = (await this.connect()).transaction(STORES, mode);
      return (await Promise.all([work(transaction), transaction.done]))[0];
    } catch (error) {
      // Abort, or the transaction would commit the part that was written before the error.
      try {
        transaction?.abort();
      } catch {
        // It has ended already.
      }
      if (!transaction) this.connection = undefined;
      throw storageError(transaction?.error ?? error);
    }
  }

  private connect(): Promise<IDBPDatabase<Schema>> {
    const letGo = (): void => {
      void this.connection?.then((database) => database.close());
      this.connection = undefined;
    };
    return (this.connection ??= openDB<Schema>(this.name, 1, {
      upgrade(database) {
        for (const name of STORES)
          database.createObjectStore(name, { keyPath: name === 'heads' ? 'name' : ['slot', 'key'] });
      },
      blocking: letGo,
      terminated: letGo,
    }));
  }
}

/** The rows of a slot whose keys begin with `prefix`, and come after `after`. */
function rangeOf(slot: string, prefix = '', after = prefix): IDBKeyRange {
  return IDBKeyRange.bound([slot, after], [slot, `${prefix}\uffff`], true);
}

async function readSections(transaction: Transaction<'readonly'>, slot: string, prefix: string): Promise<Section[]> {
  const sections: Section[] = [];
  for (;;) {
    const rows = await transaction
      .objectStore('sections')
      .getAll(rangeOf(slot, prefix, sections.at(-1)?.[0]), ROWS_A_READ);
    for (const { key, text } of rows) sections.push([key, text]);
    if (rows.length < ROWS_A_READ) return sections;
  }
}

async function apply(
  transaction: Transaction<'readwrite'>,
  { head, changes, isWhole }: Commit,
  stored?: SlotHead,
): Promise<void> {
  const [sections, replaced] = [transaction.objectStore('sections'), transaction.objectStore('replaced')];
  const slot = head.name;
  // A closing page sends its last save to both IndexedDB and localStorage, and both may arrive.
  if (stored?.written === head.written) return;
  const others = isWhole ? (await sections.getAllKeys(rangeOf(slot))).map(([, key]) => key) : [];
  const keys = [...new Set([...changes.keys(), ...others])];
  await replaced.delete(rangeOf(slot));
  for (let from = 0; from < keys.length; from += ROWS_A_WRITE) {
    const batch = keys.slice(from, from + ROWS_A_WRITE);
    const old = await Promise.all(batch.map((key) => sections.get([slot, key])));
    const texts: ReplacedRow['texts'] = batch.map((key, at) => [key, old[at]?.text]);
    const differing = texts.filter(([key, text]) => text !== changes.get(key));
    const writes = differing.map(([key]) => {
      const text = changes.get(key);
      return text === undefined ? sections.delete([slot, key]) : sections.put({ slot, key, text });
    });
    await Promise.all([...writes, replaced.put({ slot, key: String(from), texts: differing })]);
  }
  await transaction
    .objectStore('heads')
    .put({ ...head, previous: stored && ({ ...stored, previous: undefined } as SlotHead) });
}

/** The head of a save that is being written now. */
export function newHead(name: string, saved: object, position?: Position): SlotHead {
  // The stamp is random. A counter would restart when a slot is deleted, and could then match a stamp that another tab
  // remembers.
  const stamp = Math.random();
  return { name, savedAt: Date.now(), position, written: stamp, played: stamp, text: toJsonText(saved, 'A save') };
}

/** The name of the slot to fall back on when a slot cannot be used: "main (2)", then "main (3)". */
export function nextSlotName(name: string): string {
  const [, stem, number = 1] = /^(.*?)(?: \((\d{1,9})\))?$/s.exec(name)!;
  return `${stem} (${Number(number) + 1})`;
}
