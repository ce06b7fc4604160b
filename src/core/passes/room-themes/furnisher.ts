import { STEPS } from '../../base/geometry';
import type { Random } from '../../base/random';
import type { WorkingDraft } from '../../kit/working-draft';
import { type EntityData, mount } from '../../model/entity';
import { copyData } from '../../model/record/data';
import { isInRoom, type Room, type Rug } from '../../model/room';
import { Code } from '../../model/terrain';
import { arrange, type Stamper } from '../../kit/templates/arrange';
import { sharedBay, LONGEST_BAY } from '../../kit/templates/bay';
import { type Chooser, isFightRoom } from './choose';
import { nooksForAChest, type Scheme, type Stencils } from './scheme';
import type { Item } from '../../kit/templates/sheet';
import { Cells, Need, Spot, type Stencil } from '../../kit/templates/stencil';

/** Inhabitants are at least this many steps from the start, so that nobody is attacked on arrival. */
const SAFE_DISTANCE = 10;
/** On a streamed level the start is not yet known, but only the cell that it will be near. */
const SAFE_DISTANCE_STREAMED = 24;
/** A fight room has at least this many solid props away from its walls, if they fit. */
const LEAST_COVER = 2;
/** A room with more cells than this for each prop looks bare. */
const CELLS_A_PROP = 12;

type Writable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };

/** Furnishes the rooms of one draft. */
export class Furnisher implements Stamper {
  readonly bay = sharedBay;
  random: Random;
  private room!: Writable<Room>;
  private rug = '';
  private coverCount = 0;
  private propCount = 0;

  constructor(
    private readonly draft: WorkingDraft,
    private readonly chooser: Chooser,
    private readonly isChunk: boolean,
    private readonly isInhabited: boolean,
  ) {
    this.random = draft.random;
  }

  furnish(room: Writable<Room>, random: Random): void {
    const { bay } = this;
    const { x, y, width, height } = room.interior;
    const across = Math.ceil(width / LONGEST_BAY);
    const down = Math.ceil(height / LONGEST_BAY);
    this.room = room;
    this.random = random;
    let scheme: Scheme | undefined;
    for (let at = 0; at < across * down; at++) {
      const column = at % across;
      const row = (at / across) | 0;
      const left = ((width * column) / across) | 0;
      const top = ((height * row) / down) | 0;
      const right = ((width * (column + 1)) / across) | 0;
      const bottom = ((height * (row + 1)) / down) | 0;
      bay.frame(x + left, y + top, right - left, bottom - top);
      bay.readShape(room);
      scheme ??= this.chooseTheme(across * down > 1 ? width * height : bay.area);
      if (!scheme) return;
      if (!this.isChunk) bay.readDraft(this.draft);
      this.furnishBay(scheme);
    }
  }

  stamp(stencil: Stencil, column: number, row: number): number {
    const { bay, random } = this;
    if (!bay.fits(stencil, column, row)) return 0;
    const { keptAt, spotsAt, end } = stencil;
    const { numbers, items } = stencil.sheet;
    for (let at = keptAt; at < spotsAt; at++)
      bay.clear(Need.Free, row + (numbers[at] >> Cells.Row), (numbers[at] & Cells.Bits) << column);
    if (stencil.rug) this.layRug(stencil, column, row);
    const hasWalls = !this.isChunk || this.hasItsWalls(stencil, column, row);
    for (let at = spotsAt; at < end; at++) {
      const spot = numbers[at];
      const item = items[spot >> Spot.Item];
      const variant = item.only ?? random.pick(item.variants);
      const x = column + (spot & Spot.Side);
      const y = row + ((spot >> Spot.Row) & Spot.Side);
      const bit = 1 << x;
      bay.clear(item.mounted ? Need.Hook : Need.Empty, y, bit);
      bay.clear(Need.Free, y, bit);
      if (item.only === undefined && variant === '') continue;
      if (item.solid) bay.clear(Need.Open, y, bit);
      const isPlaced = hasWalls && this.place(item, variant, bay.left + x, bay.top + y);
      // In a chunk, count the prop even if it was not placed. Other chunks furnish the same room, and must make the
      // same later choices.
      if (item.mounted || !(isPlaced || this.isChunk)) continue;
      this.propCount++;
      if (item.solid && !stencil.along) this.coverCount++;
    }
    return 1;
  }

  private chooseTheme(area: number): Scheme | undefined {
    const { room, random } = this;
    const scheme = this.chooser.pick(room, area, random);
    if (!scheme) return undefined;
    room.tags = room.tags ? [...new Set([...room.tags, ...scheme.tags])] : scheme.tags.slice();
    if (scheme.floor !== undefined) room.floor = scheme.floor;
    this.rug = random.pick(scheme.rugs);
    return scheme;
  }

