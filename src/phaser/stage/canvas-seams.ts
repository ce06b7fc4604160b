import type * as Phaser from 'phaser';

type Camera = Phaser.Cameras.Scene2D.Camera & {
  matrix: Phaser.GameObjects.Components.TransformMatrix;
  matrixCombined?: Phaser.GameObjects.Components.TransformMatrix;
};
type Layer = Phaser.Tilemaps.TilemapLayer;
type Draw = (renderer: Phaser.Renderer.Canvas.CanvasRenderer, layer: Layer, camera: Camera, parent: unknown) => void;

/** Canvas blends the edge of a tile that falls between pixels, which shows as a grid. This draws on whole pixels. */
export function closeCanvasSeams(layer: Layer): void {
  const drawable = layer as Layer & { renderCanvas: Draw };
  const draw = drawable.renderCanvas;
  drawable.renderCanvas = (renderer, _, camera, parent) => {
    const { x, y } = layer;
    // Phaser 4 keeps the scroll in the camera's matrix, and Phaser 3 does not.
    const onScreen =
      camera.matrixCombined?.transformPoint(x, y) ??
      camera.matrix.transformPoint(x - camera.scrollX, y - camera.scrollY);
    layer.x += (Math.round(onScreen.x) - onScreen.x) / camera.zoomX;
    layer.y += (Math.round(onScreen.y) - onScreen.y) / camera.zoomY;
    const context = renderer.currentContext;
    context.save();
    context.imageSmoothingEnabled = false;
    draw(renderer, layer, camera, parent);
    context.restore();
    layer.setPosition(x, y);
  };
}
