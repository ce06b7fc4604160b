import type { Box, Cell } from '../../core';
import { forEachCell, someCell } from '../../core/base/cells';
import { around, cellKey, contains, intersect } from '../../core/base/geometry';
import { footprintOf } from '../../core/model/entity';
import { visitFieldOfView } from '../../core/model/field-of-view';
import type { Actor } from '../physics/actor';
import type { EntitySprite } from './entity-sprites';
import { PixelImage, pixelOf } from './pixel-image';
import type { Stage } from './stage';

const COLOUR = 0x0c0a14;
/** How much of a remembered cell the fog hides. */
const REMEMBERED = 0.62;
/** The share of the radius over which sight dims towards that. */
const DUSK = 0.45;

/** What the player knows of a cell. */
export type Visibility = 'unseen' | 'remembered' | 'visible';

/** Fog of war: one pixel for each cell of the window, drawn over the stage. */
export class Fog {
  private image?: PixelImage;
  private drawnFor?: Box;
  private lit?: Box;
  private readonly visible = new Set<number>();
  /** Only what the fog hid is shown again, so that a game may hide things too. */
  private readonly hidden = new Set<Actor>();

  /** @internal */
  constructor(
    private readonly stage: Stage,
    readonly radius: number,
    private readonly remembered: readonly string[],
  ) {}

  /** Whether a cell is unseen, remembered or visible now. */
  visibilityAt(x: number, y: number): Visibility {
    if (this.visible.has(cellKey(x, y))) return 'visible';
    return this.stage.level.isDiscovered(x, y) ? 'remembered' : 'unseen';
  }

  /** @internal Whether the window has moved since the fog was drawn. */
  get isStale(): boolean {
    return this.drawnFor !== this.stage.window;
  }

  /** @internal Draws what is seen from a cell. Unless `everywhere`, only that and the last view can have changed. */
  draw(eye: Cell, everywhere: boolean): void {
    const { level, window } = this.stage;
    const lit = around(eye, this.radius + 1);
    const stale = everywhere || this.isStale ? [window] : [this.lit!, lit];
    const image = this.imageFor(window);
    const { pixels } = image.texture;
    const set = (x: number, y: number, alpha: number): void => {
      if (contains(window, x, y)) pixels[(y - window.y) * window.width + x - window.x] = pixelOf(COLOUR, alpha);
    };
    const light = (x: number, y: number, alpha: number): void => {
      set(x, y, alpha);
      // A wall's face is seen from below, and its top is drawn in the cell above.
      if (this.visibilityAt(x, y - 1) === 'unseen' && this.isTallFace(x, y)) set(x, y - 1, alpha);
    };
    this.visible.clear();
    for (const box of stale) forEachCell(intersect(box, window), (x, y) => set(x, y, 1));
    for (const box of stale)
      level.forEachDiscovered({ ...box, height: box.height + 1 }, (x, y) => light(x, y, REMEMBERED));
    visitFieldOfView(level, eye, this.radius + 0.5, (x, y) => {
      const dusk = Math.max(0, Math.hypot(x - eye.x, y - eye.y) / this.radius - 1 + DUSK);
      this.visible.add(cellKey(x, y));
      light(x, y, Math.min(REMEMBERED, dusk));
    });
    image.flush();
    this.lit = lit;
    this.drawnFor = window;
  }

  /** @internal Hides the stage's sprites, and these others, while they are out of sight. */
  hide(others: readonly Actor[]): void {
    const { stage, hidden } = this;
    this.image?.setDepth(stage.layers.overhead.depth + 0.5);
    const apply = (actor: Actor, isShown: boolean): void => {
      if (isShown) this.restore(actor);
      else if (actor.visible) hidden.add(Object.assign(actor, { visible: false }));
    };
    for (const actor of hidden) if (!actor.scene) hidden.delete(actor);
    for (const sprite of stage.cast.all) apply(sprite, this.shows(sprite));
    for (const actor of others) {
      const { x, y } = stage.cellOf(actor);
      if (!('entity' in actor)) apply(actor, this.visible.has(cellKey(x, y)));
    }
  }

  /** @internal */
  destroy(): void {
    this.image?.destroy();
    for (const actor of this.hidden) this.restore(actor);
  }

  private restore(actor: Actor): void {
    // A group's pool keeps its spare members inactive and hidden.
    if (this.hidden.delete(actor)) actor.visible = actor.active;
  }

  private shows({ entity }: EntitySprite): boolean {
    const isRemembered = this.remembered.includes(entity.kind);
    if (!isRemembered && !contains(this.lit!, entity.x, entity.y)) return false;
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

  private imageFor(window: Box): PixelImage {
    if (this.image?.width !== window.width || this.image.height !== window.height) {
      this.image?.destroy();
      this.image = new PixelImage(this.stage.scene, window).setName('dungeon-fog');
    }
    const { x, y, width, height } = this.stage.toPixels(window);
    return this.image.setPosition(x, y).setDisplaySize(width, height);
  }
}
