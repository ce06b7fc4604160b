import { forEachCell } from '../../core/base/cells';
import { type Box, type Cell, cellKey, grow, intersect, overlaps, type Size } from '../../core/base/geometry';
import type { Brush } from '../brushes';
import type { Cursor } from '../cursor';
import type { TileEdit } from '../edits';
import type { Painter } from '../painter';
import { Layer, LAYER_NAMES } from '../rule';
import { type FullSheet, measure, type MeasuredSheet, type Pixels, type Sheet, toSize } from '../sheet';
import { SIGHT } from '../spot';
import { INDEX_BITS, NO_TILE, opacityOf } from '../tile';
import { appendTileset, type Tileset, type Tilesets } from '../tilesets';
import { Run } from './run';
import { boundsOf, type Pen, type PlacedStamp, type Stamp, STAMP_LAYERS, type StampLook } from './stamp';
import { lookOf } from './stamp-look';

/** Puts every stamp that may show in a box of cells. It may put more. */
export type StampSource = (box: Box, put: (stamp: Stamp, x: number, y: number) => void) => void;

/**
 * The drawing order within a layer: the theme's stamps, then the tiles that must show over those, then what was painted
 * in a map editor.
 */
const enum Tier {
  Theme,
  Tile,
  Source,
}

/** Where a stamp's records go. */
interface Entry {
  readonly run: Run;
  readonly look: number;
}

/** Marks a layer of a cell that no stamping rule has visited. */
const UNSEEN = -2;

/** The stamps of a level, made when first needed. */
export function stampsOf(tilesets: Tilesets): Stamps {
  return (tilesets.stamps ??= new Stamps(tilesets));
}

/** Gathers the stamps that a painter's rules and sources put. Only a level that has some makes one. */
export class Stamps implements Pen {
  /**
   * The class that shows stamps on a stage. In the lean entry it is set by a layout that needs it. Its type is unknown
   * here because themes cannot import the plugin.
   */
  static View?: unknown;
  View = Stamps.View;
  readonly tileSize: Size;
  /** How many cells a stamp may lie from the cell that put it, and how many that cell may look. */
  reach = 0;
  sight = SIGHT;
  /** The sheets that stamps name, besides the painter's tilesets. */
  readonly sheets = new Map<Sheet, MeasuredSheet>();
  /** Told of each box of cells that a stage paints again. */
  onRepaint?: (box: Box) => void;
  /** The tilesets that a game has added to its stage. */
  gameTilesets: () => readonly Tileset[] = () => [];
  /** Work that waits until every cell has been visited. */
  readonly finishers: (() => void)[] = [];
  private painter!: Painter;
  private blankId?: number;
  private readonly sources: StampSource[] = [];
  private readonly runs = new Map<string, Run>();
  /** A stamp takes its defaults from the rule that puts it, so it has an entry for each sheet and layer. */
  private readonly entries = new Map<number, WeakMap<Stamp, Entry>>();
  private lastBrush?: Brush;
  private brushEntries = new WeakMap<Stamp, Entry>();
  private readonly copies = new Map<number, Stamp>();
  /** False while the painter is being asked only for tiles. */
  private isGathering = false;
  /** The ground and walls as the theme left them, if a game's edits or an artist's tiles may then replace them. */
  private themed?: Int32Array[];

  constructor(private readonly tilesets: Tilesets) {
    this.tileSize = tilesets.tileSize;
  }

  get sheet(): MeasuredSheet {
    return this.painter.cursor.brush.tileset;
  }

  /** The id of an invisible tile. Physics and grid-engine need a tile on a cell whose art is all stamps. */
  get blank(): number {
    const { width, height } = this.tileSize;
    const draw = (): Pixels => ({ width: 2 * width, height, data: new Uint8ClampedArray(2 * width * height * 4) });
    const sheet = { key: `dungeon-blank@${width}x${height}`, tileSize: this.tileSize, draw };
    return (this.blankId ??= this.tilesets.include(sheet).firstId);
  }

  isBlank(id: number): boolean {
    return id === this.blank || id === this.blank + 1;
  }

  /** Lets a rule use a sheet whose tiles are not the size of a cell. */
  admit(sheet: FullSheet): void {
    const { list, bySheet } = this.tilesets;
    const { width, height } = sheet.tileSize;
    if (bySheet.has(sheet) || (width === this.tileSize.width && height === this.tileSize.height)) return;
    const measured = measure(sheet, sheet.tileSize, this.tilesets.assets);
    bySheet.set(sheet, findCut(list, measured) ?? appendTileset(list, measured));
  }

  /** Throws if the sheet is not loaded. */
  measure(sheet: Sheet): MeasuredSheet {
    if (!this.sheets.has(sheet)) {
      const tileSize = toSize(sheet.tileSize ?? this.tileSize, 'tileSize');
      this.sheets.set(sheet, measure({ ...sheet, tileSize }, tileSize, this.tilesets.assets));
    }
    return this.sheets.get(sheet)!;
  }

