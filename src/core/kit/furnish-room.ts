import { type Cell, stepped } from '../base/geometry';
import type { Random } from '../base/random';
import { type EntityData, mount } from '../model/entity';
import { copyData } from '../model/record/data';
import { isInRoom, type Room } from '../model/room';
import { arrange, type Stamper } from './templates/arrange';
import { sharedBay, LONGEST_BAY } from './templates/bay';
import { type Item, Sheet } from './templates/sheet';
import { Cells, Need, Spot, Stencil } from './templates/stencil';
import type { Draft } from './draft';
import { Mark } from './marks';
import { listOf } from './placement/rules';
import { type RoomTheme, templateOf } from './room-theme';
import { Walkways } from './walkways';
import { working, type WorkingDraft } from './working-draft';

const known = new WeakMap<RoomTheme, Stencil[][]>();

/**
 * Furnishes one room of a finite level with a room theme's templates and nothing else, which suits a room that people
 * live in. Each template is placed completely or not at all, and none blocks a route. Only the first 28 cells each way
 * are furnished.
 */
export function furnishRoom(draft: Draft, room: Room, theme: RoomTheme, random: Random): void {
  if (!known.has(theme)) {
    const sheet = new Sheet();
    const stencilsOf = (choices: RoomTheme['templates'][number]): Stencil[] =>
      [choices].flat().map((one) => new Stencil(templateOf(one), theme.legend, sheet));
    known.set(theme, theme.templates.map(stencilsOf));
  }
  const stamper = new WholeStamper(working(draft), room, random.pick(listOf(theme.rug ?? 'red')), random);
  for (const choices of known.get(theme)!)
    choices.some((stencil) => (stencil.isSure || random.chance(stencil.chance)) && arrange(stamper, stencil) > 0);
}

/** An item of a stencil, at a cell of the bay. */
interface Setting extends Cell {
  readonly item: Item;
  readonly variant: string;
}

class WholeStamper implements Stamper {
  readonly bay = sharedBay;
  private readonly ways: Walkways;

  constructor(
    private readonly draft: WorkingDraft,
    private readonly room: { -readonly [Name in keyof Room]: Room[Name] },
    private readonly rug: string,
    readonly random: Random,
  ) {
    const { bay } = this;
    const { x, y, width, height } = room.interior;
    bay.frame(x, y, Math.min(width, LONGEST_BAY), Math.min(height, LONGEST_BAY));
    bay.readShape(room);
    bay.readDraft(draft);
    const ways = (this.ways = new Walkways(bay.height, draft.passageWidth));
    for (let row = 1; row < bay.height - 1; row++) {
      for (let column = 1; column < bay.width - 1; column++) {
        const [left, top] = [bay.left + column, bay.top + row];
        if (!isInRoom(room, left, top) || !draft.isWalkable(left, top)) continue;
        const marks = draft.marks[top * draft.width + left];
        ways.note(column, row, !(marks & Mark.Blocked), (marks & (Mark.Clear | Mark.Passable)) !== 0);
      }
    }
  }

  stamp(stencil: Stencil, column: number, row: number): number {
    const { bay, random } = this;
    if (!bay.fits(stencil, column, row) || !this.hasRoomForRug(stencil, column, row)) return 0;
    const { keptAt, spotsAt, end } = stencil;
    const { numbers, items } = stencil.sheet;
    const settings: Setting[] = [];
    for (let at = spotsAt; at < end; at++) {
      const spot = numbers[at];
      const item = items[spot >> Spot.Item];
      const variant = item.only ?? random.pick(item.variants);
      if (variant !== '' || item.only !== undefined)
        settings.push({ x: column + (spot & Spot.Side), y: row + ((spot >> Spot.Row) & Spot.Side), item, variant });
    }
    const solids = settings.filter(({ item }) => item.solid);
    const posts = settings.filter(({ item }) => item.kind === 'post');
    // Whoever is served stands across the counter.
    const isCounter = (cell: Cell): boolean =>
      solids.some(({ x, y, variant }) => variant === 'counter' && x === cell.x && y === cell.y);
    const served = posts.flatMap((post) =>
      [0, 1, 2, 3].flatMap((way) => (isCounter(stepped(post, way, 1)) ? stepped(post, way, 2) : [])),
    );
    if (!this.ways.block(solids, posts, served)) return 0;
    for (let at = keptAt; at < spotsAt; at++)
      bay.clear(Need.Free, row + (numbers[at] >> Cells.Row), (numbers[at] & Cells.Bits) << column);
    if (stencil.rug) this.layRug(stencil, column, row);
    for (const setting of settings) this.set(setting);
    for (const { x, y } of served)
      this.draft.mark({ x: bay.left + x, y: bay.top + y, width: 1, height: 1 }, Mark.Passable);
    return 1;
  }

  private set({ x: column, y: row, item, variant }: Setting): void {
    const { bay, draft, room } = this;
    const { kind, solid, mounted, light } = item;
    const [x, y] = [bay.left + column, bay.top + row];
    bay.clear(mounted ? Need.Hook : Need.Empty, row, 1 << column);
    bay.clear(Need.Free, row, 1 << column);
    if (solid) bay.clear(Need.Open, row, 1 << column);
    if (kind === 'post') {
      room.posts = [...(room.posts ?? []), { x: x - room.interior.x, y: y - room.interior.y }];
      return draft.keepClear({ x, y, width: 1, height: 1 });
    }
    const data: EntityData = item.data ? copyData(item.data, 'The data of a room theme') : {};
    if (light) data.light = { colour: light.colour, radius: light.radius };
    const entity = draft.put(kind, variant, x, y, solid, data);
    if (mounted) mount(entity);
  }

  /** A rug goes under its own furniture, and not half under another's. */
  private hasRoomForRug({ rug }: Stencil, column: number, row: number): boolean {
    for (let y = 0; rug && y < rug.height; y++)
      if (!this.bay.has(Need.Empty, row + rug.y + y, ((1 << rug.width) - 1) << (column + rug.x))) return false;
    return true;
  }

  private layRug({ rug, runner }: Stencil, column: number, row: number): void {
    const { bay, room } = this;
    const [x, y, { width }] = [column + rug!.x, row + rug!.y, rug!];
    const bits = ((1 << width) - 1) << x;
    let { height } = rug!;
    while (runner && bay.has(Need.Open, y + height, bits)) height++;
    for (let each = y; each < y + height; each++)
      for (const need of [Need.Free, Need.Empty]) bay.clear(need, each, bits);
    // The bay begins a cell before the room.
    room.rugs = [...(room.rugs ?? []), { variant: this.rug, x: x - 1, y: y - 1, width, height }];
  }
}
