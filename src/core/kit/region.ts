import type { CellTest } from '../base/cells';
import { type Box, moved, movedBox } from '../base/geometry';
import { repeat, type Steps } from '../base/steps';
import type { NewEntity } from '../model/entity';
import { Code } from '../model/terrain';
import type { SharedSettings } from './config';
import type { Draft } from './draft';
import { type Generator, lookOf, type Settings } from './generator';
import { Mark } from './marks';
import { type OptionContext, resolveOptions } from './option';
import { runPhase } from './pass';
import { blocks, working, WorkingDraft } from './working-draft';

/** One generator's part of a floor that several generators make. */
export interface Region {
  readonly generator: Generator;
  /** Its settings, from `settingsFor`. */
  readonly settings: Settings;
  /** The part of the whole floor that it carves. */
  readonly box: Box;
  /** The name from which the region's random numbers are forked. */
  readonly name: string;
  /** Whether a cell of the whole floor takes this region's look if no region opens it. */
  readonly owns: CellTest;
  /** Whether another region may need a cell of the whole floor, so that nothing solid may stand there. */
  readonly isShared: CellTest;
}

/** The settings for a generator that carves a part of another's floor: those of the whole, and its own options. */
export function settingsFor(
  generator: Generator,
  own: object,
  shared: SharedSettings,
  context: OptionContext,
): Settings {
  const settings: Settings = { ...shared };
  resolveOptions(generator.options, own as Record<string, unknown>, settings, context);
  return settings;
}

/**
 * Has a generator carve and furnish a region of a draft. Where regions overlap, a cell is open if either opened it, so
 * a cave breaks through a castle's walls and leaves its rooms standing. An open cell keeps the look of the region that
 * opened it first. Returns the solid entities that stood on shared cells, for the caller to `place` once every region
 * is carved.
 */
export function* carveRegion(
  draft: Draft,
  { generator, settings, box, name, owns, isShared }: Region,
): Steps<NewEntity[]> {
  const whole = working(draft);
  const part = yield* draftOfRegion(whole, box, name);
  const passes = (generator.passes ?? []).flat();
  yield* runPhase(part, 'reserve', passes, settings);
  yield* whole.scratch.during(() => generator.carve(part, settings));
  yield* runPhase(part, 'carve', passes, settings);
  yield* runPhase(part, 'refine', passes, settings);
  yield* whole.scratch.during(() => generator.furnish?.(part, settings));
  yield* runPhase(part, 'furnish', passes, settings);
  yield `merge ${generator.name}`;
  const styles = (whole.grid.styles ??= { names: [], cells: new Uint8Array(whole.marks.length) });
  yield* mergeTerrain(whole, part, styles.names.push(lookOf({ generator, settings })), owns);
  return yield* mergeContents(whole, part, isShared);
}

/** An empty draft for a box of a larger one, holding the same reserved cells. */
function* draftOfRegion(whole: WorkingDraft, box: Box, name: string): Steps<WorkingDraft> {
  const { passageWidth, minWall, depth } = whole;
  const { x, y, width, height } = box;
  const random = whole.random.fork(name);
  const region = new WorkingDraft({
    width,
    height,
    origin: { x, y },
    passageWidth,
    minWall,
    depth,
    random,
    palette: whole.grid.palette,
    scratch: whole.scratch,
  });
  region.parts = whole.parts;
  yield* repeat(whole.hasReserved ? height : 0, width, (row) => {
    for (let column = 0; column < width; column++) {
      if (!whole.isReserved(x + column, y + row)) continue;
      region.grid.setCode(column, row, whole.grid.codeAt(x + column, y + row));
      region.reserve({ x: column, y: row, width: 1, height: 1 });
      region.keepClear({ x: column, y: row, width: 1, height: 1 });
    }
  });
  return region;
}

function* mergeTerrain(
  whole: WorkingDraft,
  region: WorkingDraft,
  style: number,
  owns: (x: number, y: number) => boolean,
): Steps {
  const { origin, width } = region;
  const { codes, palette, paint, styles } = whole.grid;
  const { walkable } = palette;
  yield* repeat(region.height, 2 * width, (row) => {
    const y = origin.y + row;
    for (let column = 0, from = row * width, to = y * whole.width + origin.x; column < width; column++, from++, to++) {
      const code = region.grid.codes[from];
      const isFixed = (whole.marks[to] & Mark.Reserved) !== 0;
      if (!isFixed) whole.marks[to] |= region.marks[from] & (Mark.Clear | Mark.Passable | Mark.Firm);
      if (walkable[codes[to]] && !isFixed) continue;
      if (!(walkable[code] && !isFixed) && !owns(origin.x + column, y)) continue;
      if (styles) styles.cells[to] = style;
      if (isFixed || code === Code.Wall) continue;
      codes[to] = code;
      const painted = region.grid.paint.size > 0 && region.grid.paint.get(from);
      if (painted) paint.set(to, painted);
    }
  });
}

/** Copies a region's rooms and entities. Things that block are held back where another region may need the way. */
function* mergeContents(
  whole: WorkingDraft,
  region: WorkingDraft,
  isShared: (x: number, y: number) => boolean,
): Steps<NewEntity[]> {
  const { origin } = region;
  const heldBack: NewEntity[] = [];
  whole.tidiesDoors ||= region.tidiesDoors;
  for (const slot of region.slots)
    if (slot.placesNothing || !isShared(slot.x + origin.x, slot.y + origin.y)) whole.slots.push(moved(slot, origin));
  yield* repeat(region.rooms.length, 100, (index) => {
    const room = region.rooms[index];
    const { kind, role, name, tags, mask, data, floor, rugs } = room;
    const copy = whole.addRoom({
      interior: movedBox(room.interior, origin),
      bounds: movedBox(room, origin),
      kind,
      role,
      name,
      tags,
      mask,
      data,
    });
    if (floor || rugs) Object.assign(copy, { floor, rugs });
  });
  yield* repeat(region.entities.length, 16, (index) => {
    const entity = region.entities[index];
    const x = (entity.x + origin.x) | 0;
    const y = (entity.y + origin.y) | 0;
    if (whole.isMarked(x, y, Mark.Taken)) return;
    if (entity.mounted) whole.place({ ...entity, x, y });
    else if (!blocks(entity) || !isShared(x, y))
      whole.put(entity.kind, entity.variant, x, y, entity.solid, entity.data);
    else if (entity.solid) heldBack.push({ ...entity, x, y });
  });
  return heldBack;
}
