import type { Entity, Room } from '../../core';
import { doorKindOf } from '../../core/model/door';
import { isDoor } from '../../core/model/entity';
import { Whereabouts } from '../room-camera/whereabouts';
import type { Session } from '../session';
import type { Stage } from '../stage/stage';
import type { System } from '../system';
import { type Way, waysOutOf } from './ways';

/** The links of this many rooms are cached, so that memory does not grow on an endless level. */
const MOST_ROOMS = 512;

/**
 * Records the rooms that players enter, whether or not a map is being drawn. The record is in each room's `data`, which
 * saves keep.
 */
export class Visits implements System {
  /** Rises whenever a map of rooms may have changed. */
  revision = 0;
  whereabouts?: Whereabouts;
  private readonly ways = new Map<string, readonly Way[]>();

  constructor(private readonly session: Session) {}

  enter(stage: Stage): void {
    this.whereabouts = new Whereabouts(stage);
    this.forgetWays();
    stage.follow('terrain', () => this.forgetWays());
    for (const change of ['add', 'move', 'update', 'remove'] as const)
      stage.follow(change, (...[entity]) => this.noteEntity(entity));
    this.afterPhysics();
  }

  afterPhysics(): void {
    const { whereabouts, session } = this;
    for (const hero of whereabouts?.update(session.heroes) ?? []) {
      const { room } = whereabouts!.places.get(hero)!;
      this.revision++;
      if (!room) continue;
      this.note(room);
      // The corridor that led here is discovered now.
      this.ways.delete(room.id);
    }
  }

  waysOutOf(room: Room): readonly Way[] {
    const { ways } = this;
    if (!ways.has(room.id)) {
      if (ways.size === MOST_ROOMS) ways.delete(ways.keys().next().value as string);
      ways.set(room.id, waysOutOf(this.session.stage!, room));
    }
    return ways.get(room.id)!;
  }

  /**
   * On a streamed level the room may not be discovered yet. Its own `data` is then temporary, so write to `roomData`.
   */
  private note(room: Room): void {
    const { roomData } = this.session.stage!.level;
    if (!roomData.has(room.id)) roomData.set(room.id, structuredClone(room.data));
    roomData.get(room.id)!.onMap = 'visited';
  }

  private noteEntity(entity: Entity): void {
    if (isDoor(entity) && doorKindOf(entity).opener === 'search') this.forgetWays();
    else if (entity.kind === 'key') this.revision++;
  }

  private forgetWays(): void {
    this.ways.clear();
    this.revision++;
  }
}
