import type { Box, Cell } from '../../core';
import { someCell } from '../../core/base/cells';
import { around, cellKey, contains, intersect, wholeNumbersOf } from '../../core/base/geometry';
import { footprintOf } from '../../core/model/entity';
import { visitFieldOfView } from '../../core/model/field-of-view';
import type { Actor } from '../actor';
import type { FogOptions } from '../options';
import type { EntitySprite } from './entity-sprites';
import { PixelImage, pixelOf } from './pixel-image';
import type { Stage } from './stage';
import type { TileWindow } from './tile-window';

const RADIUS = 10;
const COLOUR = 0x0c0a14;
/** The opacity of the fog over a remembered cell. */
const REMEMBERED = 0.62;
/** The outer share of the radius, over which the fog thickens to that opacity. */
const DUSK = 0.45;

/** What the players know of a cell. */
export type Visibility = 'unseen' | 'remembered' | 'visible';

/** The fog over one window. */
interface Sheet {
  readonly image: PixelImage;
  drawnFor?: Box;
}

/** Fog of war: one pixel for each cell of each window, drawn over the stage. */
export class Fog {
  /** How far a player sees, in cells. */
  readonly radius: number;
  private readonly remembered: readonly string[];
  private readonly sheets = new Map<TileWindow, Sheet>();
  private lit: readonly Box[] = [];
  /** The cells in sight, each with how much the fog dims it for the nearest player. */
  private readonly visible = new Map<number, Cell & { alpha: number }>();
  /** Only objects that the fog hid are shown again, so that a game can hide objects too. */
  private readonly hidden = new Set<Actor>();

  /** @internal */
  constructor(
    private readonly stage: Stage,
    options: true | FogOptions,
  ) {
    const { radius = RADIUS, remember = [] } = options === true ? {} : options;
    this.radius = radius;
    this.remembered = remember;
    // The image is created at once, for a game that loops over the scene's children.
    const { image } = this.sheetOf(stage.tiles.main);
    image.texture.pixels.fill(pixelOf(COLOUR));
    image.flush();
  }

  /** Whether a cell is unseen, remembered or visible now. */
  visibilityAt(x: number, y: number): Visibility {
    if (this.visible.has(cellKey(x, y))) return 'visible';
    return this.stage.level.isDiscovered(x, y) ? 'remembered' : 'unseen';
  }

  /** @internal Whether a window has moved since the fog was drawn. */
  get isStale(): boolean {
    const { windows } = this.stage.tiles;
    return (
      windows.length !== this.sheets.size || windows.some((window) => this.sheets.get(window)?.drawnFor !== window.box)
    );
  }

  /**
   * @internal Draws the field of view from some cells. Unless `everywhere` is true, it redraws only around the new and
   * the previous views.
   */
  draw(looks: readonly { eye: Cell }[], everywhere: boolean): void {
    const eyes = looks.map(({ eye }) => eye);
    const { windows } = this.stage.tiles;
    const lit = eyes.map((eye) => around(eye, this.radius + 1));
    this.look(eyes);
    for (const [window, { image }] of this.sheets)
      if (!windows.includes(window) && this.sheets.delete(window)) image.destroy();
    for (const window of windows) {
      const sheet = this.sheetOf(window);
      this.drawSheet(
        sheet.image,
        window.box,
        everywhere || sheet.drawnFor !== window.box ? [window.box] : [...this.lit, ...lit],
      );
      sheet.drawnFor = window.box;
    }
    this.lit = lit;
  }

  /** @internal Whether it is the fog that has made something invisible. */
  hides(actor: Actor): boolean {
    return this.hidden.has(actor);
  }

  /** @internal Hides the stage's sprites, and these others, while they are out of sight. */
  hide(others: readonly Actor[]): void {
    const { stage, hidden } = this;
    for (const { image } of this.sheets.values()) image.setDepth(stage.layers.overhead.depth + 0.5);
    const apply = (actor: Actor, isShown: boolean): void => {
      if (isShown) this.restore(actor);
      else if (actor.visible) hidden.add(Object.assign(actor, { visible: false }));
    };
    for (const actor of hidden) if (!actor.scene) hidden.delete(actor);
    for (const sprite of stage.entitySprites.all) apply(sprite, this.shows(sprite));
    for (const actor of others) {
      const { x, y } = stage.cellOf(actor);
      if (!('entity' in actor)) apply(actor, this.visible.has(cellKey(x, y)));
    }
  }

  /** @internal */
  destroy(): void {
    for (const { image } of this.sheets.values()) image.destroy();
    for (const actor of this.hidden) this.restore(actor);
  }

