import { DungeonError } from '../base/errors';
import type { Box, Cell } from '../base/geometry';
import { finish, type Steps } from '../base/steps';
import type { Entity, EntityData } from '../model/entity';
import type { Level } from '../model/level';
import { dataToText } from '../model/record/data';
import { packHead, packLevel } from '../model/record/pack-level';
import type { LevelRecord } from '../model/record/schema';
import type { RoomData } from '../model/room';
import { joinSections, LevelPacker } from '../save/level-packer';
import { PAGE_SIZE } from '../save/pages';
import type { Atlas } from './atlas';
import type { Link } from './blueprint';
import { changeAt, type NoteChange, type WorldChange } from './changes';
import { destinationOf, ExitLinker, type LinkRecord, linkSpareExit } from './exit-links';
import { digOut } from './exit-spot';
import { type Address, type FloorConfig, inPlace, keyOf } from './plan';
import { readNotes } from './saved-world';
import { linkStairs } from './storeys';

/** What a floor remembers beside its level. */
export interface FloorNotes extends LinkRecord {
  /** The last cell that the player stood on, not counting exits. */
  stood?: Cell;
  /** Whether the plan lacked the floor when the save was last opened. */
  isOrphaned?: boolean;
}

/** A floor's section that holds its notes, with `leadsTo`: where its exits lead. */
export const NOTES = 'notes';

/** What a floor needs of its world. */
export interface FloorKeeper {
  readonly atlas: Atlas;
  edits: number;
  /** Completes the plan's config for a floor that is about to be made. */
  complete(address: Address, config: FloorConfig): FloorConfig;
  noteChange(change: WorldChange): void;
  /** Called whenever the level is requested or woken. */
  noteUse(floor: Floor): void;
  /** Called for each section that changes. A deleted section has no text. */
  noteSection(floor: Floor, name: string, text?: string): void;
}

/**
 * Keeps a level alive for as long as the game holds one of its entities, so that the entity still belongs to that
 * level.
 */
const homes = new WeakMap<Entity, Level>();

/**
 * A floor that has been generated. While it is not in use, it is kept as the text of its sections, and its Level may be
 * garbage collected. That loses nothing. If the game still holds the Level and changes it, the floor wakes up. The
 * `data` objects of its entities, which a game may change without notice, are kept here and reused.
 */
export class Floor {
  notes: FloorNotes = {};
  /** Where its exits led when it was last packed. */
  leadsTo?: readonly Address[];
  private level?: Level;
  private shelved?: WeakRef<Level>;
  /** While the floor is out of use: the data of its entities, a page at a time, and that of its rooms. */
  private pages: DataWatch<EntityData[]>[] = [];
  private rooms?: DataWatch<Map<string, RoomData>>;

  constructor(
    readonly address: Address,
    private keeper: FloorKeeper | undefined,
    readonly sections = new Map<string, string>(),
  ) {
    if (sections.has(NOTES)) ({ leadsTo: this.leadsTo, ...this.notes } = readNotes(sections.get(NOTES)!));
  }

  get isAwake(): boolean {
    return this.level !== undefined;
  }

  /** Whether the floor's exits are known to be just those that the plan asks for, without opening its level. */
  get fitsPlan(): boolean {
    const { atlas } = this.keeper!;
    const { ways, closed = [] } = this.notes;
    const text = (links: readonly Link[]): string[] => links.map(({ variant, to }) => `${variant} ${keyOf(to)}`).sort();
    const links = atlas.withBlueprint(this.address, (blueprint) => blueprint.links);
    return (
      JSON.stringify(ways && text(ways)) === JSON.stringify(text(links)) &&
      !!this.leadsTo?.every((to) => atlas.has(to)) &&
      !closed.some(({ to, removed }) => !removed && atlas.has(atlas.renamed(to)))
    );
  }

  /** Gives the level without telling the world that it is in use. Only for a floor that is not listed yet. */
  peek(): Level {
    return (this.level ??= this.shelved?.deref() ?? this.build());
  }

  use(): Level {
    const level = this.peek();
    this.pages = [];
    this.rooms = undefined;
    this.keeper?.noteUse(this);
    return level;
  }

  /** Throws if the level could not be opened. It keeps nothing. */
  check(): void {
    const { atlas } = this.keeper!;
    if (!this.level && !this.shelved)
      atlas.withBlueprint(this.address, ({ config }) => atlas.open(config, joinSections(this.sections)));
  }

  shelve(): void {
    const { level } = this;
    if (!level) return;
    try {
      finish(this.checkAndPack());
    } catch (error) {
      // The floor stays unpacked, and the game gets the error when it saves.
      if (error instanceof DungeonError) return;
      throw error;
    }
    for (let from = 0; from < level.entities.length; from += PAGE_SIZE) {
      const data = level.entities.slice(from, from + PAGE_SIZE).map((entity) => entity.data);
      this.pages.push(new DataWatch(data));
    }
    this.rooms = new DataWatch(level.roomData);
    for (const entity of level.entities) homes.set(entity, level);
    this.shelved = new WeakRef(level);
    this.level = undefined;
  }

