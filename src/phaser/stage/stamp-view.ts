import type * as Phaser from 'phaser';
import { type Box, grow, intersect, isSameBox, overlaps } from '../../core/base/geometry';
import type { PlacedStamp, StampLayer } from '../../themes/stamps/stamp';
import type { Stamps } from '../../themes/stamps/stamps';
import type { Tileset } from '../../themes/tilesets';
import { viewOf } from './camera';
import type { Host } from './factories';
import { snapToMeetStamps } from './seams';
import type { Stage } from './stage';
import { StampImage, StampPress } from './stamp-image';
import { clipToLimit } from './window-box';

type Camera = Phaser.Cameras.Scene2D.Camera;

/** A layer's name or, for depth-sorted stamps, the y of their base. */
type Group = Exclude<StampLayer, 'sorted'> | number;

/** The stamps around one camera. */
interface Region {
  readonly box: Box;
  readonly groups: Map<Group, PlacedStamp[]>;
}

/** Cells that a camera may travel before its stamps are gathered again. */
const SLACK = 6;
/** Smaller than any difference between the depths of two sprites. */
const HAIR = 1e-12;

/** Shows a stage's stamps. Only those near a camera exist, and each layer or row of them is one game object. */
export class StampView {
  private readonly regions = new Map<Camera, Region>();
  private readonly images = new Map<Group, StampImage>();
  private readonly press: StampPress;

  constructor(
    private readonly stage: Stage,
    private readonly stamps: Stamps,
    host: Host,
  ) {
    const { events } = stage.scene.sys;
    const update = (): void => host.guard(() => stage.isOpen && this.update());
    this.press = new StampPress(stage.scene);
    for (const layer of Object.values(stage.layers)) snapToMeetStamps(layer);
    stamps.gameTilesets = () => stage.map.tilesets.filter(({ image }) => image).map(tilesetOf);
    stamps.onRepaint = (box) => {
      const changed = grow(box, stamps.reach + stamps.sight);
      for (const [camera, region] of this.regions) if (overlaps(region.box, changed)) this.regions.delete(camera);
    };
    events.on('prerender', update);
    stage.onClose(() => {
      events.off('prerender', update);
      for (const image of this.images.values()) image.destroy();
      this.press.destroy();
    });
  }

  private update(): void {
    const { stage, regions, images } = this;
    const { sys } = stage.scene;
    const cameras = sys.cameras.cameras.filter((camera) => camera.visible && stage.tiles.isShownBy(camera));
    for (const camera of regions.keys()) if (!cameras.includes(camera)) regions.delete(camera);
    for (const camera of cameras) this.follow(camera);
    for (const [group, image] of images) {
      if (image.scene && [...regions.values()].some(({ groups }) => groups.has(group))) continue;
      image.destroy();
      images.delete(group);
    }
    for (const { groups } of regions.values()) for (const group of groups.keys()) this.place(group);
    sys.depthSort();
  }

  private follow(camera: Camera): void {
    const { stage, regions } = this;
    const view = clipToLimit(grow(stage.toCells(viewOf(camera)), 1));
    const held = regions.get(camera)?.box;
    if (held && isSameBox(intersect(held, view), view) && held.width < 2 * (view.width + 2 * SLACK)) return;
    const region: Region = { box: grow(view, SLACK), groups: new Map() };
    // Set first, so that a theme that throws is not asked again every frame.
    regions.set(camera, region);
    for (const placed of this.stamps.within(region.box, true)) {
      const group = placed.look.layer === 'sorted' ? placed.foot : placed.look.layer;
      if (!region.groups.get(group)?.push(placed)) region.groups.set(group, [placed]);
    }
  }

  /**
   * Creates a group's game object if necessary, and keeps its depth next to its layer's, which the game may have
   * changed.
   */
  private place(group: Group): void {
    const { stage, images } = this;
    const layer = stage.layers[typeof group === 'number' ? 'walls' : group];
    const stampsFor = (camera: Camera): PlacedStamp[] | undefined => this.regions.get(camera)?.groups.get(group);
    const image = images.get(group) ?? new StampImage(stage.scene, this.press, layer, stampsFor);
    images.set(group, image);
    // A sprite with the same base as a stamp, such as a torch on a wall, is drawn in front of it.
    const depth = typeof group === 'number' ? stage.depthAt(group) - HAIR : layer.depth + HAIR;
    if (image.depth !== depth) image.setDepth(depth);
  }
}

function tilesetOf(tileset: Phaser.Tilemaps.Tileset): Tileset {
  const { image, firstgid: firstId, total: count, columns, tileWidth, tileHeight, tileMargin, tileSpacing } = tileset;
  const { key, source } = image!;
  const { width, height } = source[0];
  return {
    key,
    firstId,
    count,
    columns,
    width,
    height,
    tileWidth,
    tileHeight,
    margin: tileMargin,
    spacing: tileSpacing,
  };
}
