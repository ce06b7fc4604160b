// The themes' exports that import no built-in art. The lean entry exports these too.

export type { TileAnimation } from '../core/model/paint';
export { dungeonTilesetII, type DungeonTilesetKeys } from './dungeon-tileset-ii';
export type { EntityArt, FixedEntityArt, SpriteArt } from './entity-art';
export { BLOB_MASKS, blob47, corners16, edges16 } from './layouts/autotiles';
export type { Block } from './layouts/block';
export { byRoomFloor } from './layouts/by-room-floor';
export { dualGrid } from './layouts/dual-grid';
export { animated, defineLayout, type Layout, type Tiles, weighted } from './layouts/layout';
export { cappedWalls, type CappedWalls, patch } from './layouts/patches';
export { rpgMaker, type RpgMakerOptions, type RpgMakerSheet } from './layouts/rpg-maker';
export { stamped, type StampedOptions } from './layouts/stamped';
export { tall } from './layouts/tall';
export type { LayerName, Rule, TerrainArt } from './rule';
export type { Assets, MeasuredSheet, Pixels, Sheet } from './sheet';
export type { Spot } from './spot';
export { type AtlasFrames, type SpriteAtlas, spriteAtlas } from './sprite-atlas';
export type { SpriteFrame, SpriteLook } from './sprites';
export { defineStamps, type StampsSpec } from './layouts/stamping';
export type { Pen, PlacedStamp, Stamp, StampLayer, StampLook } from './stamps/stamp';
export { type BuiltInThemeName, defineTheme, type Theme, type ThemeChoice, type ThemeSpec } from './theme';
export { FLIP_DIAGONAL, FLIP_X, FLIP_Y, INDEX_BITS, NO_TILE, opacityOf, turned } from './tile';
export type { Tileset } from './tilesets';
export { tinyDungeon } from './tiny-dungeon';
export type { Label, Preview } from './preview';
