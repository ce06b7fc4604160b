import * as Phaser from 'phaser';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../themes';
import type { PlacedStamp, StampLook } from '../../themes/stamps/stamp';
import { NO_TINT } from '../../themes/stamps/stamp-look';
import { rotationOf, shownBy, withoutRounding } from './camera';
import type { TileHome } from './compact-tile';
import { transformOf } from './seams';
import { createCanvas, frameOn, sharpen, textureOf } from './textures';

type Camera = Phaser.Cameras.Scene2D.Camera;
type Layer = Phaser.Tilemaps.TilemapLayer;
type Method = 'renderWebGL' | 'renderCanvas';
/** Phaser 4's WebGL renderer passes a drawing context that holds the camera. */
type Target = Camera | { camera: Camera };
type Drawn = Record<Method, (renderer: unknown, image: unknown, target: Target) => void>;

const RADIANS = Math.PI / 180;

/** Draws stamps one after another with a single image, which is on no display list. */
export class StampPress {
  private readonly image: Phaser.GameObjects.Image;
  private readonly frames = new WeakMap<StampLook, Phaser.Textures.Frame[]>();

  constructor(private readonly scene: Phaser.Scene) {
    this.image = new Phaser.GameObjects.Image(scene, 0, 0, '__DEFAULT');
  }

  destroy(): void {
    this.image.destroy();
  }

  draw(stamps: readonly PlacedStamp[], layer: Layer, method: Method, renderer: unknown, target: Target): void {
    const { image } = this;
    const camera = 'camera' in target ? target.camera : target;
    const view = shownBy(camera, camera.scrollX, camera.scrollY);
    const { a, d, e, f } = transformOf({ x: 0, y: 0, scrollFactorX: 1, scrollFactorY: 1 }, camera);
    // Edges are snapped to whole screen pixels, like those of tiles. Under a rotated camera they overlap instead.
    const lap = rotationOf(camera) ? 0.3 / camera.zoomX : 0;
    const across = (x: number, side: number): number => (lap ? x + side * lap : (Math.round(e + a * x) - e) / a);
    const down = (y: number, side: number): number => (lap ? y + side * lap : (Math.round(f + d * y) - f) / d);
    const listed = camera.renderList.length;
    // A layer that is lit by Phaser's lights has one of these.
    const { pipeline, lighting } = layer as { pipeline?: unknown; lighting?: unknown };
    Object.assign(image, { pipeline, lighting });
    const [right, lowest] = [view.x + view.width, view.y + view.height];
    withoutRounding(camera, () => {
      let worn: StampLook | undefined;
      for (let at = 0; at < stamps.length; at++) {
        const { x, y, look } = stamps[at];
        const { width, height, angle } = look;
        if (!angle && (x > right || y > lowest || x + width < view.x || y + height < view.y)) continue;
        if (look !== worn) this.wear((worn = look), layer, method);
        const left = across(x, -1);
        const bottom = down(y + height, 1);
        const wide = across(x + width, 1) - left;
        const high = bottom - down(y, -1);
        const cos = angle ? Math.cos(angle * RADIANS) : 1;
        const sin = angle ? Math.sin(angle * RADIANS) : 0;
        const isTurned = (look.flips & FLIP_DIAGONAL) !== 0;
        image.x = left + (wide * cos + high * sin) / 2;
        image.y = bottom + (wide * sin - high * cos) / 2;
        image.scaleX = (isTurned ? high : wide) / image.width;
        image.scaleY = (isTurned ? wide : high) / image.height;
        (image as unknown as Drawn)[method](renderer, image, target);
      }
    });
    camera.renderList.length = listed;
  }

  private wear(look: StampLook, layer: Layer, method: Method): void {
    const { image } = this;
    const { flips, angle } = look;
    const frames = this.frames.get(look) ?? this.framesOf(look, method === 'renderCanvas');
    const frame =
      frames[frames.length > 1 ? Math.floor((this.scene.time.now * look.frameRate) / 1000) % frames.length : 0];
    image.frame = frame;
    image.texture = frame.texture;
    if (image.width !== frame.width || image.height !== frame.height)
      image.setSize(frame.width, frame.height).setOrigin();
    // Phaser has no diagonal flip, so it is done with a rotation.
    const isTurned = (flips & FLIP_DIAGONAL) !== 0;
    const rotation = (isTurned ? angle + 90 : angle) * RADIANS;
    if (image.rotation !== rotation) image.rotation = rotation;
    image.flipX = (flips & (isTurned ? FLIP_Y : FLIP_X)) !== 0;
    image.flipY = isTurned ? (flips & FLIP_X) === 0 : (flips & FLIP_Y) !== 0;
    image.alpha = look.opacity * layer.alpha;
    image.tint = look.tint === NO_TINT ? (layer.layer as TileHome).look.tint : look.tint;
  }

  private framesOf(look: StampLook, isCanvas: boolean): Phaser.Textures.Frame[] {
    const frames = look.frames.map(({ box, sheet = look.sheet }) => {
      const plain = textureOf(this.scene.sys.textures, sheet);
      sharpen(plain, sheet);
      const texture = isCanvas && look.tint !== NO_TINT ? tinted(plain, look.tint) : plain;
      return frameOn(texture, { name: `dungeon:${Object.values(box)}`, box });
    });
    this.frames.set(look, frames);
    return frames;
  }
}

/** Represents a group of stamps in the display list. It is visible to the same cameras as its layer. */
export class StampImage extends Phaser.GameObjects.Image {
  constructor(
    scene: Phaser.Scene,
    private readonly press: StampPress,
    private readonly layer: Layer,
    private readonly stampsFor: (camera: Camera) => readonly PlacedStamp[] | undefined,
  ) {
    super(scene, 0, 0, '__DEFAULT');
    scene.sys.displayList.add(this.setName('dungeon-stamps'));
  }

  override willRender(camera: Camera): boolean {
    return this.layer.scene !== undefined && this.layer.willRender(camera);
  }

  // Phaser 4 calls these with no `this`.
  renderWebGL(renderer: unknown, image: StampImage, target: Target): void {
    image.draw('renderWebGL', renderer, target);
  }

  renderCanvas(renderer: unknown, image: StampImage, target: Target): void {
    image.draw('renderCanvas', renderer, target);
  }

  private draw(method: Method, renderer: unknown, target: Target): void {
    const stamps = this.stampsFor('camera' in target ? target.camera : target);
    if (stamps) this.press.draw(stamps, this.layer, method, renderer, target);
  }
}

/** The Canvas renderer cannot tint, so it draws from a tinted copy, which lasts as long as the texture. */
function tinted(texture: Phaser.Textures.Texture, tint: number): Phaser.Textures.Texture {
  const { manager, source } = texture;
  const key = `${texture.key} tinted ${tint.toString(16)}`;
  if (manager.exists(key)) return manager.get(key);
  const { width, height, image } = source[0];
  const copy = createCanvas(manager, key, width, height);
  copy.context.drawImage(image as HTMLImageElement, 0, 0);
  const pixels = copy.context.getImageData(0, 0, width, height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] *= ((tint >> (16 - 8 * (at % 4))) & 255) / 255;
  copy.context.putImageData(pixels, 0, 0);
  manager.once(Phaser.Textures.Events.REMOVE_KEY + texture.key, () => manager.exists(key) && manager.remove(key));
  return copy;
}
