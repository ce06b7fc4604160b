import { DungeonError, quote } from '../core/base/errors';
import { finish } from '../core/base/steps';
import { openSave, parseSaveText, type SaveHeader } from '../core/model/record/envelope';
import type { SavedLevel } from '../core/model/record/schema';
import { groupSections, openSavedWorld, savedFloorOf, type SavedWorld, sectionsOf } from '../core/world/saved-world';
import { Autosave } from './autosave';
import { Database, newHead, type SlotSummary } from './database';
import { openSlot, type SavedPlay } from './open-slot';

/** For each game, what all its stores on this page share. */
const games = new Map<string, GameStorage>();

interface GameStorage {
  readonly database: Database;
  /** The autosaves of this page that are running, or finishing their last write. */
  readonly autosaves: Set<Autosave>;
}

/** The saved games of one game, in the browser's IndexedDB. */
export class SaveStore {
  private readonly storage: GameStorage;

  /** `game` names the database. Sites such as itch.io host many games under one origin, so choose a name of your own. */
  constructor(game: string) {
    checkName(game, 'SaveStore');
    if (!games.has(game)) games.set(game, { database: new Database(`phaser-dungeon: ${game}`), autosaves: new Set() });
    this.storage = games.get(game)!;
  }

  /** A slot, whether or not anything is saved in it yet. */
  slot(name: string): SaveSlot {
    checkName(name, 'slot');
    return new SaveSlot(this.storage, name);
  }

  /** The slots that hold a game, the latest first. */
  async list(): Promise<SlotSummary[]> {
    const heads = await this.storage.database.list();
    return heads
      .map(({ name, savedAt, position }) => ({ name, savedAt, position }))
      .sort((a, b) => b.savedAt - a.savedAt);
  }
}

/** One saved game. Give it to the plugin's `playAndSave`. Its calls reject with a `SaveError` if the storage fails. */
export class SaveSlot {
  /** @internal */
  constructor(
    private readonly storage: GameStorage,
    readonly name: string,
  ) {}

  /** The saved game in the form that `save()` gives, or `undefined` if the slot is empty. */
  async read(): Promise<SavedWorld | SavedLevel | undefined> {
    await this.settle();
    const stored = await this.storage.database.read(this.name);
    if (!stored) return undefined;
    const saved = parseSaveText(stored.head.text) as SavedWorld | SavedLevel;
    return saved.kind === 'world'
      ? { ...saved, floors: finish(groupSections(stored.sections)).map(savedFloorOf) }
      : saved;
  }

  /**
   * Replaces the slot's game with the result of `save()`, as JSON text or as an object. Any autosave into the slot
   * stops.
   */
  async write(saved: unknown): Promise<void> {
    const parsed = typeof saved === 'string' ? parseSaveText(saved.trim()) : saved;
    const isLevel = (parsed as SaveHeader | undefined)?.kind === 'level';
    const fields = openSave(parsed, isLevel ? 'level' : 'world');
    const { position, floors } = isLevel ? { position: undefined, floors: [] } : openSavedWorld(fields);
    const head = newHead(this.name, isLevel ? fields : { ...fields, floors: [] }, position);
    await this.release();
    await this.storage.database.write({ head, changes: sectionsOf(floors), isWhole: true });
  }

  /** Goes back to the previous save. Returns false if there is none. Calling it again undoes the rollback. */
  async rollBack(): Promise<boolean> {
    await this.release();
    return this.storage.database.swapWithPrevious(this.name);
  }

  /** Empties the slot. Any autosave into it stops. */
  async delete(): Promise<void> {
    await this.release();
    await this.storage.database.delete(this.name);
  }

  /** @internal Opens the slot's game, or begins one, and keeps saving it once `game.show` has put it on screen. */
  async play(game: SavedPlay): Promise<Autosave> {
    const { database, autosaves } = this.storage;
    // If a game on this page is still autosaving into the slot, it saves its current state and pauses.
    const resumes = this.autosaves.map((autosave) => autosave.pause());
    try {
      await this.settle();
      const opened = await openSlot(database, this.name, game);
      const autosave: Autosave = new Autosave(database, opened, game, () => autosaves.delete(autosave));
      autosaves.add(autosave);
      return autosave;
    } finally {
      for (const resume of resumes) resume();
    }
  }

  private get autosaves(): Autosave[] {
    return [...this.storage.autosaves].filter(({ slot }) => slot === this.name);
  }

  /** Waits for pending writes. A scene that restarts has only just requested its last one. */
  private async settle(): Promise<void> {
    await Promise.all(this.autosaves.map(({ written }) => written));
  }

  private async release(): Promise<void> {
    for (const autosave of this.autosaves) autosave.stop();
    await this.settle();
  }
}

function checkName(name: unknown, caller: string): void {
  if (typeof name !== 'string' || name === '')
    throw new DungeonError(`${caller} needs a name as text, but got ${quote(name)}.`);
}
