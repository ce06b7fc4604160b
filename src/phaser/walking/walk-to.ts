import { type Check, checkThat, parseBoolean, parseFields } from '../../core/base/check';
import { DungeonError } from '../../core/base/errors';
import { type Cell, checkCell } from '../../core/base/geometry';
import { WALKER_CHECKS, type WalkerOptions } from '../../core/model/footing';
import { type Actor, checkActor } from '../actor';
import { isFlier } from '../physics/overseer';
import type { Session } from '../session';
import { Walks } from './walks';

/** How `walkTo` goes. */
export interface WalkOptions extends WalkerOptions {
  /** In pixels a second: by default six tiles. */
  speed?: number;
  /** Stops the walk. */
  signal?: AbortSignal;
  /** Whether it opens shut doors. A player does by default, with their keys. Any other actor opens plain ones if asked. */
  doors?: boolean;
  /** Where there is no way to the cell, goes as near as it can. */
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
  return session
    .use(Walks)
    .begin(actor, { x: cell.x, y: cell.y }, { ...options, flies: options.flies ?? isFlier(actor) });
}
