import type * as Phaser from 'phaser';
import { parseFields } from '../../core/base/check';
import { callGame } from '../../core/base/faults';
import type { Actor } from '../actor';
import { type Manner, type Overseer, overseers } from '../physics/overseer';
import type { Session } from '../session';
import type { System } from '../system';
import { ContactLog } from './contact-log';
import { Glider } from './glider';
import { COLLIDE_CHECKS, type CollideOptions } from './options';
import { watchForReuse } from './reuse';

type Group = Phaser.GameObjects.Group;

/** One object that has options, of its own or from its groups. */
interface Shot extends Manner {
  readonly actor: Actor;
  flies: boolean;
  onHit: CollideOptions['onHit'];
  hits: ContactLog | undefined;
  glider: Glider | undefined;
  wasActive: boolean;
  /** The number of the last `refresh` that found it. */
  round: number;
}

/** Stores the options of `collide`, stops objects that have no body, and calls `onHit`. */
export class Shots implements System, Overseer {
  onPass: Overseer['onPass'];
  private readonly groups = new Map<Group, CollideOptions>();
  private readonly singles = new Map<Actor, CollideOptions>();
  private readonly shots = new Map<Actor, Shot>();
  private round = 0;

  constructor(private readonly session: Session) {
    overseers.set(session.scene, this);
  }

  /** Options that are left out stay as they were. */
  configure(target: Actor | Group, options: CollideOptions): void {
    if ('getChildren' in target) {
      this.groups.set(target, { ...this.groups.get(target), ...options });
      return this.refresh();
    }
    this.singles.set(target, { ...this.singles.get(target), ...options });
    this.apply(target, this.singles.get(target)!);
  }

  mannerOf(actor: Actor): Manner | undefined {
    return this.shots.get(actor);
  }

  refresh(): void {
    const { groups, singles, shots } = this;
    this.round++;
    groups.forEach((options, group) => {
      if (!group.scene) groups.delete(group);
      else for (const member of group.getChildren()) this.apply(member as Actor, options);
    });
    singles.forEach((options, actor) => (actor.scene ? this.apply(actor, options) : singles.delete(actor)));
    shots.forEach((shot, actor) => {
      if (shot.round !== this.round) return void shots.delete(actor);
      if (shot.wasActive !== actor.active) this.restart(shot);
      shot.wasActive = actor.active;
      this.equip(shot);
    });
  }

  deliver(): void {
    const { session } = this;
    const { stage } = session;
    this.shots.forEach((shot, actor) => {
      // A handler may have destroyed any object, or replaced the stage.
      while (shot.hits?.hasNews && session.stage === stage) {
        const hit = shot.hits.news.shift()!;
        if (actor.scene && actor.active) session.guard(() => callGame(() => shot.onHit?.(actor, hit)));
      }
    });
  }

  enter(): void {
    for (const shot of this.shots.values()) shot.hits = shot.glider = undefined;
    this.refresh();
  }

  beforePhysics(): void {
    this.glideAll();
  }

  afterPhysics(): void {
    this.glideAll();
  }

  end(): void {
    overseers.delete(this.session.scene);
  }

  /**
   * The game may move objects with no body at any time in a frame, so they are checked at both its start and its end.
   */
  private glideAll(): void {
    const { session } = this;
    const { heroes } = session;
    if (!session.physics) this.refresh();
    this.shots.forEach((shot, actor) => {
      if (actor.body || !actor.active || !actor.scene) return;
      const isHero = heroes.includes(actor);
      // A hero on a grid steps onto a door to open it.
      if (isHero && !shot.hits) return;
      const glider = (shot.glider ??= new Glider(session.stage!, actor));
      session.guard(() => glider.update(shot.flies, isHero || !shot.hits, shot.hits));
    });
    this.deliver();
  }

  /** Within one round, later options override earlier ones. */
  private apply(actor: Actor, { flies, onHit }: CollideOptions): void {
    const shot = this.shots.get(actor) ?? this.add(actor);
    const isFirst = shot.round !== this.round;
    shot.flies = flies ?? (!isFirst && shot.flies);
    shot.onHit = onHit ?? (isFirst ? undefined : shot.onHit);
    shot.round = this.round;
  }

  private add(actor: Actor): Shot {
    const { active: wasActive } = actor;
    const shot = { actor, flies: false, onHit: undefined, hits: undefined, glider: undefined, wasActive, round: -1 };
    this.shots.set(actor, shot);
    watchForReuse(actor, () => {
      const present = this.shots.get(actor);
      if (present) this.restart(present);
    });
    return shot;
  }

  private equip(shot: Shot): void {
    const { stage } = this.session;
    shot.hits = shot.onHit && stage && (shot.hits ?? new ContactLog(stage, shot.actor));
  }

  /** Forgets an object's path and contacts, so that it starts again from wherever it is next seen. */
  private restart(shot: Shot): void {
    shot.hits?.clear();
    shot.glider = undefined;
    this.session.physics?.restart(shot.actor);
  }
}

export function setCollideOptions(session: Session, targets: readonly (Actor | Group)[], given: CollideOptions): void {
  const options = parseFields(given, 'collide', COLLIDE_CHECKS);
  for (const target of targets) session.use(Shots).configure(target, options);
}
