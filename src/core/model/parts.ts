import type { Cell } from '../base/geometry';
import type { Discovery } from './discovery';
import type { Entity } from './entity';
import type { Grid } from './grid';
import type { Level } from './level';
import type { SavedLevel } from './record/schema';
import type { Room } from './room';
import type { Seals } from './seals';
import type { TileEdits } from './tile-edits';

/** The options that made a level, with every default filled in. A drawn level has only a seed and a size. */
export interface LevelConfig {
  readonly seed: string;
  readonly width: number;
  readonly height: number;
  readonly biome?: string | null;
  readonly [option: string]: unknown;
}

/** What a level is put together from. */
export interface LevelParts {
  config: LevelConfig;
  look: string;
  grid: Grid;
  start: Cell;
  entities: readonly Entity[];
  rooms: readonly Room[];
  mainPath?: readonly Room[];
  discovery?: Discovery;
  tileEdits?: TileEdits;
  /** How many ids have been handed out. No id is used twice, even after its entity is gone. */
  idsUsed: number;
  /** What `save` calls. It is passed in, so that a lean game that never saves does not bundle it. */
  saveLevel?: (level: Level) => SavedLevel;
  /** What `seal` needs. It is passed in for the same reason. */
  Seals?: typeof Seals;
}
