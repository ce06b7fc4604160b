import type { Random } from '../../base/random';
import { isSolidByDefault, mustBeReached, type StandingEntity } from '../../model/entity';
import { copyData } from '../../model/record/data';
import type { Room } from '../../model/room';
import type { Palette } from '../../model/terrain';
import { blocks } from '../working-draft';
import { bitsOf } from './places';
import { listOf, type PopulateRule } from './rules';

/** The facts about a cell that a spawn rule may test. */
export interface Ground {
  /** The terrain's code. */
  readonly code: number;
  /** The bits of the places that it is in. */
  readonly places: number;
  readonly room?: Room;
  readonly look: string;
  readonly biome?: string;
  /** The steps from the start. */
  readonly distance: number;
}

/** A spawn rule, prepared for use. Both finite and streamed levels ask it where it may spawn and what it makes. */
export class Spawner {
  readonly minDistance: number;
  /** Whether walkers have to go around what it makes. */
  readonly blocks: boolean;
  readonly mustBeReached: boolean;
  private readonly places: number;
  private readonly codes: readonly number[];

  constructor(
    readonly rule: PopulateRule,
    palette: Palette,
  ) {
    this.minDistance = rule.minDistance ?? 0;
    this.blocks = blocks(rule);
    this.mustBeReached = mustBeReached(rule.kind);
    this.places = bitsOf(listOf(rule.place));
    this.codes = listOf(rule.on).map((name) => palette.codeOf(name));
  }

  get asksOfRooms(): boolean {
    const { role, tags, roomDepth, onMainPath } = this.rule;
    return (role ?? tags ?? roomDepth ?? onMainPath) !== undefined;
  }

  /** Tests all the conditions at once. A finite level tests them one at a time instead, over many cells. */
  suits({ code, places, room, look, biome, distance }: Ground): boolean {
    return (
      distance >= this.minDistance &&
      this.suitsTerrain(code, places) &&
      this.suitsRoom(room) &&
      this.suitsLook(look) &&
      this.suitsBiome(biome)
    );
  }

  suitsTerrain(code: number, places: number): boolean {
    return (places & this.places) === this.places && (this.codes.length === 0 || this.codes.includes(code));
  }

  suitsRoom(room?: Room): boolean {
    if (!room) return !this.asksOfRooms;
    const { role, tags, roomDepth, onMainPath } = this.rule;
    const depths = listOf(roomDepth);
    const { depth = 0 } = room;
    return (
      (role === undefined || listOf<string | undefined>(role).includes(room.role)) &&
      (tags === undefined || listOf(tags).some((tag) => room.tags?.includes(tag))) &&
      (roomDepth === undefined || (depth >= depths[0] && depth <= depths[depths.length - 1])) &&
      (onMainPath === undefined || room.onMainPath === onMainPath)
    );
  }

  suitsLook(look: string): boolean {
    return this.rule.look === undefined || listOf(this.rule.look).includes(look);
  }

  suitsBiome(biome?: string | null): boolean {
    return this.rule.biome === undefined || listOf(this.rule.biome).includes(biome!);
  }

  /** The entity that it puts on a cell. */
  spawn(x: number, y: number, random: Random): StandingEntity {
    const { kind, variant = '', solid = isSolidByDefault(kind), data } = this.rule;
    return {
      kind,
      variant: typeof variant === 'object' ? random.pick(variant) : variant,
      x,
      y,
      solid,
      data: copyData(data, 'The data of a rule'),
    };
  }
}
