import type { Actor } from './actor';
import type { Session } from './session';
import type { Stage } from './stage/stage';

/** What a part keeps for one run of a scene. It is made on first use, so a game that never asks pays nothing a frame. */
export interface System {
  /** A stage has come, with the players on it. */
  enter?(stage: Stage): void;
  beforePhysics?(delta: number): void;
  afterPhysics?(time: number, delta: number): void;
  /** This also comes in a scene that is paused. */
  beforeRender?(): void;
  /** Whether it is moving an actor, which others must then leave alone. */
  steers?(actor: Actor): boolean;
  end?(): void;
}

export type SystemClass<Made extends System = System> = new (session: Session) => Made;
