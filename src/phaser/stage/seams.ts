import * as Phaser from 'phaser';
import { rotationOf, withoutRounding } from './camera';

/*
 * A tile whose edge falls between two pixels is blended there with the background, or with its neighbour on the sheet, and
 * that shows as a grid. So each edge goes to the nearest whole pixel, the same one for the tiles on both sides of it. Phaser
 * 4's WebGL renderer needs no such help.
 */

type Matrix = Phaser.GameObjects.Components.TransformMatrix;
type Camera = Phaser.Cameras.Scene2D.Camera & { matrix: Matrix; matrixCombined?: Matrix };
type Layer = Phaser.Tilemaps.TilemapLayer;
type Placed = Pick<Layer, 'x' | 'y' | 'scrollFactorX' | 'scrollFactorY'>;
type Draw<Renderer> = (renderer: Renderer, layer: Layer, camera: Camera, parent?: unknown) => void;

/**
 * Phaser 3's render pipeline. After the game object come the four corners, and then the first and last corner on the
 * texture.
 */
interface Pipeline {
  batchQuad(owner: unknown, ...values: number[]): unknown;
}

/** Phaser 4's render node. It leaves a tile's four corners in `quad`. */
interface Transformer {
  readonly quad: number[];
  run(context: { camera: Camera }, ...rest: unknown[]): void;
}

interface RenderNodes {
  defaultRenderNodes?: { Transformer?: Transformer };
  customRenderNodes: { Transformer?: Transformer };
}

interface Drawn {
  pipeline: Pipeline;
  renderCanvas: Draw<Phaser.Renderer.Canvas.CanvasRenderer>;
  renderWebGL: Draw<unknown>;
}

export function closeSeams(layer: Layer): void {
  const methods = layer as unknown as Drawn;
  const { renderCanvas, renderWebGL } = methods;
  const isPlain = (parent: unknown): boolean => !parent && !layer.rotation && layer.scaleX === 1 && layer.scaleY === 1;
  methods.renderCanvas = (renderer, _, camera, parent) =>
    isPlain(parent)
      ? drawOnCanvas(renderer.currentContext, layer, camera)
      : renderCanvas(renderer, layer, camera, parent);
  if (!Phaser.VERSION.startsWith('3')) return;
  methods.renderWebGL = (renderer, _, camera, parent) => {
    const { pipeline } = methods;
    const { batchQuad } = pipeline;
    const isTurned = rotationOf(camera) !== 0;
    if (!isPlain(parent) || (camera.renderRoundPixels && !isTurned))
      return renderWebGL(renderer, layer, camera, parent);
    const mend = isTurned ? insetter(layer, camera) : snapper(layer, camera);
    pipeline.batchQuad = (owner, ...values) => {
      if (owner === layer) mend(values);
      return batchQuad.call(pipeline, owner, ...values);
    };
    withoutRounding(camera, () => renderWebGL(renderer, layer, camera, parent));
    pipeline.batchQuad = batchQuad;
  };
}

/** Phaser 4's WebGL renderer does need help beside stamps, whose edges lie on whole pixels. */
export function snapToMeetStamps(layer: Layer): void {
  const { defaultRenderNodes, customRenderNodes } = layer as unknown as RenderNodes;
  const stock = defaultRenderNodes?.Transformer;
  if (!stock) return;
  let snap: ReturnType<typeof snapper> | undefined;
  // A layer is culled once for each camera that draws it.
  const { cullCallback } = layer;
  layer.cullCallback = (...given: unknown[]): unknown => {
    snap = undefined;
    return cullCallback(...given);
  };
  const own = (customRenderNodes.Transformer = Object.create(stock) as Transformer);
  own.run = (context, ...rest) => {
    stock.run.call(own, context, ...rest);
    const { camera } = context;
    if (rotationOf(camera) || layer.rotation || layer.scaleX !== 1 || layer.scaleY !== 1) return;
    (snap ??= snapper(layer, camera))(own.quad);
  };
}

