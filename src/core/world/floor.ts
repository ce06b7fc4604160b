import { DungeonError } from '../errors';
import type { Entity, EntityData } from '../level/entity';
import type { Level } from '../level/level';
import type { LevelRecord } from '../save/record';
import type { Cell } from '../space/geometry';
import type { Address } from './plan';

const CHANGES = ['terrain', 'add', 'move', 'update', 'remove', 'reveal', 'tiles'] as const;

/** A game that holds an entity thereby holds its level, so the entity stays the one that the level knows. */
const homes = new WeakMap<Entity, Level>();

/**
 * A floor that has been made. Out of use it is kept as the text of its save, and its Level is left to the garbage
 * collector. Nothing is lost by that: a Level that the game still holds wakes the floor when it is changed, and the
 * `data` of its entities, which a game may change unannounced, stays here as the very same objects.
 */
export class Floor {
  /** The last cell that the player stood on, exits aside. */
  stood?: Cell;
  private level?: Level;
  private shelved?: WeakRef<Level>;
  private data: readonly EntityData[] = [];
  /** What `data` held when it was put away. */
  private dataText = '[]';

  /** `make` is given the floor's record if it has one, and `onUse` hears whenever the level is asked for or woken. */
  constructor(
    readonly address: Address,
    private readonly make: (record?: LevelRecord) => Level,
    private readonly onUse: (floor: Floor) => void,
    private text?: string,
  ) {}

  use(): Level {
    const level = (this.level ??= this.shelved?.deref() ?? this.build());
    this.text = undefined;
    this.data = [];
    this.onUse(this);
    return level;
  }

  shelve(): void {
    const { level } = this;
    if (!level) return;
    try {
      this.text = JSON.stringify(level.save().level);
    } catch (error) {
      // It stays as it is, and the game hears of the fault when it saves.
      if (error instanceof DungeonError) return;
      throw error;
    }
    this.data = level.entities.map((entity) => entity.data);
    this.dataText = JSON.stringify(this.data);
    for (const entity of level.entities) homes.set(entity, level);
    this.shelved = new WeakRef(level);
    this.level = undefined;
  }

  save(): LevelRecord {
    if (this.text !== undefined && this.isDataAsShelved()) return JSON.parse(this.text);
    return (this.level ?? this.use()).save().level;
  }

  private isDataAsShelved(): boolean {
    try {
      return JSON.stringify(this.data) === this.dataText;
    } catch {
      return false;
    }
  }

  private build(): Level {
    const level = this.make(this.text === undefined ? undefined : JSON.parse(this.text));
    this.data.forEach((data, index) => Object.assign(level.entities[index], { data }));
    for (const change of CHANGES) level.on(change, () => this.level ?? this.use());
    return level;
  }
}
