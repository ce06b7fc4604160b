import type { Cell } from '../base/geometry';
import type { Steps } from '../base/steps';
import type { Entity } from '../model/entity';
import type { LevelParts } from '../model/parts';
import type { SharedSettings } from './config';
import type { Options } from './option';
import type { Pass } from './pass';
import type { WorkingDraft } from './working-draft';

/**
 * An optional part of the core, which a lean game must list: some shared options, and the passes that carry them out.
 */
export interface CorePart {
  readonly name: string;
  readonly options?: Options;
  readonly passes?: readonly Pass[];
  /** What `furnishRooms` of the kit hands its work to. */
  readonly furnishRooms?: (draft: WorkingDraft, settings: SharedSettings) => Steps;
  /** Whether its passes run on each chunk of a streamed level too. */
  readonly streams?: boolean;
  readonly saveLevel?: LevelParts['saveLevel'];
  readonly Seals?: LevelParts['Seals'];
  /** What it adds to one draft of a finite level, if anything. */
  annex?(draft: WorkingDraft, settings: SharedSettings, solver: () => Solver): Annex | undefined;
}

/** Rooms that are dug after a floor's start and stairs are placed, so that they hold neither. */
export interface Annex {
  /** The name of its step. */
  readonly name: string;
  /** Runs after the passes of the phase `reserve`. */
  reserve(): Steps;
  /** Runs before the rooms get their links and roles. */
  build(): Steps;
}

/** The part that plays through a draft. Only a level with special doors needs it. */
export interface Solver extends CorePart {
  /** The doors that open only after both their sides have been reached some other way. */
  findLateDoors(draft: WorkingDraft): Steps<Entity[]>;
  /** Plays a finished draft, and returns the first thing that is wrong with it. */
  findFault(draft: WorkingDraft): Steps<[fault: string, where: Cell] | undefined>;
}

/** The part that tidies the doors and corners of a finite level. */
export interface Tidying extends CorePart {
  /** Runs before any tunnel is dug. */
  guardDoorways(draft: WorkingDraft): Steps;
  /** Returns whether there were any. */
  mendCorners(draft: WorkingDraft): Steps<boolean>;
  /** `mayLack` says whether a way into a room may be without a door. */
  tidyDoors(draft: WorkingDraft, mayLack: boolean): Steps<boolean>;
}
