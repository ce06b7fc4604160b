import type * as Phaser from 'phaser';
import type { Cell } from '../../core/base/geometry';
import type { Actor } from '../actor';
import type { Session } from '../session';
import type { System } from '../system';
import { Walk } from './walk';
import type { WalkOptions } from './walk-to';

/**
 * The walks in progress in a scene. Bodies are steered at every physics step, so they do not overshoot in a slow frame.
 */
export class Walks implements System {
  private readonly walks = new Map<Actor, Walk>();
  private readonly world?: Phaser.Events.EventEmitter;

  constructor(private readonly session: Session) {
    const { physics, matter } = session.scene;
    this.world = physics?.world ?? matter?.world;
    this.world?.on('worldstep', this.afterArcadeStep, this).on('beforeupdate', this.beforeMatterStep, this);
  }

  begin(actor: Actor, goal: Cell, options: WalkOptions): Promise<boolean> {
    const walk = new Walk(this.session, actor, goal, options);
    this.walks.get(actor)?.stop();
    this.walks.set(actor, walk);
    return walk.start(() => this.walks.get(actor) === walk && this.walks.delete(actor));
  }

  steers(actor: Actor): boolean {
    return this.walks.has(actor);
  }

  /**
   * A player who walks onto the stairs has arrived, even though the stage changes before they reach the centre of the
   * cell.
   */
  enter(): void {
    this.forEach((walk) => walk.stop(walk.wasOnGoal));
  }

  beforePhysics(delta: number): void {
    this.forEach((walk) => walk.beginFrame(delta / 1000));
  }

  /** By now the entities have followed their sprites, so an entity is on its new cell when the promise resolves. */
  afterPhysics(): void {
    this.forEach((walk) => walk.endFrame());
  }

  end(): void {
    this.world?.off('worldstep', this.afterArcadeStep, this).off('beforeupdate', this.beforeMatterStep, this);
    this.forEach((walk) => walk.stop());
  }

  private afterArcadeStep(seconds: number): void {
    this.forEach((walk) => walk.step(seconds));
  }

  private beforeMatterStep({ delta }: { delta: number }): void {
    this.forEach((walk) => walk.step(delta / 1000));
  }

  /** A walk ends if it throws, such as in a game's `cost` function. */
  private forEach(visit: (walk: Walk) => void): void {
    for (const walk of this.walks.values()) {
      try {
        visit(walk);
      } catch (error) {
        walk.stop();
        this.session.report(error);
      }
    }
  }
}
