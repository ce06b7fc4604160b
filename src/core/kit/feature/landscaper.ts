import { refuse } from '../../base/check';
import { type Box, type Cell, grow, intersect } from '../../base/geometry';
import { hashAt } from '../../base/noise';
import type { Random } from '../../base/random';
import type { Steps } from '../../base/steps';
import { isSpecialDoor } from '../../model/door';
import { Code } from '../../model/terrain';
import type { ChunkDraft, Draft } from '../draft';
import { Mark } from '../marks';
import type { Regions } from '../terrain/regions';
import { working, type WorkingDraft } from '../working-draft';
import { Crossings } from './crossings';
import type { Feature } from './feature';
import { type Outline, outlineOf, Reach } from './outline';
import { fillPockets } from './pockets';
import { drownsRoom } from './rooms';
import { Note, FeatureGround, SITE_MARGIN } from './site';
import { findSpared, findZones } from './spared';
import { mendWalls } from './walls';

/** How many spots are compared for each try. */
const CANDIDATES = 5;
const MOST_SPOTS = 60;
/**
 * A blocking feature must cover at least this share of its outline. At least `LEAST_OPEN` of what it covers must have
 * been floor.
 */
const LEAST_COVERED = 0.55;
const LEAST_OPEN = 0.15;
/** The share of each room that stays dry. */
const LEAST_DRY = 0.35;

/**
 * Lays features over a floor that is already connected. It leaves alone doors, entities, reserved cells and painted
 * prefabs, and it neither cuts a route nor opens a new one.
 */
export class Landscaper {
  /** The cells that features may cover. In a chunk, this stays clear of the neighbouring chunks. */
  readonly area: Box;

  private constructor(
    private readonly draft: WorkingDraft,
    chunk: Box | undefined,
    private readonly spared?: Uint8Array,
    private readonly zones?: Regions,
  ) {
    this.area = chunk ? grow(chunk, -SITE_MARGIN) : grow(draft, -2);
  }

  static *of(given: Draft): Steps<Landscaper> {
    const draft = working(given);
    const { chunk } = given as Partial<ChunkDraft>;
    const zones = draft.entities.some(isSpecialDoor) ? yield* findZones(draft) : undefined;
    return new Landscaper(draft, chunk, yield* findSpared(draft, chunk), zones);
  }

  /** Tries one random spot for a feature, and returns whether it fitted. A `scale` below 1 shrinks the feature. */
  lay(feature: Feature, random: Random, scale = 1): boolean {
    const { palette } = this.draft.grid;
    const code = palette.codeOf(feature.terrain);
    const shore = feature.shore === undefined ? -1 : palette.codeOf(feature.shore);
    if (palette.walkable[shore] === 0) throw refuse(`${feature.name}.shore`, 'a walkable terrain', feature.shore);
    if (code === Code.Wall) throw refuse(`${feature.name}.terrain`, 'a terrain other than wall', feature.terrain);
    const centre = this.chooseCentre(random, palette.walkable[code] ? 1 : CANDIDATES);
    if (!centre) return false;
    const outline = outlineOf(feature, centre, random, scale);
    if (palette.walkable[code]) return this.strew(outline, code, shore) > 0;
    if (!this.draft.scratch.briefly(() => this.sink(outline, centre, code, scale))) return false;
    if (shore >= 0) this.strew(outline, shore, shore);
    return true;
  }

  /** Tries a few random spots on plain floor, and returns the one with the most plain floor around it. */
  private chooseCentre(random: Random, candidates: number): Cell | undefined {
    const { x: left, y: top, width, height } = this.area;
    const salt = random.salt();
    let best: Cell | undefined;
    let most = -1;
    for (let tried = 0; tried < MOST_SPOTS && candidates > 0 && width > 0 && height > 0; tried++) {
      const x = (left + hashAt(salt, tried, 0) * width) | 0;
      const y = (top + hashAt(salt, tried, 1) * height) | 0;
      if (!this.isPlain(x, y)) continue;
      candidates--;
      let plain = 0;
      for (let dy = -5; dy <= 5; dy += 5) for (let dx = -7; dx <= 7; dx += 7) plain += +this.isPlain(x + dx, y + dy);
      if (plain <= most) continue;
      best = { x, y };
      most = plain;
    }
    return best;
  }

  private isPlain(x: number, y: number): boolean {
    const { grid, marks } = this.draft;
    const code = grid.codeAt(x, y);
    if (code !== Code.Floor && code !== Code.Ground) return false;
    const cell = y * grid.width + x;
    return !(marks[cell] & (Mark.Spared | Mark.Taken)) && !this.spared?.[cell];
  }

