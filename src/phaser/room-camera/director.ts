import type * as Phaser from 'phaser';
import type { Box, Room, Size } from '../../core';
import { grow } from '../../core/base/geometry';
import { type Actor, middleOf, type Point } from '../actor';
import { shownBy } from '../stage/camera';
import type { Stage } from '../stage/stage';
import { Dimmer } from './dimmer';
import { centreFor, sightOf, spanOf } from './framing';
import type { RoomCameraOptions } from './options';
import { Whereabouts } from './whereabouts';

const DURATION = 400;
const DIM = 0.7;
/**
 * If the camera must move more than this many views it jumps, since a slide would be a blur over ground that has no
 * tiles.
 */
const LONGEST_SLIDE = 2;
/**
 * Once players have split up, they must come this many cells closer than would just fit before they are framed together
 * again.
 */
const REUNION = 2;

/** Aims one camera on one stage. */
export class Director {
  private dimmer?: Dimmer;
  private readonly whereabouts: Whereabouts;
  private readonly hadBounds: boolean;
  private room?: Room;
  /** The player who is kept in view when not all can be. */
  private lead?: Actor;
  private framesAll = true;
  private heroCount = 0;
  private darkness = 0;
  private wasPanning = false;
  /** Where the view was last centred. The camera's own scroll may have been rounded. */
  private centre?: Point;
  /**
   * How far the view was from its target when the slide began. This offset shrinks to 0, so the target may move during
   * the slide.
   */
  private slide?: Point & { elapsed: number };

  constructor(
    private readonly stage: Stage,
    readonly camera: Phaser.Cameras.Scene2D.Camera,
  ) {
    this.whereabouts = new Whereabouts(stage);
    this.hadBounds = camera.useBounds;
  }

  update(heroes: readonly Actor[], options: RoomCameraOptions, delta: number): void {
    const { duration = DURATION, dim = 0, waitForAll = false } = options;
    const { stage, camera, room, lead, framesAll, heroCount } = this;
    const view = sightOf(camera);
    this.chooseRoom(heroes, waitForAll);
    const aim = centreFor(view, stage.toPixels(this.room ?? stage.level.bounds), this.chooseSubject(heroes, view));
    this.heroCount = heroes.length;
    const hasNewSubject =
      framesAll !== this.framesAll || heroCount !== heroes.length || (!framesAll && lead !== this.lead);
    const isPanning = camera.panEffect.isRunning;
    if (isPanning || this.wasPanning) this.centre = middleOf(shownBy(camera, camera.scrollX, camera.scrollY));
    if (room?.id !== this.room?.id || hasNewSubject || this.wasPanning) this.startSlide(aim, view);
    this.wasPanning = isPanning;
    // A room at the edge of the map is centred like any other.
    camera.useBounds = false;
    if (!isPanning) this.moveTo(aim, duration, delta);
    this.darkness = dim === true ? DIM : Number(dim);
    if (this.darkness === 0) this.undim();
    else (this.dimmer ??= new Dimmer(stage, camera, this.room)).fadeTo(this.room, duration > 0 ? delta / duration : 1);
  }

  draw(): void {
    this.dimmer?.draw(this.darkness);
  }

  undim(): void {
    this.dimmer?.destroy();
    this.dimmer = undefined;
  }

  release(): void {
    this.undim();
    this.camera.useBounds ||= this.hadBounds;
  }

  private chooseRoom(heroes: readonly Actor[], waitsForAll: boolean): void {
    const { whereabouts } = this;
    const moved = whereabouts.update(heroes);
    if (moved.length === 0 && heroes.length === this.heroCount) return;
    const roomOf = (hero: Actor): Room | undefined => whereabouts.places.get(hero)!.room;
    const stayed = whereabouts.in(this.room);
    const entrant = waitsForAll ? undefined : moved.find(roomOf);
    const latestFirst = [...whereabouts.places.keys()].reverse();
    const keeper = stayed.find((hero) => hero === this.lead) ?? stayed[0];
    this.lead = entrant ?? keeper ?? latestFirst.find(roomOf) ?? latestFirst[0];
    this.room = roomOf(this.lead);
  }

  /** The pixels that must stay in view: all the players if they fit, or else the lead. */
  private chooseSubject(heroes: readonly Actor[], view: Size): Box {
    const { width, height } = this.stage.painter.tileSize;
    const all = grow(spanOf(heroes), width / 2, height / 2);
    const spare = Math.min((view.width - all.width) / width, (view.height - all.height) / height);
    this.framesAll = heroes.length > 1 && spare >= (this.framesAll ? 0 : REUNION);
    return this.framesAll ? all : spanOf([this.lead!]);
  }

  private startSlide(aim: Point, view: Size): void {
    const { centre = aim } = this;
    const [x, y] = [centre.x - aim.x, centre.y - aim.y];
    const isNear = Math.max(Math.abs(x) / view.width, Math.abs(y) / view.height) <= LONGEST_SLIDE;
    this.slide = isNear ? { x, y, elapsed: 0 } : undefined;
  }

  private moveTo(aim: Point, duration: number, delta: number): void {
    const { camera, slide } = this;
    const done = slide && (slide.elapsed += delta) < duration ? slide.elapsed / duration : 1;
    if (done === 1) this.slide = undefined;
    const left = 1 - done * done * (3 - 2 * done);
    this.centre = { x: aim.x + left * (slide?.x ?? 0), y: aim.y + left * (slide?.y ?? 0) };
    const unscrolled = middleOf(shownBy(camera, 0, 0));
    camera.setScroll(this.centre.x - unscrolled.x, this.centre.y - unscrolled.y);
  }
}
