import { type Check, checkThat, parseBoolean, parseFields } from '../../core/base/check';
import { DungeonError } from '../../core/base/errors';
import { type Cell, checkCell } from '../../core/base/geometry';
import { WALKER_CHECKS, type WalkerOptions } from '../../core/model/footing';
import { type Actor, checkActor, matterBodyOf } from '../actor';
import { isFlier, mannerOf, overseers } from '../physics/overseer';
import type { Session } from '../session';
import { Walks } from './walks';

/** The options of `walkTo`. */
export interface WalkOptions extends WalkerOptions {
  /** The speed in pixels a second. The default is six tiles a second. */
  speed?: number;
  /** Abort it to stop the walk. */
  signal?: AbortSignal;
  /**
   * Whether the actor opens closed doors. A player does by default, and uses their keys. Any other actor opens only
   * plain doors, and only with `true`.
   */
  doors?: boolean;
  /** If there is no path to the cell, walks as near to it as possible. */
  nearest?: boolean;
}

/** Walks an actor to a cell, and resolves to whether it arrived. */
export function walkTo(session: Session, actor: Actor, cell: Cell, options: WalkOptions = {}): Promise<boolean> {
  const checks: Record<keyof WalkOptions, Check> = {
    ...WALKER_CHECKS,
    speed: checkThat((value) => Number.isFinite(value) && (value as number) > 0, 'a number above 0'),
    signal: checkThat((value) => value instanceof AbortSignal, 'an AbortSignal'),
    nearest: parseBoolean,
  };
  checkActor(actor, 'walkTo');
  checkCell(cell, 'walkTo');
  parseFields(options, 'walkTo', checks);
  if (!session.stage) throw new DungeonError('walkTo needs a level: call generate, show or play first.');
  // It may have joined its group only just now.
  if (!mannerOf(actor)) overseers.get(session.scene)?.refresh();
  const { flies = isFlier(actor) } = options;
  if (flies && !isFlier(actor) && isStoppedAtWater(session, actor)) {
    throw new DungeonError('walkTo.flies needs a body that can fly: call collide(actor, { flies: true }) first.');
  }
  return session.use(Walks).begin(actor, { x: cell.x, y: cell.y }, { ...options, flies });
}

/** Matter's walls stop even a body that was never given to `collide`. */
function isStoppedAtWater(session: Session, actor: Actor): boolean {
  const matter = matterBodyOf(actor);
  if (matter && !matter.isSensor && !matter.isStatic && !session.heroes.includes(actor)) return true;
  return !!actor.body && session.colliding().includes(actor);
}
