import * as Phaser from 'phaser';
import type { Painter } from '../../themes';
import { sheetLength } from '../../themes/sheet';
import { DEPTH } from './depth';
import { closeSeams } from './seams';
import { textureOf } from './textures';

/** An empty Tilemap with the painter's tilesets and layers. The layers are not yet on the display list. */
export function createTilemap(scene: Phaser.Scene, painter: Painter): Phaser.Tilemaps.Tilemap {
  const size = { tileWidth: painter.tileSize.width, tileHeight: painter.tileSize.height };
  const map = new Phaser.Tilemaps.Tilemap(scene, new Phaser.Tilemaps.MapData(size));
  for (const sheet of painter.tilesets) {
    const { key, margin, spacing, columns, count, firstId } = sheet;
    const texture = textureOf(scene.sys.textures, sheet);
    // Smoothing would blend each tile with its neighbours on a sheet that is not extruded.
    if (margin === 0 || spacing < 2) texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
    const tileset = map.addTilesetImage(key, texture.key, size.tileWidth, size.tileHeight, margin, spacing, firstId)!;
    // Phaser wants the margin on all four sides. Tiled takes a sheet that has none at the right or the bottom.
    if (tileset.total !== count) {
      const gaps = { margin, spacing };
      tileset.updateTileData(
        sheetLength(columns, size.tileWidth, gaps),
        sheetLength(count / columns, size.tileHeight, gaps),
      );
    }
  }
  painter.layers.forEach((name, at) => {
    const properties = name === 'overhead' ? [{ name: 'ge_alwaysTop', value: true }] : [];
    map.layers.push(new Phaser.Tilemaps.LayerData({ name, ...size, properties }));
    closeSeams(new Phaser.Tilemaps.TilemapLayer(scene, map, at, map.tilesets).setDepth(DEPTH.min + at));
  });
  return map;
}

/** Returns a function that shows each animated tile's frame for a time in milliseconds. */
export function animateTiles(map: Phaser.Tilemaps.Tilemap, painter: Painter): (time: number) => void {
  // Pointing an index at another part of its sheet animates all its tiles at once, and leaves their indexes alone.
  const animations = [...painter.animations].map(([id, { frames, frameRate }]) => {
    const { firstgid, texCoordinates } = map.tilesets.find((tileset) => tileset.containsTileIndex(id))!;
    const places = frames.map((frame) => texCoordinates[frame - firstgid]);
    return (time: number) => {
      texCoordinates[id - firstgid] = places[Math.floor((time * frameRate) / 1000) % places.length];
    };
  });
  return (time) => animations.forEach((show) => show(time));
}
