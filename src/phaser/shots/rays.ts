import * as Phaser from 'phaser';
import type { Entity } from '../../core';
import { parseFields } from '../../core/base/check';
import { DungeonError, quote } from '../../core/base/errors';
import { around } from '../../core/base/geometry';
import { blocksSight } from '../../core/model/door';
import { type Actor, boxOf, middleOf, type Point } from '../actor';
import { obstaclesOf } from '../physics/obstacle-index';
import { ROUNDING } from '../physics/sweep';
import type { Session } from '../session';
import type { Stage } from '../stage/stage';
import { hitAt, NO_NORMAL, normalOf, withinReach } from './hit';
import { castPoint, firstCellOf } from './line';
import { type Hit, RAY_CHECKS, type RayOptions } from './options';

/** The first thing between two points that would stop a projectile. */
export function raycast(session: Session, from: Point, to: Point, options: RayOptions = {}): Hit | undefined {
  const { flies = true } = parseFields(options, 'raycast', RAY_CHECKS);
  const { stage, start, move: whole } = lineBetween(session, from, to, 'raycast');
  const move = withinReach(stage, whole);
  const tile = stage.painter.tileSize;
  const first = firstCellOf({ tile }, start, move);
  const walker = { entity: (from as { entity?: Entity }).entity, cells: around(first, 0), flies };
  const blocks = obstaclesOf(stage, true).testFor(walker);
  if (blocks(first.x, first.y)) return hitAt(stage, walker, first, start, NO_NORMAL);
  const stop = castPoint({ tile, blocks }, start, move);
  if (!stop) return undefined;
  const point = { x: start.x + stop.share * move.x, y: start.y + stop.share * move.y };
  return hitAt(stage, walker, stop.cell, point, normalOf(stop.axis, Math.sign(move[stop.axis])));
}

/** Whether there is line of sight between two points. As in `fieldOfView`, an opaque cell is itself visible. */
export function canSee(session: Session, from: Point, to: Point): boolean {
  const { stage, start, end, move } = lineBetween(session, from, to, 'canSee');
  if (withinReach(stage, move) !== move) return false;
  const { level, painter } = stage;
  const { grid } = level;
  const obstacles = obstaclesOf(stage, true);
  const tile = painter.tileSize;
  const last = firstCellOf({ tile }, end, { x: -move.x, y: -move.y });
  const isOpaque = (x: number, y: number): boolean =>
    grid.palette.opaque[grid.codeAt(x, y)] === 1 || !!obstacles.at(x, y)?.some(blocksSight);
  const blocks = (x: number, y: number): boolean => (x !== last.x || y !== last.y) && isOpaque(x, y);
  const stop = castPoint({ tile, blocks }, start, move, isOpaque);
  // A point on the very face of a wall is not behind it.
  return !stop || (1 - stop.share) * Math.hypot(move.x, move.y) < ROUNDING;
}

interface Line {
  readonly stage: Stage;
  readonly start: Point;
  readonly end: Point;
  readonly move: Point;
}

function lineBetween({ stage }: Session, from: Point, to: Point, caller: string): Line {
  if (!stage) throw new DungeonError(`${caller} needs a level: call generate() first.`);
  const [start, end] = [placeOf(stage, from, caller), placeOf(stage, to, caller)];
  return { stage, start, end, move: { x: end.x - start.x, y: end.y - start.y } };
}

/** For a game object, use the centre of its body, since a tall sprite overlaps the wall behind it. */
function placeOf(stage: Stage, given: Point, caller: string): Point {
  if (!Number.isFinite(given?.x) || !Number.isFinite(given.y)) {
    throw new DungeonError(
      `${caller} needs points {x, y} in pixels, but got ${quote(given?.x)} and ${quote(given?.y)}.`,
    );
  }
  const isActor = given instanceof Phaser.GameObjects.GameObject;
  return isActor ? middleOf(boxOf(given as Actor, stage.painter.tileSize)) : { x: given.x, y: given.y };
}
