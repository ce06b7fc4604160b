import * as Phaser from 'phaser';
import type { Painter } from '../../themes';
import { sheetLength } from '../../themes/sheet';
import { sharpen, textureOf } from './textures';

/** A Tilemap with the painter's tilesets, and no layers yet. */
export function createTilemap(scene: Phaser.Scene, painter: Painter): Phaser.Tilemaps.Tilemap {
  const { width, height } = painter.tileSize;
  const data = new Phaser.Tilemaps.MapData({ tileWidth: width, tileHeight: height });
  for (const sheet of painter.tilesets) {
    const { key, margin, spacing, columns, count, firstId, tileWidth, tileHeight } = sheet;
    const texture = textureOf(scene.sys.textures, sheet);
    sharpen(texture, sheet);
    const tileset = new Phaser.Tilemaps.Tileset(key, firstId, tileWidth, tileHeight, margin, spacing);
    // Phaser wants the margin on all four sides. Tiled takes a sheet that has none at the right or the bottom.
    const size = [sheetLength(columns, tileWidth, sheet), sheetLength(count / columns, tileHeight, sheet)] as const;
    tileset.updateTileData = tileset.updateTileData.bind(tileset, ...size, 0, 0);
    data.tilesets.push(tileset.setImage(texture));
  }
  data.tiles = Phaser.Tilemaps.Parsers.Tiled.BuildTilesetIndex(data);
  return new Phaser.Tilemaps.Tilemap(scene, data);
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
