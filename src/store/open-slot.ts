import { DungeonError } from '../core/base/errors';
import { finish, type Steps } from '../core/base/steps';
import { DamagedSave, NewerSave, openSave } from '../core/model/record/envelope';
import { keyOf } from '../core/world/plan';
import { groupSections, openSavedWorld, type StoredFloor } from '../core/world/saved-world';
import type { World } from '../core/world/world';
import { type Database, nextSlotName, type Section, type SlotHead } from './database';
import { betweenFrames } from './frames';
import { SaveError } from './save-error';

/** How many milliseconds of each frame go to loading the other floors. A change of floor may be waiting for them. */
const SLICE_MS = 3;

/** The players as a save holds them. Positions are in cells, with fractions. */
export interface SavedPlayer {
  x: number;
  y: number;
  keys: string[];
  /** The players after the first. */
  partners?: { x: number; y: number }[];
}

/** What a slot needs of the game that plays from it. */
export interface SavedPlay {
  /** Makes a world of the game's plan, with no floors yet. */
  createWorld(seed?: string): World;
  /** Shows a world. `saved` holds the fields of its save, if it was loaded from one. */
  show(world: World, saved?: Record<string, unknown>): void;
  /** Copies the state on screen into the world, and returns the players as a save holds them. */
  player(): SavedPlayer;
  report(error: unknown): void;
  /** Aborted once the game no longer wants the world. */
  readonly signal: AbortSignal;
}

export interface OpenedSlot {
  readonly slot: string;
  readonly world: World;
  /** The save that was opened, if there was one. */
  readonly head?: SlotHead;
  readonly sections?: Promise<readonly Section[]>;
  /** The game's data in that save, as JSON. */
  readonly data: string;
  /** Why nothing could be opened, if the storage failed. */
  readonly fault?: SaveError;
}

/**
 * Loads and shows the game in a slot. If that save is damaged, it shows the previous one. If that fails too, it leaves
 * the slot untouched and moves on to the next slot name. If there is no storage at all, it begins a new game.
 */
export async function openSlot(database: Database, slot: string, game: SavedPlay): Promise<OpenedSlot> {
  const attempt = (): Promise<OpenedSlot | DungeonError> =>
    openStored(database, slot, game).catch((error) => (isUnreadable(error) ? error : Promise.reject(error)));
  try {
    const latest = await attempt();
    if (!(latest instanceof DungeonError)) return latest;
    const cause = { cause: latest };
    if (latest instanceof DamagedSave && (await database.swapWithPrevious(slot))) {
      const previous = await attempt();
      if (!(previous instanceof DungeonError)) {
        game.report(new SaveError('unreadable', 'The last save was damaged, so the one before it was opened.', cause));
        return previous;
      }
      await database.swapWithPrevious(slot);
    }
    const other = await openSlot(database, nextSlotName(slot), game);
    const why = latest instanceof DamagedSave ? 'is damaged' : 'is from a newer version of the game';
    game.report(
      new SaveError(
        'unreadable',
        `The saved game "${slot}" ${why}. It is kept as it is, and play goes on in "${other.slot}".`,
        cause,
      ),
    );
    return other;
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    const opened = beginAnew(slot, game);
    game.report(error);
    return { ...opened, fault: error };
  }
}

function isUnreadable(error: unknown): error is DungeonError {
  return error instanceof DamagedSave || error instanceof NewerSave;
}

function beginAnew(slot: string, game: SavedPlay): OpenedSlot {
  game.signal.throwIfAborted();
  const world = game.createWorld();
  world.floors.journal = new Map();
  game.show(world);
  return { slot, world, data: '{}' };
}

/** The player's floor is shown as soon as it is read, so that opening costs the same however many others there are. */
async function openStored(database: Database, slot: string, game: SavedPlay): Promise<OpenedSlot> {
  let all!: ReturnType<Database['read']>;
  const first = await new Promise<Awaited<typeof all>>((resolve, reject) => {
    // Resolve in a separate task, so that the transaction has requested the other floors before the stage is built.
    all = database.read(slot, (head, sections) => setTimeout(resolve, 0, { head, sections }));
    all.then(resolve, reject);
  });
  if (!first) return beginAnew(slot, game);
  const sections = all.then((stored) => stored!.sections);
  // A failure to read them is reported to whoever awaits them.
  sections.catch(() => {});

  const fields = openSave(first.head.text, 'world');
  const past = openSavedWorld(fields);
  const world = game.createWorld(past.seed);
  const { floors } = world;
  floors.journal = new Map();
  // If the player's floor has been removed from the plan or renamed, every floor is needed to find where they belong.
  const isPlanned = past.position && floors.atlas.has(past.position);
  const early = finish(groupSections(isPlanned ? first.sections : await sections));
  game.signal.throwIfAborted();
  finish(floors.takeIn(early, isPlanned ? undefined : game.report));
  world.resume(past);
  if (isPlanned) {
    floors.isLoading = true;
    world.loaded = sections.then((others) => betweenFrames(takeInOthers(world, others, early, game), SLICE_MS));
    world.loaded.catch(game.report);
  }
  game.show(world, fields);
  return { slot, world, head: first.head, sections, data: JSON.stringify(past.data) };
}

function* takeInOthers(
  world: World,
  sections: readonly Section[],
  early: readonly StoredFloor[],
  game: SavedPlay,
): Steps {
  const { floors } = world;
  const known = new Set(early.map(({ address }) => keyOf(address)));
  const stored = yield* groupSections(sections);
  yield* floors.takeIn(
    stored.filter(({ address }) => !known.has(keyOf(address))),
    game.report,
  );
  floors.isLoading = false;
  // The floor that is on show could not learn of a changed plan until now.
  if (world.position) floors.visit(world.position);
}
