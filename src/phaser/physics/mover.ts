import { type Entity, footprintOf } from '../../core/model/entity';
import { forEachCell } from '../../core/base/cells';
import { type Box, cellKey, overlaps, type Size } from '../../core/base/geometry';
import { mayBlock } from '../../core/model/obstacles';
import type { Stage } from '../stage/stage';
import { type Actor, headingOf, isStride, middleOf, type Point, press } from '../actor';
import { isBeyondWindows } from './adrift';
import { findEscape } from './escape';
import { easeIntoGap } from './gaps';
import { obstaclesOf } from './obstacle-index';
import { type Manner, mannerOf, overseers } from './overseer';
import { canReach, cellsUnder, type Ground, isEmbedded, type Outcome, ROUNDING, slide, staysOn } from './sweep';
import { isTweened } from './tweens';

/** How deep a body is put into what it has hit, in pixels, so that its engine sees the contact. */
export const SKIN = 1e-3;
const BRUSHING_STEPS = 5;

/**
 * Cells where a body was found to be clear of obstacles. That stays true while `revision` and `flies` are unchanged.
 */
interface Clearance {
  readonly cells: Box;
  readonly revision: number;
  readonly flies: boolean;
  /** Whether this position has already been considered for `past`. */
  isNoted: boolean;
}

interface Track {
  /** The last place that the body was allowed to be. */
  box: Box;
  /** Whether a tween is moving it. This must be remembered, because a tween is removed before its last move is seen. */
  isPulled: boolean;
  /** Some places that it has been since its last jump, the latest first. */
  past: Box[];
  clear: Clearance | undefined;
  /** The position and revision at which no way out was found, so that the search is not repeated. */
  stuck: string | undefined;
}

const PLACES_KEPT = 8;
const NO_HIT: Point = { x: 0, y: 0 };

/**
 * Moves boxes over one stage, for either physics engine. Each move is swept from the body's last allowed position
 * against the level's obstacles, so it does not matter what moved the body or how fast.
 */
export class Mover {
  /** Rises whenever what blocks may have changed. */
  revision = 0;
  /** The points that the hero has passed since this was last emptied, at most half a tile apart. */
  readonly trail: Point[] = [];
  private readonly stepsInContact = new WeakMap<Actor, number>();
  private readonly tracks = new WeakMap<Actor, Track>();
  private readonly justClosed = new Set<number>();
  /** Whether a body has been left inside something until its `onHit` is called. */
  private hasSpared = false;

  constructor(
    readonly stage: Stage,
    private readonly isHero: (actor: Actor) => boolean,
  ) {
    const close = (box: Box): void => {
      this.revision++;
      forEachCell(box, (x, y) => this.justClosed.add(cellKey(x, y)));
    };
    stage.follow('terrain', (cell) => close({ ...cell, width: 1, height: 1 }));
    for (const change of ['add', 'move'] as const) {
      stage.follow(change, (...[entity]) => mayBlock(entity) && close(footprintOf(entity)));
    }
    for (const change of ['update', 'remove'] as const) {
      stage.follow(change, (entity) => mayBlock(entity) && this.revision++);
    }
  }

  /**
   * Returns where a body may actually be, after the game has put it at `wanted`. A short move, a tween and a push are
   * swept. Any other move is a teleport.
   */
  accept(actor: Actor, wanted: Box, isShove = false): Box {
    const track = this.tracks.get(actor);
    if (!track) return this.put(actor, wanted);
    const { box, isPulled } = track;
    if (Math.abs(wanted.width - box.width) + Math.abs(wanted.height - box.height) > ROUNDING) {
      // The body has changed size. Move the part that both sizes share, and then free the full size from any obstacle.
      const shared = { width: Math.min(box.width, wanted.width), height: Math.min(box.height, wanted.height) };
      track.box = resized(box, shared);
      const core = this.accept(actor, resized(wanted, shared), isShove);
      return this.free(actor, this.put(actor, resized(core, wanted)), core);
    }
    const move = { x: wanted.x - box.x, y: wanted.y - box.y };
    if (Math.abs(move.x) + Math.abs(move.y) <= ROUNDING) return (track.box = wanted);
    const isSwept = isShove || isPulled || isStride(move, this.stage.painter.tileSize) || isTweened(actor);
    if (!isSwept) [track.past, track.clear] = [[], undefined];
    if (!isSwept || this.isAdrift(actor, box)) return this.put(actor, wanted);
    const manner = mannerOf(actor);
    const isShot = manner?.hits && !this.isHero(actor);
    // A sweep never asks about the cells that it starts on, so a body may leave what has closed on it, but cross nothing else.
    if (!isShot && canReach(this.groundFor(actor, box, manner), box, wanted)) {
      this.notePass(actor, box, wanted);
      return this.put(actor, wanted);
    }
    const { hit } = this.move(actor, move, isShove ? undefined : move);
    if (!isShove) press(actor, hit, { x: 60 * move.x, y: 60 * move.y });
    track.isPulled = isTweened(actor);
    return track.box;
  }

