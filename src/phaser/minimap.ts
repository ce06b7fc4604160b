import type * as Phaser from 'phaser';
import type { Box, Cell, Entity } from '../core';
import { forEachCell } from '../core/base/cells';
import { type Check, checkThat, parseFields } from '../core/base/check';
import { clamp, contains, STEPS, wholeNumbersOf } from '../core/base/geometry';
import { barsWay, isHiddenDoor, isSpecialDoor, isSwitch, toPass } from '../core/model/door';
import { footprintOf, isDoor } from '../core/model/entity';
import { Code } from '../core/model/terrain';
import { wholeNumber } from './options';
import { rotationOf, unproject, withoutRounding } from './stage/camera';
import type { Session } from './session';
import { DEPTH } from './stage/depth';
import { PixelImage, pixelOf } from './stage/pixel-image';
import type { Stage } from './stage/stage';

/** Where a minimap is, and how it looks. */
export interface MinimapOptions {
  /** Pixels from the left of the screen, or when negative from its right. By default -8. */
  x?: number;
  /** Pixels from the top of the screen, or when negative from its bottom. By default 8. */
  y?: number;
  /** In cells, 64 by default. */
  width?: number;
  /** In cells, 48 by default. */
  height?: number;
  /** Screen pixels for each cell, 2 by default. */
  scale?: number;
  /** `0xrrggbb` for any terrain, or for `player`, `exit`, `lockedDoor`, `barredDoor`, `oneWayDoor`, `switch`, `border` or `background`. */
  colours?: Readonly<Record<string, number>>;
  /** The scene to put it in, such as a HUD scene. By default the plugin's. */
  scene?: Phaser.Scene;
}

const NUMBER = checkThat(Number.isFinite, 'a number');
const CHECKS: Record<keyof MinimapOptions, Check> = {
  x: NUMBER,
  y: NUMBER,
  width: wholeNumber(3, 512),
  height: wholeNumber(3, 512),
  scale: wholeNumber(1, 64),
  colours: checkThat((value) => !!value && Object.values(value).every(Number.isInteger), 'numbers by name'),
  scene: checkThat((value) => 'sys' in Object(value), 'a scene'),
};

const COLOURS = {
  background: 0x14101e,
  border: 0x8d89a8,
  player: 0xff4b4b,
  exit: 0xffdd40,
  lockedDoor: 0xf28c38,
  barredDoor: 0xa868d4,
  oneWayDoor: 0x2fb5a8,
  switch: 0xf06ad0,
  wall: 0x5b5878,
  floor: 0xb9b4c7,
  ground: 0x6f9a55,
  road: 0xcfb283,
  water: 0x4a7fd0,
  bridge: 0xa9794a,
  tree: 0x2f6140,
  rock: 0x7d7a85,
};

/** An image of what is discovered around the player. It follows each new stage, and keeps its place at any zoom or angle. */
export class Minimap extends PixelImage {
  private drawn: unknown[] = [];

  /** @internal */
  constructor(
    private readonly session: Session,
    /** Change `x`, `y` or `scale` here to move it. */
    readonly options: MinimapOptions,
  ) {
    const { scene = session.scene, width = 64, height = 48 } = parseFields(options, 'minimap', CHECKS);
    super(scene, { width, height });
    const { events } = scene.sys;
    this.setScrollFactor(0).setDepth(DEPTH.hud);
    this.isFor = (camera) => camera === this.camera;
    // It is on whole pixels of the screen already. Rounded in the world's, it would shake as the camera turns.
    const methods = this as unknown as Record<string, (...args: unknown[]) => void>;
    for (const name of ['renderCanvas', 'renderWebGL']) {
      const draw = methods[name];
      methods[name] = (...args) => withoutRounding(this.camera ?? scene.sys.cameras.main, () => draw.apply(this, args));
    }
    const refresh = (): void => session.guard(() => this.refresh());
    events.on('prerender', refresh);
    session.minimaps.add(this);
    this.once('destroy', () => {
      events.off('prerender', refresh);
      session.minimaps.delete(this);
    });
  }

