import * as Phaser from 'phaser';
import { type Box, type Cell, grow, union } from '../../core/base/geometry';
import type { Painter } from '../../themes';
import { shownBy } from './camera';
import { placeTile } from './compact-tile';
import { DEPTH } from './depth';
import { closeSeams } from './seams';
import { StageLayer } from './stage-layer';
import { TileCollision } from './tile-collision';
import { TileEditor } from './tile-editor';
import { TileWindow } from './tile-window';
import { watchLayers } from './watch-layers';
import { clipToLimit, windowFor } from './window-box';

type Camera = Phaser.Cameras.Scene2D.Camera;

/**
 * All of a stage's tiles: its layers, the windows that fill them, and the editor that copies the game's tile edits into
 * the level.
 */
export class Tiles {
  readonly layers: readonly StageLayer[];
  readonly main: TileWindow;
  private readonly collision: TileCollision;
  private readonly editor: TileEditor;
  /**
   * An extra window for each camera that looks outside the main window, and for each player outside it whom no camera
   * shows.
   */
  private readonly others = new Map<object, TileWindow>();
  /**
   * Boxes to repaint because of the game's own edits. Repainting waits for the next frame, so that a loop over tiles
   * sees them unchanged.
   */
  private readonly stale: Box[] = [];

  /** `expose` is called for a cell of a secret room whose wall tile the game has removed. */
  constructor(
    private readonly map: Phaser.Tilemaps.Tilemap,
    private readonly painter: Painter,
    slides: boolean,
    expose: (cell: Cell) => void,
  ) {
    // phaser-raycaster reads the walls' rows with no test for null, and a sliding window should stay one size.
    this.layers = painter.layers.map((name) => new StageLayer(map, name, slides || name === 'walls'));
    this.main = new TileWindow(this.layers, painter, true);
    this.collision = new TileCollision(painter.level, this.layers, this.main);
    this.editor = new TileEditor(painter, this.layers, this.main, expose);
    this.layers.forEach((layer, at) => {
      layer.object.cullCallback = (_: unknown, camera: Camera, found: Phaser.Tilemaps.Tile[], order: number) =>
        this.cull(layer, camera, found, order);
      closeSeams(layer.object.setDepth(DEPTH.min + at));
    });
    watchLayers(map, this.layers, {
      edited: () => this.commit(),
      tinted: (layer, fields) => {
        const tiles = this.windows.flatMap((window) => window.rowsOf(layer).flat());
        for (const tile of tiles) for (const field of tile?.look ? fields : []) delete tile!.look![field];
        if (fields.includes('tint')) this.editor.forgetTints(layer);
      },
    });
  }

  get windows(): TileWindow[] {
    return [this.main, ...this.others.values()];
  }

  windowOf(camera: Camera): TileWindow {
    return this.others.get(camera) ?? this.main;
  }

  isShownBy(camera: Camera): boolean {
    return this.layers.some(({ object, isLive }) => isLive && !(object.cameraFilter & camera.id));
  }

  /** Moves the main window, and returns the parts of it that must now be painted. */
  moveTo(box: Box): Box[] {
    const { map } = this;
    this.commit();
    const parts = this.main.moveTo(box);
    const { width, height } = box;
    const size = { width, height, widthInPixels: width * map.tileWidth, heightInPixels: height * map.tileHeight };
    Object.assign(map, size);
    for (const { data, object } of this.layers) {
      Object.assign(data, size, { x: box.x * map.tileWidth, y: box.y * map.tileHeight });
      object.setPosition(data.x, data.y).setSize(size.widthInPixels, size.heightInPixels);
    }
    return parts;
  }

  /** Paints a part of the main window that has no tiles yet. */
  paint(box: Box): void {
    this.main.paint(box);
    this.collision.update(box);
  }

  /**
   * Gives a window to each viewer whose view, in cells, is not inside the main window. Returns whether any window
   * changed.
   */
  cover(views: ReadonlyMap<object, Box>): boolean {
    const { others, painter } = this;
    let hasChanged = false;
    for (const viewer of others.keys()) if (!views.has(viewer)) hasChanged = others.delete(viewer);
    for (const [viewer, whole] of views) {
      const view = clipToLimit(whole);
      if (this.main.holds(grow(view, 1))) {
        hasChanged = others.delete(viewer) || hasChanged;
        continue;
      }
      const window = others.get(viewer) ?? new TileWindow(this.layers, painter, false);
      const box = windowFor(window.box, painter.level.bounds, view);
      if (box === window.box) continue;
      others.set(viewer, window);
      for (const part of window.moveTo(box)) window.paint(part);
      hasChanged = true;
    }
    return hasChanged;
  }

  /** Paints a box again in every window, after a change to the level. */
  repaint(box: Box): void {
    if (this.editor.isBusy) return void this.stale.push(box);
    this.commit();
    for (const window of this.windows) window.paint(box);
    this.painter.stamps?.onRepaint?.(box);
    this.collision.update(box);
  }

  updateCollision(box: Box): void {
    this.collision.update(box);
  }

  /** Copies the game's tile edits into the level. */
  commit(): void {
    if (this.map.tilesets.length !== this.painter.editSheets.length) this.followTilesets();
    this.editor.commit();
  }

  /** Copies the game's tile edits into the level, and repaints the tiles that they affect. */
  flush(): void {
    this.commit();
    if (this.stale.length === 0) return;
    const boxes = this.stale.splice(0);
    const all = boxes.reduce(union);
    const isDense = boxes.reduce((sum, { width, height }) => sum + width * height, 0) > all.width * all.height;
    for (const box of isDense ? [all] : boxes) this.repaint(box);
  }

  /** The game may add tilesets of its own, and edits that were waiting for one of them can then be drawn. */
  private followTilesets(): void {
    const { painter } = this;
    painter.editSheets = this.map.tilesets.map(({ name, firstgid, total }) => ({
      key: name,
      firstId: firstgid,
      count: total,
    }));
    for (const { box } of this.windows) this.stale.push(box);
  }

  /** Replaces Phaser's own culling, which ignores a camera's rotation and knows about only one window. */
  private cull(
    layer: StageLayer,
    camera: Camera,
    found: Phaser.Tilemaps.Tile[],
    order: number,
  ): Phaser.Tilemaps.Tile[] {
    const { object } = layer;
    const window = this.windowOf(camera);
    const { width, height } = window.box;
    const [dx, dy] = this.main.inWindow(window.box);
    const view = shownBy(camera, camera.scrollX * object.scrollFactorX, camera.scrollY * object.scrollFactorY);
    const [across, down] = [this.map.tileWidth * object.scaleX, this.map.tileHeight * object.scaleY];
    const bounds = {
      left: Math.floor((view.x - object.x) / across) - dx - object.cullPaddingX,
      right: Math.ceil((view.x + view.width - object.x) / across) - dx + object.cullPaddingX,
      top: Math.floor((view.y - object.y) / down) - dy - object.cullPaddingY,
      bottom: Math.ceil((view.y + view.height - object.y) / down) - dy + object.cullPaddingY,
    };
    const data = window.rowsOf(layer);
    const source = { data, width, height, tilemapLayer: object } as unknown as Phaser.Tilemaps.LayerData;
    // A tile is drawn by its place relative to the layer, which stands at the corner of the main window.
    if (!window.isMain) data.forEach((row, y) => row.forEach((tile, x) => tile && placeTile(tile, x + dx, y + dy)));
    found.length = 0;
    const whole = { left: 0, right: width, top: 0, bottom: height };
    return Phaser.Tilemaps.Components.RunCull(source, object.skipCull ? whole : bounds, order, found);
  }
}