  /** Like `accept`, and then moves the body out of any obstacle that it is inside. */
  settle(actor: Actor, wanted: Box, isShove = false): Box {
    const track = this.tracks.get(actor);
    // The fast path. This runs twice a frame, and nearly every body is still where its last step left it, on cells that
    // are known to be clear.
    if (track?.clear?.isNoted && actor.active && isAt(track.box, wanted)) {
      const manner = mannerOf(actor);
      if (this.isKnownClear(track, wanted, manner) && !manner?.hits?.isTouching) return wanted;
    }
    const box = this.accept(actor, wanted, isShove);
    // A pool keeps its spare members inactive, or off the map.
    if (actor.active && overlaps(this.stage.toCells(box), this.stage.level.bounds)) return this.free(actor, box);
    this.forget(actor);
    return box;
  }

  /**
   * Moves a body from its last accepted position. If `intent`, the direction of steering, is given, a hero is nudged
   * into gaps.
   */
  move(actor: Actor, move: Point, intent?: Point): Outcome {
    const track = this.tracks.get(actor)!;
    let { box } = track;
    const isMoving = Math.abs(move.x) + Math.abs(move.y) > 0 && Number.isFinite(move.x + move.y);
    if (!isMoving) return { box, hit: NO_HIT };
    const manner = mannerOf(actor);
    const hits = manner?.hits;
    if (this.isAdrift(actor, box)) {
      hits?.stray(box);
      return { box, hit: NO_HIT };
    }
    const isHero = this.isHero(actor);
    const wanted = { x: box.x + move.x, y: box.y + move.y, width: box.width, height: box.height };
    const isClear = this.isKnownClear(track, box, manner);
    // Most steps reach no new cell.
    if (isClear && !isHero && !hits?.isTouching && this.isKnownClear(track, wanted, manner)) {
      this.notePass(actor, box, wanted);
      return { box: (track.box = wanted), hit: NO_HIT };
    }
    const ground = this.groundFor(actor, box, manner);
    if (!isClear && isEmbedded(ground, box)) {
      hits?.embed(ground, box);
      return { box, hit: NO_HIT };
    }
    hits?.review(ground, box);
    if (hits && !isHero) {
      const outcome = hits.sweep(ground, box, move);
      this.notePass(actor, box, (track.box = outcome.box));
      return outcome;
    }
    const { width, height } = ground.tile;
    const steps = Math.ceil(2 * Math.max(Math.abs(move.x) / width, Math.abs(move.y) / height));
    const step = { x: move.x / steps, y: move.y / steps };
    const hit = { x: 0, y: 0 };
    for (let done = 0; done < steps && (step.x || step.y); done++) {
      const from = box;
      const eased = isHero && intent && easeIntoGap(ground, box, step, intent);
      if (eased) [box, hit.x, hit.y] = [eased, 0, 0];
      for (const axis of eased ? [] : (['x', 'y'] as const)) {
        const end = box[axis] + step[axis];
        box = slide(ground, box, axis, step[axis]);
        if (Math.abs(box[axis] - end) <= ROUNDING) continue;
        hit[axis] = Math.sign(step[axis]);
        hits?.strike(ground, box, axis, hit[axis]);
        // The hero keeps pushing against the wall, so that they can turn into a gap farther along.
        if (!isHero || !intent) step[axis] = 0;
      }
      this.notePass(actor, from, box);
      if (isHero) this.trail.push(middleOf(box));
      if (hit.x * hit.y !== 0 || (hit.x && !step.y) || (hit.y && !step.x)) break;
    }
    return { box: (track.box = box), hit };
  }

  /**
   * Whether a hero who has hit something at an angle keeps their whole velocity. They do for a few steps, which carries
   * them past a corner or through an opening door in a game that does not set the velocity every frame. Call this once
   * for each step.
   */
  isBrushing(actor: Actor, hit: Point, velocity: Point): boolean {
    if (!this.isHero(actor)) return false;
    const steps = hit.x || hit.y ? (this.stepsInContact.get(actor) ?? 0) + 1 : 0;
    this.stepsInContact.set(actor, steps);
    return steps > 0 && steps <= BRUSHING_STEPS && velocity.x * velocity.y !== 0;
  }

  /** Forgets a body, so that its next position is accepted however it got there. */
  forget(actor: Actor): void {
    this.tracks.delete(actor);
  }