  /** Lays walkable terrain on the plain floor within an outline, and counts the cells of its body. */
  private strew(outline: Outline, body: number, shore: number): number {
    const { codes, width } = this.draft.grid;
    const box = intersect(outline, this.area);
    let count = 0;
    for (let y = box.y | 0, bottom = (box.y + box.height) | 0; y < bottom; y++) {
      for (let x = box.x | 0, right = (box.x + box.width) | 0; x < right; x++) {
        const reach = codes[y * width + x] !== Code.Wall && this.isPlain(x, y) ? outline.reachAt(x, y) : Reach.None;
        if (reach === Reach.Body) count++;
        if (reach === Reach.Body || (reach === Reach.Shore && shore >= 0))
          codes[y * width + x] = reach === Reach.Body ? body : shore;
      }
    }
    return count;
  }

  /** Lays terrain that blocks, over floor and wall alike. */
  private sink(outline: Outline, centre: Cell, code: number, scale: number): boolean {
    const { draft } = this;
    const box = intersect(outline, this.area);
    const site = new FeatureGround(draft, intersect(grow(box, SITE_MARGIN), draft));
    if (this.zones) this.keepOtherZones(site, this.zones.regionAt(centre.y * draft.width + centre.x));
    const cells: number[] = [];
    const wanted = this.cover(site, outline, box, cells);
    if (cells.length < LEAST_COVERED * scale * wanted || drownsRoom(site, cells, 1 - scale * LEAST_DRY)) return false;
    do mendWalls(site, cells);
    while (fillPockets(site, cells));
    const { notes } = site;
    let covered = 0;
    let open = 0;
    for (const cell of cells) {
      if (!(notes[cell] & Note.Covered)) continue;
      covered++;
      open += notes[cell] & Note.Open;
    }
    if (open === 0 || open < LEAST_OPEN * scale * covered) return false;
    const crossings = new Crossings(site, draft.passageWidth, cells);
    if (!crossings.join()) crossings.addShortcut();
    if (draft.passageWidth > 1) new Crossings(site, 1, cells).join();
    return this.commit(site, code);
  }

  /** No feature lets anything see or fly past a special door. */
  private keepOtherZones(site: FeatureGround, zone: number): void {
    const { notes } = site;
    for (let cell = 0; cell < notes.length; cell++) {
      if (!(notes[cell] & Note.Open)) continue;
      const isOther = this.zones!.regionAt(site.inDraft(cell)) !== zone;
      if (isOther) site.noteAround(cell, Note.Kept);
    }
  }

  /**
   * Adds to `cells` the cells of an outline that may be covered. Returns the count of all its cells, covered or not.
   */
  private cover(site: FeatureGround, outline: Outline, box: Box, cells: number[]): number {
    const { notes } = site;
    const { spared } = this;
    const { width } = this.draft;
    let wanted = 0;
    for (let y = box.y | 0, bottom = (box.y + box.height) | 0; y < bottom; y++) {
      for (let x = box.x | 0, right = (box.x + box.width) | 0; x < right; x++) {
        const cell = (y - site.y) * site.width + x - site.x;
        if (spared?.[y * width + x]) notes[cell] |= Note.Kept;
        if (outline.reachAt(x, y) !== Reach.Body) continue;
        wanted++;
        if (notes[cell] & (notes[cell] & Note.Wall ? Note.Kept | Note.Propped : Note.Kept)) continue;
        notes[cell] |= Note.Covered;
        cells.push(cell);
      }
    }
    return wanted;
  }

  /**
   * Writes the feature and its bridges to the draft. Returns whether any of the feature is left between its crossings.
   */
  private commit(site: FeatureGround, code: number): boolean {
    const { notes, width } = site;
    const { codes, palette } = this.draft.grid;
    const { bridge } = palette.terrains[code];
    const deck = bridge === undefined ? -1 : palette.codeOf(bridge);
    const isSunk = (cell: number): boolean => (notes[cell] & (Note.Covered | Note.Crossed)) === Note.Covered;
    const isWall = (cell: number): boolean => (notes[cell] & (Note.Covered | Note.Wall)) === Note.Wall;
    const side = this.draft.passageWidth;
    let isLaid = false;
    for (let cell = width; cell < notes.length - width; cell++) {
      if (!(notes[cell] & Note.Covered)) continue;
      if (isSunk(cell)) {
        codes[site.inDraft(cell)] = code;
        isLaid = true;
        continue;
      }
      // A crossing between walls, or with none of the feature near it, is just floor.
      let isOver = false;
      for (let dy = -side; dy <= side; dy++)
        for (let dx = -side; dx <= side; dx++) isOver ||= isSunk(cell + dy * width + dx);
      const isWalled = (isWall(cell - 1) && isWall(cell + 1)) || (isWall(cell - width) && isWall(cell + width));
      if (!isOver || isWalled || deck < 0) continue;
      codes[site.inDraft(cell)] = deck;
      this.draft.marks[site.inDraft(cell)] |= Mark.Clear;
    }
    return isLaid;
  }
}