  /** Updates the sections, including changes that raised no event, with a pause after each piece of work. */
  *checkAndPack(): Steps {
    yield* this.wakeIfChanged();
    this.packer?.doubtData();
    yield* this.pack();
  }

  /** The level as a save holds it. One that is in use is packed directly, which is quicker than by way of its sections. */
  toRecord(): LevelRecord {
    finish(this.wakeIfChanged());
    const { level, address } = this;
    return level ? inPlace(address.place, () => packLevel(level), address.depth) : joinSections(this.sections);
  }

  /** Packs the changes that raised events, and any changes to the data of the entities in a box. */
  *pack(near?: Box): Steps {
    const { level, packer } = this;
    if (!level || !packer) return;
    if (near) packer.doubtData(near);
    const steps = packer.pack();
    while (!inPlace(this.address.place, () => steps.next(), this.address.depth).done) yield;
    this.leadsTo = level.exits.flatMap((exit) => destinationOf(exit) ?? []);
    this.packNotes();
  }

  packNotes(): void {
    this.write(NOTES, JSON.stringify({ ...this.notes, leadsTo: this.leadsTo }));
  }

  /** Empties the floor for good. A Level that the game still holds no longer belongs to the world. */
  drop(): void {
    for (const name of [...this.sections.keys()]) this.write(name);
    this.keeper = undefined;
  }

  private get packer(): LevelPacker | undefined {
    return this.level?.watcher as LevelPacker | undefined;
  }

  private *wakeIfChanged(): Steps {
    for (const watch of [...this.pages, this.rooms]) {
      if (!this.level && watch?.hasChanged) this.use();
      yield;
    }
  }

  private write(name: string, text?: string): void {
    if (!this.keeper || this.sections.get(name) === text) return;
    if (text === undefined) this.sections.delete(name);
    else this.sections.set(name, text);
    this.keeper.noteSection(this, name, text);
  }

  private build(): Level {
    const { sections, address, notes } = this;
    const keeper = this.keeper!;
    const watch = (level: Level): void => {
      level.watcher = new LevelPacker(level, sections, this.write.bind(this), () => this.level ?? this.wake(level));
    };
    return keeper.atlas.withBlueprint(address, ({ config, links }) => {
      let level: Level;
      if (sections.size === 0) {
        level = keeper.atlas.make(keeper.complete(address, config), links, (made) => {
          linkStairs(made, address, keeper.atlas, links);
          Object.assign(notes, new ExitLinker(made, keeper.atlas, [], () => {}).linkNew(links));
          return made;
        });
        watch(level);
      } else {
        const record = joinSections(sections);
        level = keeper.atlas.open(config, record);
        this.pages.flatMap(({ data }) => data).forEach((data, index) => Object.assign(level.entities[index], { data }));
        if (this.rooms) level.restoreRoomData(this.rooms.data);
        watch(level);
        // A floor that was packed away earlier in this run already fits the plan.
        if (!this.shelved) this.mend(level, links, record);
      }
      for (const name of ['add', 'remove', 'update', 'terrain', 'tiles'] as const) level.on(name, () => keeper.edits++);
      return level.on('add', (entity) => linkSpareExit(entity, this.notes.ways ?? []));
    });
  }

  private wake(level: Level): void {
    if (this.shelved?.deref() === level) this.use();
  }

  private mend(level: Level, links: readonly Link[], { config, stream }: LevelRecord): void {
    const keeper = this.keeper!;
    const { ways, closed, ...others } = this.notes;
    const note: NoteChange = (type, other) => keeper.noteChange(changeAt(this.address, type, other));
    if (stream && JSON.stringify(packHead(level).config) !== JSON.stringify(config)) {
      const isSaved = (cell: Cell): boolean => level.isDiscovered(cell.x, cell.y);
      const dug = [level.start, ...level.exits].filter((cell) => !isSaved(cell) && digOut(level, cell));
      if (dug.length > 0) note('wayDug');
    }
    const linker = new ExitLinker(level, keeper.atlas, others.stood ? [others.stood] : [], note);
    this.notes = { ...others, ...linker.relink(links, { ways, closed }, config) };
  }
}

/** Tells whether data that a game may still hold has changed. */
class DataWatch<Data extends Iterable<unknown>> {
  private readonly text: string;

  constructor(readonly data: Data) {
    this.text = dataToText([...data], 'Data');
  }

  get hasChanged(): boolean {
    try {
      return dataToText([...this.data], 'Data') !== this.text;
    } catch {
      return true;
    }
  }
}