  /** One camera draws it: the main one or, if that ignores it, the first that does not. */
  private get camera(): Phaser.Cameras.Scene2D.Camera | undefined {
    const { main, cameras } = this.scene.sys.cameras;
    return [main, ...cameras].find(({ id, visible }) => visible && !(this.cameraFilter & id));
  }

  private refresh(): void {
    const { stage, player } = this.session;
    const { x = -8, y = 8, scale = 2 } = this.options;
    const { camera } = this;
    if (!camera) return;
    // A camera zooms and turns even what does not scroll.
    const pin = (at: number, size: number, screen: number): number => (at < 0 ? screen + at - size * scale : at);
    this.copyPosition(
      unproject(camera, { x: pin(x, this.width, camera.width), y: pin(y, this.height, camera.height) }),
    );
    this.setScale(scale / camera.zoomX, scale / camera.zoomY).setRotation(-rotationOf(camera));
    // The spawn stands for its stage, which must not be kept alive here.
    const state = [stage?.spawn, stage?.sight.revision];
    if (!stage || !this.visible || state.every((part, at) => part === this.drawn[at])) return;
    this.drawn = state;
    this.draw(stage, player?.cell);
  }

  private draw({ level, painter: { secrets } }: Stage, player?: Cell): void {
    const { width, height } = this;
    const { pixels } = this.texture;
    const colours: Record<string, number> = { ...COLOURS, ...this.options.colours };
    const border = pixelOf(colours.border);
    const inks = level.grid.palette.terrains.map(({ name, walkable }) =>
      pixelOf(colours[name] ?? (walkable ? colours.floor : colours.wall)),
    );
    const edge = (axis: 'x' | 'y', size: number, length: number): number => {
      const first = level.bounds[axis];
      if (length <= size) return first + ((length - size) >> 1);
      return clamp((player ?? level.start)[axis] - (size >> 1), first, first + length - size);
    };
    const box: Box = {
      x: edge('x', width, level.bounds.width),
      y: edge('y', height, level.bounds.height),
      width,
      height,
    };
    const set = (x: number, y: number, ink: number): void => {
      if (contains(box, x, y)) pixels[(y - box.y) * width + x - box.x] = ink;
    };
    // What lies beyond the edge is marked on it, which points the way.
    const mark = (cell: Cell, colour: number): void => {
      const [x, y] = [clamp(cell.x, box.x, box.x + width - 1), clamp(cell.y, box.y, box.y + height - 1)];
      for (const step of [{ x: 0, y: 0 }, ...STEPS]) set(x + step.x, y + step.y, pixelOf(colour));
    };
    pixels.fill(pixelOf(colours.background, 0.8));
    const { grid } = level;
    const [left, top] = wholeNumbersOf(box);
    level.forEachDiscovered(box, (x, y) => (pixels[(y - top) * width + x - left] = inks[grid.codeAt(x, y)]));
    for (const { x, y } of secrets.within(box)) if (level.isDiscovered(x, y)) set(x, y, inks[Code.Wall]);
    for (const entity of level.entitiesIn(box)) {
      const name = colourNameOf(entity);
      if (!name || secrets.hidesEntity(entity)) continue;
      forEachCell(footprintOf(entity), (x, y) => level.isDiscovered(x, y) && set(x, y, pixelOf(colours[name])));
    }
    pixels.fill(border, 0, width).fill(border, -width);
    // The end of one row and the start of the next.
    for (let at = width; at < pixels.length; at += width) pixels[at - 1] = pixels[at] = border;
    for (const exit of level.exits)
      if (level.isDiscovered(exit.x, exit.y) && !secrets.hides(exit.x, exit.y)) mark(exit, colours.exit);
    if (player) mark(player, colours.player);
    this.flush();
  }
}

/** The doors that not everyone can simply walk through are marked, and so are the switches still to be pulled. */
function colourNameOf(entity: Entity): keyof typeof COLOURS | undefined {
  if (isSwitch(entity)) return entity.data.pulled ? undefined : 'switch';
  if (!isDoor(entity)) return undefined;
  if (isHiddenDoor(entity)) return 'wall';
  if (barsWay(entity)) return toPass(entity) === 'key' ? 'lockedDoor' : 'barredDoor';
  return isSpecialDoor(entity) ? 'oneWayDoor' : undefined;
}
