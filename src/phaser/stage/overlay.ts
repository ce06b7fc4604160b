import type * as Phaser from 'phaser';
import { type Box, clamp, grow, intersect, isSameBox } from '../../core/base/geometry';
import { viewOf } from './camera';
import { PixelImage } from './pixel-image';
import type { Stage } from './stage';
import { drawUnrounded } from './unrounded';
import { clipToLimit } from './window-box';

/** Cells that the view may travel before the overlay follows. */
const SLACK = 2;

/** An image over all that one camera shows of a stage: above its tiles and sprites, and below its fog. */
export class Overlay {
  readonly image: PixelImage;
  /** The cells that it covers. It is the same object until it moves. */
  box: Box = { x: 0, y: 0, width: 0, height: 0 };

  constructor(
    private readonly stage: Stage,
    private readonly camera: Phaser.Cameras.Scene2D.Camera,
    name: string,
  ) {
    this.image = new PixelImage(stage.scene, { width: 1, height: 1 }).setName(name);
    this.image.isFor = (each) => each === camera && stage.tiles.isShownBy(camera);
    drawUnrounded(this.image, () => camera);
  }

  /**
   * Moves the overlay to cover the camera's view, if necessary. Returns false if the view contains none of the level.
   */
  follow(): boolean {
    const { stage, box, image } = this;
    const { bounds } = stage.level;
    // The extra cell is for a camera that shakes.
    const needed = intersect(grow(clipToLimit(stage.toCells(viewOf(this.camera))), 1), bounds);
    image.visible = needed.width * needed.height > 0;
    if (!image.visible) return false;
    const fit = (side: 'width' | 'height'): number => {
      const spare = box[side] - needed[side];
      return spare >= 0 && spare <= 4 * SLACK ? box[side] : Math.min(bounds[side], needed[side] + 2 * SLACK);
    };
    const [width, height] = [fit('width'), fit('height')];
    if (width !== box.width || height !== box.height || !isSameBox(intersect(box, needed), needed)) {
      const x = clamp(needed.x - ((width - needed.width) >> 1), bounds.x, bounds.x + bounds.width - width);
      const y = clamp(needed.y - ((height - needed.height) >> 1), bounds.y, bounds.y + bounds.height - height);
      this.box = { x, y, width, height };
    }
    const depth = stage.layers.overhead.depth + 0.25;
    // The scene has been sorted for this frame already.
    if (image.depth !== depth) image.setDepth(depth).scene.sys.depthSort();
    return true;
  }

  /** The pixels to fill, with `detail` of them along each side of a cell. */
  pixelsAt(detail: number): Uint32Array {
    const { box, image } = this;
    const { x, y, width, height } = this.stage.toPixels(box);
    image.resize({ width: box.width * detail, height: box.height * detail });
    return image.setPosition(x, y).setDisplaySize(width, height).texture.pixels;
  }
}