/** From the layer's pixels to the screen's. Phaser 4 keeps the scroll in the camera's matrix, and Phaser 3 does not. */
export function transformOf(
  { x, y, scrollFactorX, scrollFactorY }: Placed,
  viewer: Phaser.Cameras.Scene2D.Camera,
): DOMMatrix {
  const camera = viewer as Camera;
  const { a, b, c, d, e, f } = camera.matrixCombined ?? camera.matrix;
  const scrolled = camera.matrixCombined ? 1 : 0;
  return new DOMMatrix([a, b, c, d, e, f]).translateSelf(
    x + camera.scrollX * (scrolled - scrollFactorX),
    y + camera.scrollY * (scrolled - scrollFactorY),
  );
}

function drawOnCanvas(pen: CanvasRenderingContext2D, layer: Layer, camera: Camera): void {
  const transform = transformOf(layer, camera);
  const isTurned = rotationOf(camera) !== 0;
  // A rotated edge cannot lie on whole pixels, so each tile overlaps its neighbours instead.
  const lap = isTurned ? 0.6 / camera.zoomX : 0;
  const inset = isTurned ? insetFor(camera) : 0;
  const { a, d, e, f } = transform;
  const across = (x: number): number => (isTurned ? x : Math.round(e + a * x));
  const down = (y: number): number => (isTurned ? y : Math.round(f + d * y));
  pen.save();
  pen.setTransform(isTurned ? transform : undefined);
  pen.imageSmoothingEnabled = false;
  for (const tile of layer.cull(camera)) {
    const tileset = layer.gidMap[tile.index];
    const from = tileset?.getTileTextureCoordinates(tile.index) as Phaser.Types.Math.Vector2Like | null;
    if (!from) continue;
    const { tileWidth, tileHeight, image } = tileset;
    const { pixelX, pixelY, rotation, flipX, flipY } = tile;
    let [x, y] = [across(pixelX) - lap, down(pixelY) - lap];
    let [width, height] = [across(pixelX + tileWidth) + lap - x, down(pixelY + tileHeight) + lap - y];
    const isMoved = rotation !== 0 || flipX || flipY;
    if (isMoved) {
      pen.save();
      pen.translate(x + width / 2, y + height / 2);
      pen.rotate(rotation);
      pen.scale(flipX ? -1 : 1, flipY ? -1 : 1);
      if (tileWidth === tileHeight && Math.abs(Math.sin(rotation)) > Math.SQRT1_2) [width, height] = [height, width];
      [x, y] = [-width / 2, -height / 2];
    }
    pen.globalAlpha = camera.alpha * layer.alpha * tile.alpha;
    const source = image!.getSourceImage() as HTMLImageElement;
    pen.drawImage(
      source,
      from.x + inset,
      from.y + inset,
      tileWidth - 2 * inset,
      tileHeight - 2 * inset,
      x,
      y,
      width,
      height,
    );
    if (isMoved) pen.restore();
  }
  pen.restore();
}

/**
 * Snaps a quad's corners that lie on the tile grid to whole pixels. They carry 32-bit rounding errors, so it snaps to
 * the nearest grid line first.
 */
function snapper(layer: Layer, camera: Camera): (values: number[]) => void {
  const { a, d, e, f } = transformOf(layer, camera);
  const snap = (at: number, first: number, spacing: number): number => {
    const line = first + Math.round((at - first) / spacing) * spacing;
    return Math.abs(at - line) < Math.abs(spacing) / 32 ? Math.round(line) : at;
  };
  const { tileWidth, tileHeight } = layer.layer;
  return (values) => {
    for (let at = 0; at < 8; at += 2) {
      values[at] = snap(values[at], e, a * tileWidth);
      values[at + 1] = snap(values[at + 1], f, d * tileHeight);
    }
  };
}

/**
 * How many pixels of the tileset to trim around a rotated tile, so that its edge does not sample the neighbouring tile.
 */
function insetFor(camera: Camera): number {
  return Math.min(1, 0.75 / camera.zoomX);
}

function insetter({ tilemap }: Layer, camera: Camera): (values: number[]) => void {
  const share = insetFor(camera) / tilemap.tileWidth;
  return (values) => {
    for (const at of [8, 9]) {
      const inset = (values[at + 2] - values[at]) * share;
      values[at] += inset;
      values[at + 2] -= inset;
    }
  };
}
