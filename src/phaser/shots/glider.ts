import type { Entity } from '../../core';
import { around, type Box } from '../../core/base/geometry';
import { type Actor, boxOf, isStride, middleOf, type Point } from '../actor';
import { isBeyondWindows } from '../physics/adrift';
import { obstaclesOf } from '../physics/obstacle-index';
import { overseers } from '../physics/overseer';
import { shift } from '../physics/physics';
import { AXES, type Ground } from '../physics/sweep';
import { isTweened } from '../physics/tweens';
import type { Stage } from '../stage/stage';
import type { ContactLog } from './contact-log';
import { withinReach } from './hit';
import { castPoint, firstCellOf } from './line';

/** How many pixels short of a surface a point stops, so that there is no doubt which cell it is in. */
const SHORT = 1e-3;

/**
 * Collides an object that has no body. It is treated as a point that moves in a straight line from where it was last
 * seen.
 */
export class Glider {
  private last?: Point;
  /** This must be remembered, because a tween is removed before its last move is seen. */
  private wasTweened = false;

  constructor(
    private readonly stage: Stage,
    private readonly actor: Actor & { entity?: Entity },
  ) {}

  /** With `mayJump`, a long move that no tween has made is a teleport, and hits nothing on the way. */
  update(flies: boolean, mayJump: boolean, hits?: ContactLog): void {
    const { stage, actor } = this;
    const tile = stage.painter.tileSize;
    const now = middleOf(boxOf(actor, tile));
    if (!Number.isFinite(now.x + now.y) || (now.x === this.last?.x && now.y === this.last.y)) return;
    let from = this.last ?? now;
    if (mayJump) {
      const isPulled = this.wasTweened;
      this.wasTweened = isTweened(actor);
      if (!isPulled && !this.wasTweened && !isStride({ x: now.x - from.x, y: now.y - from.y }, tile)) from = now;
    }
    const walker = { entity: actor.entity, cells: around(stage.toCell(from), 0), flies };
    this.last = this.glide({ tile, blocks: obstaclesOf(stage, true).testFor(walker) }, from, now, hits);
    shift(actor, now, this.last);
    if (from !== now) overseers.get(actor.scene)?.onPass?.(actor, dot(from), dot(this.last));
  }

  private glide(ground: Ground, from: Point, to: Point, hits?: ContactLog): Point {
    if (isBeyondWindows(this.stage, dot(from))) {
      hits?.stray(dot(from));
      return to;
    }
    const whole = { x: to.x - from.x, y: to.y - from.y };
    const move = withinReach(this.stage, whole);
    const first = firstCellOf(ground, from, move);
    // An object that is inside an obstacle may leave it, but may not enter another.
    if (ground.blocks(first.x, first.y)) hits?.embed(ground, dot(from));
    else hits?.review(ground, dot(from));
    const end = this.advance(ground, from, move, hits) ?? (move === whole ? to : along(from, move, 1));
    if (isBeyondWindows(this.stage, dot(end)) && !hits?.hasNews) hits?.stray(dot(end));
    return end;
  }

  /** Where a move is stopped, if it is. It slides along a surface that it was touching already. */
  private advance(ground: Ground, from: Point, move: Point, hits?: ContactLog): Point | undefined {
    const stop = castPoint(ground, from, move);
    if (!stop) return undefined;
    const { axis, share, cell } = stop;
    const { side } = AXES[axis];
    const end = along(from, move, Math.max(0, share - SHORT / Math.abs(move[axis])));
    if (hits?.touch(cell, dot(end), axis, Math.sign(move[axis])) || move[side] === 0) return end;
    const rest = { x: 0, y: 0, [side]: from[side] + move[side] - end[side] };
    return this.advance(ground, end, rest, hits) ?? along(end, rest, 1);
  }
}

function along(from: Point, move: Point, share: number): Point {
  return { x: from.x + share * move.x, y: from.y + share * move.y };
}

function dot({ x, y }: Point): Box {
  return { x, y, width: 0, height: 0 };
}