  private furnishBay(scheme: Scheme): void {
    const { furniture, cover, filler, spares } = scheme.stencils;
    const isFight = isFightRoom(this.room);
    this.coverCount = this.propCount = 0;
    // The default spawn rules put a chest in these rooms, so keep a place for it that the furniture cannot take.
    const { role } = this.room;
    const needsNook = role === 'deadEnd' || role === 'treasure';
    const lacksNook = needsNook && !nooksForAChest().some((nook) => arrange(this, nook) > 0);
    if (lacksNook && this.bay.area < 2 * CELLS_A_PROP) return;
    // In a small room the furniture would leave no space for cover.
    if (isFight && this.bay.area < 50) this.addCover(cover);
    for (const choices of furniture) {
      for (const stencil of choices)
        if ((stencil.isSure || this.random.chance(stencil.chance)) && arrange(this, stencil) > 0) break;
    }
    if (isFight) this.addCover(cover);
    if (arrange(this, filler[0]) > 0) while (arrange(this, filler[1]) > 0);
    for (const spare of spares) if (this.propCount * CELLS_A_PROP < this.bay.area) arrange(this, spare);
    const crowd = this.isInhabited && scheme.crowdOn(this.draft.depth, isFight);
    if (crowd) arrange(this, crowd);
  }

  private addCover([rows, single]: Stencils['cover']): void {
    if (this.coverCount < LEAST_COVER) arrange(this, rows);
    while (this.coverCount < LEAST_COVER && arrange(this, single) > 0);
  }

  private layRug({ rug, runner }: Stencil, column: number, row: number): void {
    const { bay, room } = this;
    const { x, y, width } = rug!;
    const bits = ((1 << width) - 1) << (column + x);
    const top = row + y;
    let end = top + rug!.height;
    // A runner stops a cell short of the far wall.
    while (runner && bay.has(Need.Open, end, bits) && bay.has(Need.Inside, end + 1, bits)) end++;
    for (let each = top; each < end; each++) {
      bay.clear(Need.Free, each, bits);
      bay.clear(Need.Empty, each, bits);
    }
    const laid: Rug = {
      variant: this.rug,
      x: bay.left + column + x - room.interior.x,
      y: bay.top + top - room.interior.y,
      width,
      height: end - top,
    };
    room.rugs = room.rugs ? [...room.rugs, laid] : [laid];
  }

  private place(item: Item, variant: string, x: number, y: number): boolean {
    const { bay, draft } = this;
    const { kind, solid, mounted, light } = item;
    // On a finite level the bay has already checked everything, except whether a route would be blocked.
    if (
      this.isChunk &&
      !(mounted
        ? draft.canMount(x, y)
        : this.suitsChunk(x, y) && draft.canPlace(x, y, solid) && !(solid && this.isInWayIn(x, y)))
    )
      return false;
    if (mounted ? draft.grid.paintAt(x, y) : solid && !this.isChunk && !this.canBlock(x, y)) return false;
    if (kind === 'monster' && !this.isFarFromStart(x, y)) return false;
    const data: EntityData = item.data ? copyData(item.data, 'The data of a room theme') : {};
    if (light) data.light = { colour: light.colour, radius: light.radius };
    const entity = draft.put(kind, variant, x, y, solid, data);
    if (mounted) mount(entity);
    if (solid) bay.block(x - bay.left, y - bay.top);
    return true;
  }

  /** The bay answers far faster than the draft, but knows nothing of wide heroes or of what lies outside it. */
  private canBlock(x: number, y: number): boolean {
    const { bay, draft } = this;
    const column = x - bay.left;
    const row = y - bay.top;
    if (!bay.keepsWays(column, row)) return false;
    return (draft.passageWidth === 1 && !bay.touchesSolid(column, row)) || draft.canBlock(x, y);
  }

  private isFarFromStart(x: number, y: number): boolean {
    const { start, walk } = this.draft;
    // A region of a mixed floor is furnished before there is a start.
    if (!start || !(walk || this.isChunk)) return false;
    return Math.abs(x - start.x) + Math.abs(y - start.y) >= (this.isChunk ? SAFE_DISTANCE_STREAMED : SAFE_DISTANCE);
  }

  /** A chunk plans from the room's shape alone, so a doorway may be where a template has wall. */
  private hasItsWalls({ needs }: Stencil, column: number, row: number): boolean {
    const { bay, draft } = this;
    for (let at = 0; at < needs.length && needs[at] < Need.Inside; at += 2) {
      const y = bay.top + row + (needs[at] % Need.Hook);
      if (draft.grid.codeAt(bay.left + column + needs[at + 1], y) !== Code.Wall) return false;
    }
    return true;
  }

  /**
   * Whether a cell may be furnished. The margin that every chunk reserves may be, but cells that a game's pass has
   * reserved may not.
   */
  private suitsChunk(x: number, y: number): boolean {
    const { draft } = this;
    const isTheGames = 'wasReservedFirst' in draft && draft.wasReservedFirst && draft.isReserved(x, y);
    return !isTheGames && draft.grid.codeAt(x, y) !== Code.Bridge;
  }

  private isInWayIn(x: number, y: number): boolean {
    const { draft, room } = this;
    return STEPS.some((step) => draft.isWalkable(x + step.x, y + step.y) && !isInRoom(room, x + step.x, y + step.y));
  }
}