  /** Where a body was last accepted. */
  placeOf(actor: Actor): Box | undefined {
    return this.tracks.get(actor)?.box;
  }

  isInside(actor: Actor, box: Box, from = box): boolean {
    const { revision, stage } = this;
    const track = from === box ? this.tracks.get(actor) : undefined;
    const manner = mannerOf(actor);
    if (this.isKnownClear(track, box, manner) || this.isAdrift(actor, box)) return false;
    const isInside = isEmbedded(this.groundFor(actor, from, manner), box);
    if (track && !isInside)
      track.clear = {
        cells: cellsUnder(box, stage.painter.tileSize),
        revision,
        flies: !!manner?.flies,
        isNoted: false,
      };
    return isInside;
  }

  /** Called when every body has been settled. */
  forgetChanges(): void {
    if (this.justClosed.size > 0 && !this.hasSpared) this.justClosed.clear();
  }

  /** Runs `settleAll`. For bodies that are inside an obstacle, it calls `onHit` first and moves them out afterwards. */
  settleWith(settleAll: () => void): void {
    const overseer = overseers.get(this.stage.scene);
    overseer?.refresh();
    settleAll();
    overseer?.deliver();
    if (!this.hasSpared) return;
    this.hasSpared = false;
    settleAll();
  }

  private put(actor: Actor, box: Box): Box {
    const track = this.tracks.get(actor);
    if (!track) this.tracks.set(actor, { box, isPulled: false, past: [], clear: undefined, stuck: undefined });
    else [track.box, track.isPulled] = [box, false];
    return box;
  }

  private isKnownClear(track: Track | undefined, box: Box, manner?: Manner): boolean {
    const clear = track?.clear;
    if (clear?.revision !== this.revision || clear.flies !== !!manner?.flies) return false;
    return staysOn(clear.cells, box, this.stage.painter.tileSize);
  }

  private notePass(actor: Actor, from: Box, to: Box): void {
    overseers.get(actor.scene)?.onPass?.(actor, from, to);
  }

  /**
   * Moves a body out of any obstacle that it is inside. If the body has just grown, `from` is the box that it had
   * before.
   */
  private free(actor: Actor, box: Box, from = box): Box {
    const track = this.tracks.get(actor)!;
    const { past } = track;
    const { tileSize } = this.stage.painter;
    const manner = mannerOf(actor);
    const hits = manner?.hits;
    if (!this.isInside(actor, box, from)) {
      if (hits?.isTouching && !this.isAdrift(actor, box)) hits.review(this.groundFor(actor, box, manner), box);
      const isNew = !past.some(({ x, y }) => Math.abs(x - box.x) + Math.abs(y - box.y) < tileSize.width);
      if (isNew && past.unshift(box) > PLACES_KEPT) past.pop();
      if (track.clear) track.clear.isNoted = true;
      return box;
    }
    const ground = this.groundFor(actor, from, manner);
    // Leave it inside for now. It is moved out only if its `onHit` does not destroy it.
    if (hits?.embed(ground, box)) {
      this.hasSpared = true;
      return box;
    }
    const stuck = [box.x, box.y, box.width, box.height, this.revision].join();
    if (track.stuck === stuck) return box;
    const way = findEscape(ground, box, {
      heading: headingOf(actor),
      hasJustClosed: (x, y) => this.justClosed.has(cellKey(x, y)),
      past: past.map((place) => resized(place, box)),
    });
    track.stuck = way ? undefined : stuck;
    return way ? this.put(actor, way) : box;
  }

  /**
   * Whether a body is outside the sliding window. It is held still there, so that it does not cause terrain to be
   * generated wherever it goes.
   */
  private isAdrift(actor: Actor, box: Box): boolean {
    return isBeyondWindows(this.stage, box) && !this.isHero(actor);
  }

  /**
   * The obstacles for a body at `from`. A projectile can fly beyond the discovered cells, and must stop at doors there
   * too.
   */
  private groundFor(actor: Actor & { entity?: Entity }, from: Box, manner?: Manner): Ground {
    const tile = this.stage.painter.tileSize;
    const obstacles = obstaclesOf(this.stage, manner !== undefined && !this.isHero(actor));
    const walker = { entity: actor.entity, cells: cellsUnder(from, tile), flies: !!manner?.flies };
    return { tile, blocks: obstacles.testFor(walker) };
  }
}

/** A box of another size with the same middle. */
function resized(box: Box, { width, height }: Size): Box {
  return { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2, width, height };
}

/** Whether two boxes differ by no more than a rounding error. */
function isAt(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= ROUNDING && a.width === b.width && a.height === b.height;
}
