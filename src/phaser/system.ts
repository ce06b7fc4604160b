import type { Actor } from './actor';
import type { Session } from './session';
import type { Stage } from './stage/stage';

/**
 * The state that a part keeps from a scene's start to its shutdown. It is created on first use, so it costs nothing per
 * frame in a game that never uses it.
 */
export interface System {
  /** Called when a new stage is shown, with the players on it. */
  enter?(stage: Stage): void;
  beforePhysics?(delta: number): void;
  afterPhysics?(time: number, delta: number): void;
  /** This is called even while the scene is paused. */
  beforeRender?(): void;
  /** Whether it is moving an actor, which others must then leave alone. */
  steers?(actor: Actor): boolean;
  end?(): void;
}

export type SystemClass<Made extends System = System> = new (session: Session) => Made;
