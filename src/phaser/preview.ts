import type * as Phaser from 'phaser';
import type { ThemeChoice } from '../themes';
import { layOutPreview, type Preview } from '../themes/preview';
import type { Session } from './session';
import { PixelImage } from './stage/pixel-image';
import type { Stage } from './stage/stage';
import { assetsOf, upload } from './stage/textures';

/** Pixels a cell on the sheet of labels, so that they stay sharp when the camera zooms in. */
const CELL = 32;

export function showPreview(session: Session, theme: ThemeChoice): Stage {
  const preview = layOutPreview(theme, assetsOf(session.scene.sys), session.outfit.themes);
  const stage = session.present(preview.level, { theme, fog: false }, {});
  annotate(stage, preview);
  return stage;
}

/** Writes a preview's labels over its stage, and lets the pointer drag the view. */
function annotate(stage: Stage, { labels, extras }: Preview): void {
  const { scene, level, map, layers } = stage;
  for (const { id, x, y } of extras) layers.decor.putTileAt(id, x, y);
  const image = new PixelImage(scene, { width: level.width * CELL, height: level.height * CELL });
  image.setDisplaySize(map.widthInPixels, map.heightInPixels).setDepth(layers.overhead.depth + 0.5);
  const pen = Object.assign(image.texture.context, { fillStyle: '#fff', lineWidth: 4, lineJoin: 'round' });
  for (const { x, y, text, kind } of labels) {
    const lines = text.split('\n');
    const size = kind === 'title' ? 24 : Math.min(16, CELL / lines.length);
    pen.font = `bold ${size}px sans-serif`;
    lines.forEach((line, at) => {
      for (const draw of ['strokeText', 'fillText'] as const)
        pen[draw](line, x * CELL + 2, y * CELL + (at + 0.9) * size);
    });
  }
  upload(image.texture);
  const { input, cameras } = scene;
  const drag = ({ isDown, position, prevPosition }: Phaser.Input.Pointer): void => {
    if (!isDown) return;
    cameras.main.scrollX += (prevPosition.x - position.x) / cameras.main.zoomX;
    cameras.main.scrollY += (prevPosition.y - position.y) / cameras.main.zoomY;
  };
  input.on('pointermove', drag);
  stage.onClose(() => {
    input.off('pointermove', drag);
    image.destroy();
  });
}
