import { DungeonError } from '../base/errors';
import type { Steps } from '../base/steps';
import type { Level } from '../model/level';
import { malformed } from '../model/record/envelope';
import type { Atlas } from './atlas';
import { changeAt, type WorldChange } from './changes';
import { Floor, type FloorKeeper, NOTES } from './floor';
import { retell, tellOfWorld } from './people/news';
import { type Address, type FloorConfig, keyOf, nameOf } from './plan';
import { sectionKey, type StoredFloor } from './saved-world';
import { repaintSignposts } from './signposts';
import { withSurroundings } from './surroundings';

/** How many of the most recently used levels are kept unpacked in memory. */
const LEVELS_AT_HAND = 4;

/** The floors of a world that have been generated, including those that are no longer in its plan. */
export class Floors implements FloorKeeper {
  readonly changes: WorldChange[] = [];
  /** While a store is autosaving the world: the sections that have changed since it last took them, by `sectionKey`. */
  journal?: Map<string, string | undefined>;
  /**
   * Whether a store is still reading floors. Until it finishes, a floor that is missing here may still be in the save.
   */
  isLoading = false;
  /** Counts the changes to levels, except for entities moving, and the floors that were forgotten. */
  edits = 0;
  private readonly byKey = new Map<string, Floor>();
  /** Floors that were generated only to answer a question about them. They are not saved until they are used. */
  private readonly foreseen = new Map<string, Floor>();
  /** From the least recently used to the most recently used. */
  private readonly atHand = new Set<Floor>();
  /** The floors whose dialogue has been updated for this plan. */
  private readonly informed = new WeakSet<Floor>();

  constructor(readonly atlas: Atlas) {}

  get all(): Floor[] {
    return [...this.byKey.values()];
  }

  find(address: Address): Floor | undefined {
    return this.byKey.get(keyOf(address));
  }

  /** A new floor is listed only once it has been used, so one that fails to generate leaves no trace. */
  at(address: Address): Floor {
    this.atlas.check(address);
    if (!this.find(address)) this.checkLoaded(`${nameOf(address)} cannot be used`);
    const { place, depth } = address;
    return this.find(address) ?? this.foreseen.get(keyOf(address)) ?? new Floor({ place, depth }, this);
  }

  /** A floor's level, for the game to use. Once every saved floor is loaded, its dialogue and signposts are first updated for a changed plan. */
  visit(address: Address): Level {
    const floor = this.at(address);
    if (!this.isLoading && !this.informed.has(floor)) {
      this.informed.add(floor);
      const town = this.atlas.storeysOf(address.place)?.town;
      const level = floor.use();
      // People come up from the town.
      if (town) this.visit(town);
      retell(this, town ?? floor.address, level);
      repaintSignposts(this.atlas, level, floor.notes.closed);
    }
    return floor.use();
  }

  /** A floor's level, for reading only. If the game has not requested that floor yet, it stays out of the save. */
  peek(address: Address): Level {
    const floor = this.at(address);
    if (this.find(address)) return floor.use();
    const level = floor.peek();
    this.foreseen.set(keyOf(address), floor);
    return level;
  }

  complete(address: Address, config: FloorConfig): FloorConfig {
    return withSurroundings(this, address, config);
  }

  checkLoaded(consequence: string): void {
    if (this.isLoading)
      throw new DungeonError(`The saved floors are still being read, so ${consequence} yet: await world.loaded first.`);
  }

  /**
   * Loads saved floors and repairs those that do not fit the plan, with a pause after each. A floor that cannot be
   * opened throws, unless `onFault` is given.
   */
  *takeIn(saved: readonly StoredFloor[], onFault?: (error: unknown) => void): Steps {
    const { atlas } = this;
    const isRenamed = ({ address }: StoredFloor): boolean => atlas.renamed(address).place !== address.place;
    // A floor that was made under the present name keeps it.
    for (const { address, sections } of [...saved.filter((floor) => !isRenamed(floor)), ...saved.filter(isRenamed)]) {
      if (this.find(address)) throw malformed(`it has ${nameOf(address)} twice`);
      let floor = this.open(address, sections, onFault);
      const renamed = atlas.renamed(address);
      if (renamed.place !== address.place && !this.find(renamed)) floor = this.rename(floor, renamed);
      this.byKey.set(keyOf(floor.address), floor);
      this.noteWhetherPlanned(floor);
      try {
        if (!floor.notes.isOrphaned && !floor.fitsPlan) floor.use();
      } catch (error) {
        if (!onFault) throw error;
        onFault(error);
      }
      yield;
    }
  }

  forget(floor: Floor): void {
    floor.drop();
    this.edits++;
    this.byKey.delete(keyOf(floor.address));
    this.atHand.delete(floor);
  }

  noteChange(change: WorldChange): void {
    this.changes.push(change);
  }

  noteUse(floor: Floor): void {
    const { atHand } = this;
    // This may pack other floors away, so it comes first.
    if (!this.find(floor.address)) this.introduce(floor);
    this.byKey.set(keyOf(floor.address), floor);
    this.foreseen.delete(keyOf(floor.address));
    atHand.delete(floor);
    atHand.add(floor);
    if (atHand.size <= LEVELS_AT_HAND) return;
    const [oldest] = atHand;
    atHand.delete(oldest);
    oldest.shelve();
  }

  noteSection({ address }: Floor, name: string, text?: string): void {
    this.journal?.set(sectionKey(address, name), text);
  }

  /** Prepares a floor that is being used for the first time. */
  private introduce(floor: Floor): void {
    const storeys = this.atlas.storeysOf(floor.address.place);
    // A storey must not be saved without the town that it fits.
    if (storeys) this.at(storeys.town).use();
    tellOfWorld(this, floor.address, floor.peek());
  }

  /** A floor can do without its notes: its exits are then matched to the plan as those of a version 1 save are. */
  private open(address: Address, sections: Map<string, string>, onFault?: (error: unknown) => void): Floor {
    try {
      return new Floor(address, this, sections);
    } catch (error) {
      if (!onFault) throw error;
      onFault(error);
      sections.delete(NOTES);
      return new Floor(address, this, sections);
    }
  }

  private rename(old: Floor, address: Address): Floor {
    const floor = new Floor(address, this, new Map(old.sections));
    old.drop();
    for (const [name, text] of floor.sections) this.noteSection(floor, name, text);
    this.noteChange(changeAt(address, 'renamed', old.address));
    return floor;
  }

  private noteWhetherPlanned(floor: Floor): void {
    const isOrphaned = !this.atlas.has(floor.address) || undefined;
    if (isOrphaned === floor.notes.isOrphaned) return;
    floor.notes.isOrphaned = isOrphaned;
    floor.packNotes();
    this.noteChange(changeAt(floor.address, isOrphaned ? 'orphaned' : 'restored'));
  }
}