  private look(eyes: readonly Cell[]): void {
    const { visible, radius } = this;
    visible.clear();
    for (const eye of eyes) {
      visitFieldOfView(this.stage.level, eye, radius + 0.5, (x, y) => {
        const dusk = Math.max(0, Math.sqrt((x - eye.x) ** 2 + (y - eye.y) ** 2) / radius - 1 + DUSK);
        const key = cellKey(x, y);
        visible.set(key, { x, y, alpha: Math.min(dusk, visible.get(key)?.alpha ?? REMEMBERED) });
      });
    }
  }

  private drawSheet(image: PixelImage, window: Box, stale: readonly Box[]): void {
    const { level } = this.stage;
    const { pixels } = image.texture;
    const [left, top, width, height] = wholeNumbersOf(window);
    const set = (x: number, y: number, alpha: number): void => {
      if (x >= left && y >= top && x < left + width && y < top + height)
        pixels[(y - top) * width + x - left] = pixelOf(COLOUR, alpha);
    };
    const light = (x: number, y: number, alpha: number): void => {
      set(x, y, alpha);
      // A wall's face is seen from below, and its top is drawn in the cell above.
      const isUnseenAbove = !level.isDiscovered(x, y - 1) && !this.visible.has(cellKey(x, y - 1));
      if (isUnseenAbove && this.isTallFace(x, y)) set(x, y - 1, alpha);
    };
    for (const box of stale) {
      const [x, y, across, down] = wholeNumbersOf(intersect(box, window));
      for (let row = 0, at = (y - top) * width + x - left; across > 0 && row < down; row++, at += width)
        pixels.fill(pixelOf(COLOUR), at, at + across);
    }
    // Cells are visited from the top down, so the pixel above usually shows already that there is no wall top to
    // reveal.
    const remember = (x: number, y: number): void => {
      const isClearAbove = y > top && pixels[(y - top - 1) * width + x - left] !== pixelOf(COLOUR) >>> 0;
      (isClearAbove ? set : light)(x, y, REMEMBERED);
    };
    for (const box of stale) level.forEachDiscovered({ ...box, height: box.height + 1 }, remember);
    for (const { x, y, alpha } of this.visible.values()) light(x, y, alpha);
    // A tall stamp is revealed whole. Walls are left to `light`, since their stamps would reveal the room behind.
    const uncover = (x: number, y: number, foot: Cell): void => {
      if (level.isDiscovered(x, y) || !level.isDiscovered(foot.x, foot.y) || level.terrainAt(foot.x, foot.y) === 'wall')
        return;
      set(x, y, this.visible.get(cellKey(foot.x, foot.y))?.alpha ?? REMEMBERED);
    };
    for (const box of stale) this.stage.painter.stamps?.forEachCovered(box, uncover);
    image.flush();
  }

  private restore(actor: Actor): void {
    // A group's pool keeps its spare members inactive and hidden.
    if (this.hidden.delete(actor)) actor.visible = actor.active;
  }

  private shows({ entity }: EntitySprite): boolean {
    const isRemembered = this.remembered.includes(entity.kind);
    if (!isRemembered && !this.lit.some((box) => contains(box, entity.x, entity.y))) return false;
    return someCell(footprintOf(entity), (x, y) =>
      isRemembered ? this.stage.level.isDiscovered(x, y) : this.visible.has(cellKey(x, y)),
    );
  }

  private isTallFace(x: number, y: number): boolean {
    const { level } = this.stage;
    return level.terrainAt(x, y) === 'wall' && level.terrainAt(x, y - 1) === 'wall' && this.isNearOpening(x, y + 1);
  }

  /** The corners of a room count too, or its top wall would end in notches. */
  private isNearOpening(x: number, y: number): boolean {
    const { level } = this.stage;
    return [x, x - 1, x + 1].some((column) => !level.isOpaque(column, y) && level.isDiscovered(column, y));
  }

  /** A window's sheet, fitted to it. Each is drawn only by the cameras that draw that window. */
  private sheetOf(window: TileWindow): Sheet {
    const { scene, tiles, layers } = this.stage;
    let sheet = this.sheets.get(window);
    if (!sheet) {
      const image = new PixelImage(scene, window.box).setName('dungeon-fog').setDepth(layers.overhead.depth + 0.5);
      image.isFor = (camera) => tiles.windowOf(camera) === window && tiles.isShownBy(camera);
      this.sheets.set(window, (sheet = { image }));
    }
    const { x, y, width, height } = this.stage.toPixels(window.box);
    sheet.image.resize(window.box).setPosition(x, y).setDisplaySize(width, height);
    return sheet;
  }
}
