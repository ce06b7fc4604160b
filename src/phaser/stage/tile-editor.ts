import { deferFaults } from '../../core/base/faults';
import { beside } from '../../core/base/cells';
import { around, type Cell } from '../../core/base/geometry';
import type { Painter } from '../../themes';
import { nameOfSheet, readEdits, type TileEdit } from '../../themes/edits';
import { isHiddenDoor } from '../../core/model/door';
import type { Change, CompactTile } from './compact-tile';
import type { StageLayer } from './stage-layer';
import type { TileWindow } from './tile-window';

const ART: readonly Change[] = ['index', 'flipX', 'flipY', 'rotation'];

/**
 * Copies the game's changes to Tiles into the level, which saves them. An edit to the walls layer also changes the
 * cell's terrain.
 */
export class TileEditor {
  /**
   * True while edits are being copied. Tiles must not be repainted then, because some edits exist only on the Tiles.
   */
  isBusy = false;

  constructor(
    private readonly painter: Painter,
    private readonly layers: readonly StageLayer[],
    private readonly window: TileWindow,
    private readonly expose: (cell: Cell) => void,
  ) {}

  commit(): void {
    if (this.isBusy || this.layers.every(({ data }) => data.changes.size === 0)) return;
    this.isBusy = true;
    try {
      deferFaults(() => this.layers.forEach((layer) => this.commitLayer(layer)));
    } finally {
      this.isBusy = false;
    }
  }

  /** Clears the tints of single tiles, after a whole layer has been tinted. */
  forgetTints({ name }: StageLayer): void {
    const { level } = this.painter;
    for (const cell of level.tileEdits.within(level.bounds)) {
      const edit = readEdits(cell.tiles)[name];
      if (edit?.tint !== undefined) this.store(cell, name, { ...edit, tint: undefined });
    }
  }

  private commitLayer(layer: StageLayer): void {
    const { box } = this.window;
    for (const [tile, changes] of layer.data.changes) {
      layer.data.changes.delete(tile);
      // The game may hold a Tile that has left the window.
      if (layer.rows[tile.y]?.[tile.x] === tile)
        this.record(layer, tile, { x: box.x + tile.x, y: box.y + tile.y }, changes);
    }
  }

  private record({ name, data }: StageLayer, tile: CompactTile, cell: Cell, changes: ReadonlySet<Change>): void {
    const { painter } = this;
    const isDisguised = name === 'walls' && painter.isDisguised(cell);
    const terrain = isDisguised ? 'wall' : painter.level.terrainAt(cell.x, cell.y);
    const old = this.editsAt(cell)[name] ?? {};
    const edit: TileEdit = (old.terrain ?? terrain) === terrain ? { ...old } : {};
    for (const field of ['alpha', 'tint', 'visible'] as const) {
      if (changes.has(field))
        Object.assign(edit, { [field]: tile[field] === data.look[field] ? undefined : tile[field] });
    }
    const isNewArt = changes.has('index') || (tile.index >= 0 && ART.some((field) => changes.has(field)));
    if (isNewArt) Object.assign(edit, this.artOf(tile));
    // These two layers show the terrain, so their edits end when it changes.
    if (name === 'ground' || name === 'walls') edit.terrain = terrain;
    if (name !== 'walls' || !isNewArt) this.store(cell, name, edit);
    else if (edit.sheet === null) this.removeWall(cell, edit.under);
    else if (isDisguised) this.store(cell, name, edit);
    else this.putWall(cell, edit, tile.index);
  }

  private artOf({ index, flipX, flipY, rotation }: CompactTile): TileEdit {
    const sheet = this.painter.editSheets.find(({ firstId, count }) => index >= firstId && index < firstId + count);
    return {
      sheet: sheet ? nameOfSheet(sheet.key) : null,
      index: sheet && index - sheet.firstId,
      flipX: (sheet && flipX) || undefined,
      flipY: (sheet && flipY) || undefined,
      rotation: (sheet && rotation) || undefined,
    };
  }

  /** The cell becomes the terrain that the theme draws with this tile, or else a wall. */
  private putWall(cell: Cell, edit: TileEdit, index: number): void {
    const { level } = this.painter;
    const { x, y } = cell;
    const [was, wasWalkable] = [level.terrainAt(x, y), level.isWalkable(x, y)];
    const owners = this.painter.terrainsDrawn(false, index);
    const [terrain = 'wall'] = owners.includes(was)
      ? [was]
      : [...owners, ...(wasWalkable ? this.painter.terrainsDrawn(false) : [was])];
    if (terrain !== was && level.paintAt(x, y)) this.pinArtwork(cell, terrain);
    this.store(cell, 'walls', { ...edit, terrain, under: wasWalkable ? was : edit.under });
    const { ground } = this.editsAt(cell);
    if (ground?.terrain === was) this.store(cell, 'ground', { ...ground, terrain });
    level.setTerrain(x, y, terrain);
  }

  /** The cell becomes what it was before the game put a wall there, or else what lies around it. */
  private removeWall(cell: Cell, under: string | undefined): void {
    const { level } = this.painter;
    const { x, y } = cell;
    this.store(cell, 'walls', {});
    if (level.isWalkable(x, y)) {
      for (const door of level.entitiesAt(x, y).filter(isHiddenDoor)) level.remove(door);
      return this.expose(cell);
    }
    const open = this.painter.terrainsDrawn(true);
    const near = beside(cell).map((each) => level.terrainAt(each.x, each.y));
    const terrain = [under, ...near, ...open].find((name) => open.includes(name!)) ?? 'floor';
    const { ground } = this.editsAt(cell);
    if (ground?.terrain === level.terrainAt(x, y)) this.store(cell, 'ground', { ...ground, terrain });
    level.setTerrain(x, y, terrain);
  }

  /** A change of terrain wipes what an artist painted on a cell, so those tiles are kept as edits. */
  private pinArtwork(cell: Cell, terrain: string): void {
    const { box } = this.window;
    for (const { name, rows } of this.layers) {
      const tile = rows[cell.y - box.y][cell.x - box.x];
      if (name === 'walls' || !tile || tile.index < 0) continue;
      const edit = { ...this.editsAt(cell)[name], ...this.artOf(tile) };
      this.store(cell, name, name === 'ground' ? { ...edit, terrain } : edit);
    }
  }

  private editsAt(cell: Cell): Record<string, TileEdit> {
    return readEdits(this.painter.level.tileEdits.within(around(cell, 0))[0]?.tiles);
  }

  private store(cell: Cell, layer: string, edit: TileEdit): void {
    const fields = Object.entries(edit).filter(([, value]) => value !== undefined);
    const edits = { ...this.editsAt(cell), [layer]: Object.fromEntries(fields) };
    if (fields.every(([field]) => field === 'terrain')) delete edits[layer];
    this.painter.level.editTiles({ x: cell.x, y: cell.y }, Object.keys(edits).length > 0 ? edits : undefined);
  }
}