  addSource(source: StampSource): void {
    this.sources.push(source);
  }

  /** Called once all the painter's sheets are known. */
  serve(painter: Painter): this {
    this.painter = painter;
    painter.cursor.stamps = this;
    painter.cursor.sight = this.sight;
    void this.blank;
    return this;
  }

  /** Called when a stamping rule visits a cell. Returns whether its stamps are wanted. */
  visit({ x, y, code, brush: { layer, dx, dy } }: Cursor): boolean {
    const { canvas, level } = this.painter;
    const { layers } = canvas;
    const place = canvas.placeOf(x, y);
    if (place < 0) return false;
    if (layer <= Layer.Walls && !dx && !dy && layers[layer][place] === NO_TILE) {
      // A raycaster tells tiles apart by index, so terrain that blocks movement but not sight has a separate blank
      // tile.
      layers[layer][place] = this.blankId! + +(layer === Layer.Walls && !level.grid.palette.opaque[code]);
    }
    if (!this.isGathering) return false;
    if (this.themed) for (const each of [Layer.Ground, Layer.Walls]) this.themed[each][place] = layers[each][place];
    return true;
  }

  put(stamp: Stamp, dx = 0, dy = 0): void {
    const { x, y, brush } = this.painter.cursor;
    if (brush !== this.lastBrush) {
      this.lastBrush = brush;
      this.brushEntries = this.entriesFor(brush.firstId * LAYER_NAMES.length + brush.layer);
    }
    const { run, look } = this.brushEntries.get(stamp) ?? this.enter(stamp, this.brushEntries, Tier.Theme, brush);
    run.add(look, x + brush.dx, y + brush.dy, dx, dy, brush.layer);
  }

  /** Gathers all that may show in a box. A stage keeps the secrets up to date itself. */
  collect(box: Box, areSecretsFresh = false): void {
    const { painter } = this;
    const { bounds } = painter.level;
    if (!areSecretsFresh) painter.secrets.update();
    for (const run of this.runs.values()) run.clear();
    const sources = intersect(grow(box, this.reach), bounds);
    const mayBeReplaced = painter.artwork || painter.level.tileEdits.within(sources).length > 0;
    const unseen = (): Int32Array => new Int32Array(sources.width * sources.height).fill(UNSEEN);
    this.themed = mayBeReplaced ? [unseen(), unseen()] : undefined;
    this.isGathering = true;
    try {
      painter.draw(sources);
    } finally {
      this.isGathering = false;
      for (const finish of this.finishers) finish();
    }
    if (this.themed) forEachCell(sources, (x, y) => this.isReplaced(x, y, Layer.Ground) && this.copyGround(x, y));
    for (const source of this.sources) {
      source(box, (stamp, x, y) => painter.isDisguised({ x, y }) || this.putOn(x, y, stamp, Tier.Source));
    }
  }

  /** The stamps that are visible in a box, from the bottom up. This overwrites the arrays that `paint` returned. */
  within(box: Box, areSecretsFresh = false): PlacedStamp[] {
    this.collect(box, areSecretsFresh);
    const { width, height } = this.tileSize;
    const view = { x: box.x * width, y: box.y * height, width: box.width * width, height: box.height * height };
    const edits = new Map(this.painter.edits.map(({ x, y, layer, edit }) => [`${cellKey(x, y)}${layer}`, edit]));
    const layers: PlacedStamp[][] = STAMP_LAYERS.map(() => []);
    for (const run of [...this.runs.values()].sort((a, b) => compare(a.rank, b.rank))) {
      const [layer, tier] = run.rank;
      run.forEach((plain, x, y, dx, dy, owner) => {
        if (tier === Tier.Theme && this.themed && this.isDropped(x, y, plain, owner)) return;
        const edit = edits.size > 0 && edits.get(`${cellKey(x, y)}${LAYER_NAMES[owner]}`);
        const look = edit ? edited(plain, edit) : plain;
        const top = y * height + dy;
        const placed = { look, cell: { x, y }, x: x * width + dx + look.x, y: top + look.y, foot: top + look.foot };
        if (look.opacity > 0 && overlaps(boundsOf(placed), view)) layers[layer].push(placed);
      });
    }
    layers[STAMP_LAYERS.indexOf('sorted')].sort((a, b) => a.foot - b.foot);
    return ([] as PlacedStamp[]).concat(...layers);
  }

