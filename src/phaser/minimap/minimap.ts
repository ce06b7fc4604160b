import type * as Phaser from 'phaser';
import { parseFields } from '../../core/base/check';
import { partOf } from '../outfit';
import type { Session } from '../session';
import { rotationOf, unproject } from '../stage/camera';
import { DEPTH } from '../stage/depth';
import { PixelImage, pixelOf } from '../stage/pixel-image';
import { drawUnrounded } from '../stage/unrounded';
import { drawCells } from './cell-chart';
import { type Chart, COLOURS } from './chart';
import { MINIMAP_CHECKS, type MinimapOptions } from './options';

/** An image of what is discovered around the player. It follows each new stage, and keeps its place at any zoom or angle. */
export class Minimap extends PixelImage {
  private readonly chart: Chart;
  private drawn: unknown[] = [];

  /** @internal */
  constructor(
    private readonly session: Session,
    /** Change `x`, `y` or `scale` here to move it. */
    readonly options: MinimapOptions,
  ) {
    const { scene = session.scene, width = 64, height = 48 } = parseFields(options, 'minimap', MINIMAP_CHECKS);
    const chart =
      options.mode === 'rooms'
        ? new (partOf(session.outfit, 'roomMap').RoomChart)(session, options.icons)
        : { draw: drawCells };
    super(scene, { width, height });
    this.chart = chart;
    const { events } = scene.sys;
    this.setScrollFactor(0).setDepth(DEPTH.hud);
    this.isFor = (camera) => camera === this.camera;
    // It is already on whole screen pixels. Rounding it to world pixels would make it shake as the camera rotates.
    drawUnrounded(this, () => this.camera ?? scene.sys.cameras.main);
    const refresh = (): void => session.guard(() => this.refresh());
    events.on('prerender', refresh);
    session.minimaps.add(this);
    this.once('destroy', () => {
      events.off('prerender', refresh);
      session.minimaps.delete(this);
    });
  }

  /** Redraws it in the next frame. Call this after changing a room's `data.onMap`. */
  redraw(): this {
    this.drawn = [];
    return this;
  }

  /** One camera draws it: the main one or, if that ignores it, the first that does not. */
  private get camera(): Phaser.Cameras.Scene2D.Camera | undefined {
    const { main, cameras } = this.scene.sys.cameras;
    return [main, ...cameras].find(({ id, visible }) => visible && !(this.cameraFilter & id));
  }

  private refresh(): void {
    const { stage, heroes } = this.session;
    const { x = -8, y = 8, scale = 2 } = this.options;
    const { camera } = this;
    if (!camera) return;
    // A camera zooms and rotates even objects with a scroll factor of 0, so undo that.
    const pin = (at: number, size: number, screen: number): number => (at < 0 ? screen + at - size * scale : at);
    this.copyPosition(
      unproject(camera, { x: pin(x, this.width, camera.width), y: pin(y, this.height, camera.height) }),
    );
    this.setScale(scale / camera.zoomX, scale / camera.zoomY).setRotation(-rotationOf(camera));
    if (!stage || !this.visible) return;
    const players = heroes.map((hero) => stage.cellOf(hero));
    // `spawn` identifies the stage. Keeping the stage itself here would stop it from being garbage collected.
    const state = [stage.spawn, stage.sight.revision, this.chart.revision, JSON.stringify(players)];
    if (state.every((part, at) => part === this.drawn[at])) return;
    this.drawn = state;
    const { width, height } = this;
    const colours = { ...COLOURS, ...this.options.colours };
    const pixels = this.texture.pixels.fill(pixelOf(colours.background, 0.8));
    this.chart.draw({ width, height, pixels, colours }, stage, players);
    this.flush();
  }
}
