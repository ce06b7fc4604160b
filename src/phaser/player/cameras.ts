import type * as Phaser from 'phaser';
import { contains } from '../../core/base/geometry';
import type { Actor } from '../actor';
import { findPart } from '../outfit';
import type { Session } from '../session';
import { confine, targetOf, viewOf } from '../stage/camera';
import type { Stage } from '../stage/stage';
import { Follower } from './follower';
import type { Roster } from './roster';

type Camera = Phaser.Cameras.Scene2D.Camera;

/** Which camera follows which players. */
export class Cameras {
  private readonly followers = new Map<Camera, Follower>();

  constructor(
    private readonly session: Session,
    private readonly roster: Roster,
  ) {}

  /** The main camera, and those of the players. */
  get all(): Camera[] {
    return [...new Set([this.session.camera, ...this.roster.heroes.map((hero) => this.of(hero))])];
  }

  /** The camera that shows a hero: their own, unless the game has removed it, or else the main one. */
  of(hero: Actor): Camera {
    const { camera } = this.roster.optionsOf(hero);
    const { cameras, main } = this.session.scene.sys.cameras;
    return cameras.find((each) => each === camera) ?? main;
  }

  /** Makes each camera follow its current players. */
  aim(): void {
    const { followers, roster, session } = this;
    const isFollowed = (hero: Actor): boolean =>
      roster.optionsOf(hero).camera !== false && (roster.options.camera !== 'room' || this.of(hero) !== session.camera);
    for (const camera of this.all) {
      if (followers.has(camera)) continue;
      followers.set(camera, new (findPart(session.outfit, 'coop')?.Framing ?? Follower)(camera));
      if (session.stage && camera !== session.camera) confine(camera, session.stage);
    }
    for (const [camera, follower] of followers) {
      const heroes = roster.heroes.filter((hero) => isFollowed(hero) && this.of(hero) === camera);
      follower.aim(heroes, roster.options.maxZoomOut, session.stage);
      if (heroes.length === 0) followers.delete(camera);
    }
  }

  enter(stage: Stage): void {
    for (const [camera, follower] of this.followers) {
      confine(camera, stage);
      follower.jump(stage);
    }
  }

  update(delta: number): void {
    const { stage, scene } = this.session;
    for (const [camera, follower] of this.followers) {
      if (scene.sys.cameras.cameras.includes(camera)) follower.update?.(stage!, delta);
      // The game has removed it, so its players go back to the main camera.
      else this.aim();
    }
  }

  /** Jumps the camera after a teleport, because an easing camera would pan across cells that have no tiles. */
  keepUp(stage: Stage): void {
    if (!stage.slides) return;
    for (const [camera, follower] of this.followers) {
      const target = targetOf(camera);
      if (!target || !follower.isInCharge || camera.panEffect.isRunning) continue;
      if (!contains(viewOf(camera), target.x, target.y)) camera.centerOn(target.x, target.y);
    }
  }
}