  /** Visits each cell that a sorted stamp covers in a box, with the cell that it stands on. */
  forEachCovered(box: Box, visit: (x: number, y: number, foot: Cell) => void): void {
    const ranks = [...this.runs.values()].map(({ rank }) => STAMP_LAYERS[rank[0]]);
    if (ranks.length > 0 && !ranks.includes('sorted')) return;
    const { width, height } = this.tileSize;
    for (const placed of this.within(box, true)) {
      if (placed.look.layer !== 'sorted') continue;
      const pixels = boundsOf(placed);
      // A cell counts once its middle is covered.
      const [x, y] = [Math.round(pixels.x / width), Math.round(pixels.y / height)];
      const [right, bottom] = [(pixels.x + pixels.width) / width, (pixels.y + pixels.height) / height].map(Math.round);
      forEachCell({ x, y, width: right - x, height: bottom - y }, (column, row) => visit(column, row, placed.cell));
    }
  }

  /** Whether a game or an artist has put another tile in place of the theme's. */
  private isReplaced(x: number, y: number, layer: Layer): boolean {
    const { canvas } = this.painter;
    const place = canvas.placeOf(x, y);
    const themed = this.themed![layer]?.[place] ?? UNSEEN;
    return themed !== UNSEEN && themed !== canvas.layers[layer][place];
  }

  /** Stamps on the ground may be shared with the next cell, so they stay, and are covered. */
  private isDropped(x: number, y: number, look: StampLook, owner: Layer): boolean {
    if (look.layer !== 'ground') return this.isReplaced(x, y, owner === Layer.Walls ? owner : Layer.Ground);
    const { canvas } = this.painter;
    const isBare = (layer: Layer): boolean => canvas.layers[layer][canvas.placeOf(x, y)] === NO_TILE;
    return this.isReplaced(x, y, Layer.Ground) && isBare(Layer.Ground) && isBare(Layer.Walls);
  }

  /** Shows a cell's ground tile over the theme's stamps. */
  copyGround(x: number, y: number): void {
    const { canvas, tilesets } = this.painter;
    const tile = canvas.layers[Layer.Ground][canvas.placeOf(x, y)];
    if (tile === undefined || tile === NO_TILE || this.isBlank(tile)) return;
    if (!this.copies.has(tile)) {
      const id = tile & INDEX_BITS;
      const holds = ({ firstId, count }: Tileset): boolean => id >= firstId && id < firstId + count;
      const tileset = tilesets.find(holds) ?? this.gameTilesets().find(holds);
      if (!tileset) return;
      const sheet = { key: tileset.key };
      this.sheets.set(sheet, tileset);
      this.copies.set(tile, this.animated({ sheet, tile: tile - tileset.firstId, opacity: opacityOf(tile) }, tileset));
    }
    this.putOn(x, y, this.copies.get(tile)!, Tier.Tile);
  }

  private putOn(x: number, y: number, stamp: Stamp, tier: Tier): void {
    const entries = this.entriesFor(-tier);
    const { run, look } = entries.get(stamp) ?? this.enter(stamp, entries, tier);
    run.add(look, x, y, 0, 0, tier === Tier.Tile ? Layer.Ground : (-1 as number));
  }

  private entriesFor(key: number): WeakMap<Stamp, Entry> {
    if (!this.entries.has(key)) this.entries.set(key, new WeakMap());
    return this.entries.get(key)!;
  }

  private enter(stamp: Stamp, entries: WeakMap<Stamp, Entry>, tier: Tier, brush?: Brush): Entry {
    const layer = LAYER_NAMES[brush?.layer ?? Layer.Ground];
    const look = stamp.sheet
      ? lookOf(stamp, this.measure(stamp.sheet), layer, this.tileSize, this)
      : lookOf(this.animated(stamp, brush!.tileset), brush!.tileset, layer, this.tileSize, this);
    const rank = [STAMP_LAYERS.indexOf(look.layer), tier, look.order];
    const run = this.runs.get(rank.join()) ?? new Run(rank);
    this.runs.set(rank.join(), run);
    const entry = { run, look: run.enlist(look) };
    entries.set(stamp, entry);
    return entry;
  }

  /** A tile that is animated in its tileset is also animated as a stamp. */
  private animated(stamp: Stamp, { firstId }: Tileset): Stamp {
    const animation = !stamp.box && this.tilesets.animations.get(firstId + ((stamp.tile ?? 0) & INDEX_BITS));
    if (!animation) return stamp;
    return { frames: animation.frames.map((id) => id - firstId), frameRate: animation.frameRate, ...stamp };
  }
}

/** The tileset that cuts the same image into the same tiles. */
export function findCut(tilesets: readonly Tileset[], sheet: MeasuredSheet): Tileset | undefined {
  const measures = ['key', 'tileWidth', 'tileHeight', 'margin', 'spacing', 'transparentColor'] as const;
  return tilesets.find((tileset) => measures.every((name) => tileset[name] === sheet[name]));
}

/** Applies a game's edits of a cell's Tile to the stamps that are drawn for that cell. */
function edited(look: StampLook, { tint = look.tint, alpha = 1, visible = true }: TileEdit): StampLook {
  return { ...look, tint, opacity: look.opacity * alpha * +visible };
}

function compare(a: readonly number[], b: readonly number[]): number {
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2];
}
