import * as Phaser from 'phaser';
import type { Painter } from '../../themes';
import { sheetLength } from '../../themes/sheet';
import { textureOf } from './textures';

/** Phaser 4 sends a whole sheet to the graphics card again each time that its filter is set. */
const sharpened = new WeakSet<Phaser.Textures.Texture>();

/** A Tilemap with the painter's tilesets, and no layers yet. */
export function createTilemap(scene: Phaser.Scene, painter: Painter): Phaser.Tilemaps.Tilemap {
  const { width, height } = painter.tileSize;
  const data = new Phaser.Tilemaps.MapData({ tileWidth: width, tileHeight: height });
  for (const sheet of painter.tilesets) {
    const { key, margin, spacing, columns, count, firstId } = sheet;
    const texture = textureOf(scene.sys.textures, sheet);
    // Smoothing would blend each tile with its neighbours on a sheet that is not extruded.
    if ((margin === 0 || spacing < 2) && !sharpened.has(texture)) {
      texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
      sharpened.add(texture);
    }
    const tileset = new Phaser.Tilemaps.Tileset(key, firstId, width, height, margin, spacing);
    // Phaser wants the margin on all four sides. Tiled takes a sheet that has none at the right or the bottom.
    const size = [sheetLength(columns, width, sheet), sheetLength(count / columns, height, sheet)] as const;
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
