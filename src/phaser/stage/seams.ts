import * as Phaser from 'phaser';

type Matrix = Phaser.GameObjects.Components.TransformMatrix;
type Camera = Phaser.Cameras.Scene2D.Camera & { matrix: Matrix; matrixCombined?: Matrix };
type Layer = Phaser.Tilemaps.TilemapLayer;
type Draw = (
  renderer: { currentContext?: CanvasRenderingContext2D },
  layer: Layer,
  camera: Camera,
  parent: unknown,
) => void;

/**
 * A tile whose edge falls between pixels is blended with the background or with its neighbour on the sheet, which shows
 * as a grid. This draws the layer on whole pixels. Phaser 4's WebGL renderer needs no such help.
 */
export function closeSeams(layer: Layer): void {
  const methods = layer as unknown as Record<string, Draw>;
  for (const name of Phaser.VERSION.startsWith('3') ? ['renderCanvas', 'renderWebGL'] : ['renderCanvas']) {
    const draw = methods[name];
    methods[name] = (renderer, _, camera, parent) => {
      const { x, y } = layer;
      // Phaser 4 keeps the scroll in the camera's matrix, and Phaser 3 does not.
      const onScreen =
        camera.matrixCombined?.transformPoint(x, y) ??
        camera.matrix.transformPoint(x - camera.scrollX, y - camera.scrollY);
      layer.x += (Math.round(onScreen.x) - onScreen.x) / camera.zoomX;
      layer.y += (Math.round(onScreen.y) - onScreen.y) / camera.zoomY;
      const context = renderer.currentContext;
      context?.save();
      if (context) context.imageSmoothingEnabled = false;
      draw(renderer, layer, camera, parent);
      context?.restore();
      layer.setPosition(x, y);
    };
  }
}
