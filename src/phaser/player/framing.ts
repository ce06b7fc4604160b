import { clamp } from '../../core/base/geometry';
import type { Actor, Point } from '../actor';
import { rotationOf, targetOf } from '../stage/camera';
import type { Stage } from '../stage/stage';
import { Follower } from './follower';

/** Tiles kept in view beyond the outermost players. */
const MARGIN = 3;
/** The time in which the camera covers about two thirds of the distance to its target. */
const EASE_MS = 150;
const MAX_ZOOM_OUT = 2;

/** Where a camera should look, and at what share of the game's own zoom. */
interface Frame extends Point {
  readonly share: number;
}

/** Keeps several heroes in view. The camera follows a point between them, so its own easing and dead zone still apply. */
export class Framing extends Follower {
  private maxZoomOut = MAX_ZOOM_OUT;
  private readonly point = { x: 0, y: 0 };
  /** The last frame that was wanted, while the camera follows `point`. */
  private last?: Frame;
  private share = 1;
  /** The zoom that the game set, and the zoom that was last applied here. */
  private zoom?: { own: Point; shown: Point };

  override get isInCharge(): boolean {
    return targetOf(this.camera) === this.point || super.isInCharge;
  }

  override aim(heroes: readonly Actor[], maxZoomOut = MAX_ZOOM_OUT, stage?: Stage): void {
    const { point, isInCharge } = this;
    const target = targetOf(this.camera);
    this.maxZoomOut = maxZoomOut;
    if (heroes.length === 0 || (heroes.length === 1 && target !== point)) {
      this.letGo();
      return super.aim(heroes);
    }
    this.setHeroes(heroes);
    if (target === point) return;
    const { x, y } = isInCharge ? target! : heroes[0];
    this.last = { ...Object.assign(point, { x, y }), share: 1 };
    if (isInCharge) return this.handOver(point);
    this.follow(point);
    if (stage) this.jump(stage);
  }

  override update(stage: Stage, delta: number): void {
    const { camera, point, last } = this;
    if (!last) return;
    if (targetOf(camera) !== point) return this.letGo();
    const living = this.heroes.filter((hero) => hero.scene);
    const active = living.filter((hero) => hero.active);
    if (living.length === 0) return this.zoomTo(1, delta);
    const frame = (this.last = this.frameFor(active.length > 0 ? active : living, stage));
    // Walking is followed exactly. A sudden jump, such as when a player joins or is deactivated, is eased.
    const isLeap = Math.hypot(frame.x - last.x, frame.y - last.y) > (stage.map.tileWidth * Math.max(delta, 16)) / 32;
    const from = isLeap ? frame : last;
    const lag = { x: point.x - from.x, y: point.y - from.y };
    const isFar = Math.abs(lag.x) > camera.displayWidth || Math.abs(lag.y) > camera.displayHeight;
    const left = isFar || Math.hypot(lag.x, lag.y) < 0.25 ? 0 : Math.exp(-delta / EASE_MS);
    Object.assign(point, { x: frame.x + lag.x * left, y: frame.y + lag.y * left });
    this.zoomTo(frame.share, delta);
    if (living.length > 1 || left > 0 || this.share < 1) return;
    this.handOver(living[0]);
    this.letGo();
  }

  /** If the players are too far apart for the widest view, the first player stays in view. */
  private frameFor(heroes: readonly Actor[], { map }: Stage): Frame {
    const { camera } = this;
    const [first] = heroes;
    const [cos, sin] = [Math.cos(rotationOf(camera)), Math.sin(rotationOf(camera))];
    const onScreen = heroes.map(({ x, y }) => ({
      x: (x - first.x) * cos - (y - first.y) * sin,
      y: (x - first.x) * sin + (y - first.y) * cos,
    }));
    const zoom = this.ownZoom();
    const along = (axis: 'x' | 'y', view: number, tile: number): { middle: number; share: number } => {
      const places = onScreen.map((place) => place[axis]);
      const [least, most] = [Math.min(...places), Math.max(...places)];
      const margin = Math.min(MARGIN * tile, view / 4);
      const reach = (view * this.maxZoomOut) / 2 - margin;
      return { middle: clamp((least + most) / 2, -reach, reach), share: view / (most - least + 2 * margin) };
    };
    const across = along('x', camera.width / zoom.x, map.tileWidth);
    const down = along('y', camera.height / zoom.y, map.tileHeight);
    return {
      x: first.x + across.middle * cos + down.middle * sin,
      y: first.y + down.middle * cos - across.middle * sin,
      share: clamp(Math.min(across.share, down.share), 1 / this.maxZoomOut, 1),
    };
  }

  /** If the camera's zoom is not what was last applied here, the game has set a new one. */
  private ownZoom(): Point {
    const { zoomX: x, zoomY: y } = this.camera;
    return this.zoom?.shown.x === x && this.zoom.shown.y === y ? this.zoom.own : { x, y };
  }

  private zoomTo(share: number, delta: number): void {
    const own = this.ownZoom();
    const lack = (this.share - share) * Math.exp(-delta / EASE_MS);
    this.share = Math.abs(lack) < 1e-3 ? share : share + lack;
    this.zoom = { own, shown: { x: own.x * this.share, y: own.y * this.share } };
    this.camera.setZoom(this.zoom.shown.x, this.zoom.shown.y);
  }

  private letGo(): void {
    if (this.share < 1) this.zoomTo(1, Infinity);
    this.last = this.zoom = undefined;
  }

  /** Like `follow`, but without making the camera jump. */
  private handOver(target: Point): void {
    const { camera } = this;
    const { scrollX, scrollY } = camera;
    const [offset, middle] = [camera.followOffset.clone(), camera.midPoint.clone()];
    this.follow(target);
    camera.setScroll(scrollX, scrollY).setFollowOffset(offset.x, offset.y).midPoint.copy(middle);
  }
}
