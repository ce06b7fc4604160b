import { CellSet } from '../../base/cell-set';
import { beside, type CellTest } from '../../base/cells';
import { DungeonError } from '../../base/errors';
import { type Box, type Cell, contains, grow, type Size } from '../../base/geometry';
import { finish } from '../../base/steps';
import { doorKindOf } from '../../model/door';
import { type Entity, isBreakable, isDoor, isStairsDown, mount, mustBeReached } from '../../model/entity';
import type { FlatGrid } from '../../model/grid';
import type { PaintedTile } from '../../model/paint';
import { forEachRun, maskOf } from '../../model/room';
import { Code } from '../../model/terrain';
import type { Draft } from '../draft';
import { Mark } from '../marks';
import { Regions } from '../terrain/regions';
import { forEachThinWall } from '../terrain/thin-walls';
import { blocks, WorkingDraft } from '../working-draft';
import { cutDoorways, type Doorway } from './doorways';
import { aboutPiece, placeOf, type Prefab } from './prefab';
import type { Slot } from './slots';
import { boxAround, type Survey, surveyOf } from './survey';

/**
 * A prefab in one orientation, in a box of wall that is `minWall` thick all round. Cells are relative to the box's
 * corner.
 */
export interface Piece extends Size {
  readonly prefab: Prefab;
  /** @internal The box, with every outer doorway shut. */
  readonly grid: FlatGrid;
  /** The part that no other piece's wall may share: the interior, or all of a painted piece. */
  readonly core: Box;
  readonly interior: Box;
  /** Which cells of the interior are in the room, unless all are. */
  readonly mask?: readonly string[];
  readonly doorways: readonly Doorway[];
  readonly innerDoorways: readonly Doorway[];
  readonly entities: readonly Entity[];
  /** @internal The cell of each of the prefab's entities, if it has links or its stairs have data. */
  readonly entityCells?: readonly Cell[];
  readonly slots: readonly Slot[];
  /** Where the designer wants the stairs down. */
  readonly stairs?: Cell;
  /** @internal Its wall, without its doorways. */
  readonly walls: readonly Box[];
  /** @internal The floor that is painted in doorways, by cell index. It shows once they are opened. */
  readonly sills: ReadonlyMap<number, readonly PaintedTile[]>;
}

/** For each prefab, by passage width and wall size: each orientation, or what is wrong with it. */
const known = new WeakMap<Prefab, Record<string, (Piece | string)[]>>();

/** The settings that decide whether a prefab suits a floor. A draft has them all. */
export type PieceGround = Pick<Draft, keyof Size | 'passageWidth' | 'minWall' | 'depth' | 'random'>;

/** The orientations of a prefab that suit a draft. If there are none it throws, unless `optional` is true. */
export function piecesOf(prefab: Prefab, draft: PieceGround, optional?: boolean): Piece[] {
  const { passageWidth, minWall, width, height } = draft;
  if (!known.has(prefab)) known.set(prefab, {});
  const tried = (known.get(prefab)![`${passageWidth}${minWall.width}${minWall.height}`] ??= orientAll(prefab, draft));
  const sound = tried.filter((shape) => typeof shape !== 'string');
  const fitting = sound.filter(({ core }) => core.width <= width - 2 && core.height <= height - 2);
  if (fitting.length > 0 || optional) return fitting;
  const cause = sound[0]
    ? `It needs a "width" and "height" of ${sound[0].core.width + 2} x ${sound[0].core.height + 2} or more`
    : tried[0];
  throw aboutPiece(prefab.name, new DungeonError(`${cause}.`));
}

function orientAll(prefab: Prefab, draft: PieceGround): (Piece | string)[] {
  const survey = surveyOf(prefab);
  return [0, 1, 2, 3, 4, 5, 6, 7]
    .filter((turns) => (prefab.rotate || turns % 4 === 0) && (prefab.mirror || turns < 4))
    .map((turns) => orient(survey, turns, draft));
}

/**
 * The prefab after `turns` quarter turns, and mirrored first if `turns` is 4 or more. If it cannot be used that way,
 * this returns the reason.
 */
function orient(survey: Survey, turns: number, { passageWidth, minWall, depth, random }: PieceGround): Piece | string {
  const turn = ({ x, y }: Cell): Cell => {
    const across = turns > 3 ? -x : x;
    const sign = turns & 2 ? -1 : 1;
    return turns & 1 ? { x: -y * sign, y: across * sign } : { x: across * sign, y: y * sign };
  };
  // Adding 0 turns -0 into 0.
  const turnPoint = (point: Cell): { x: number; y: number } => ({ x: turn(point).x + 0, y: turn(point).y + 0 });
  const { prefab, marked, cells, inner, drawnCore, drawnInterior } = survey;
  if (inner.length === 0) return 'It has no floor';
  const turnBox = ({ x, y, width, height }: Box, move: typeof turn): Box =>
    boxAround([move({ x, y }), move({ x: x + width - 1, y: y + height - 1 })]);
  const box = grow(turnBox(drawnCore, turn), minWall.width, minWall.height);
  const moved = (cell: Cell): Cell => {
    const { x, y } = turn(cell);
    return { x: x - box.x, y: y - box.y };
  };
  const movedWhole = <Thing extends Cell>(thing: Thing): Thing => ({ ...thing, ...moved(thing) });

  const piece = new WorkingDraft({ width: box.width, height: box.height, passageWidth, minWall, depth, random });
  const { grid } = piece;
  const sills = new Map<number, readonly PaintedTile[]>();
  for (const cell of cells) {
    const { x, y } = moved(cell);
    if (!grid.has(x, y)) continue;
    const index = y * box.width + x;
    grid.codes[index] = grid.palette.codeOf(cell.terrain);
    piece.marks[index] = Mark.Room;
    if (cell.tiles?.length) (cell.isSill ? sills : grid.paint).set(index, cell.tiles);
  }
  const stairs = prefab.entities.find(isStairsDown);
  const isThing = (entity: Entity): boolean => !isDoor(entity) && !isStairsDown(entity);
  for (const entity of prefab.entities) {
    const { kind, variant } = entity;
    const isPlanned = isDoor(entity) && !isBreakable(entity) && ['key', 'search'].includes(doorKindOf(entity).opener);
    if (isPlanned || (kind === 'exit' && variant === 'up')) {
      return `Its ${variant} ${kind} at ${placeOf(entity)} is the floor's to place: see "locks", "secrets" and "stairsUp"`;
    }
    if (!isThing(entity)) continue;
    const { x, y } = moved(entity);
    if (entity.mounted ? !piece.canMount(x, y) : !piece.isWalkable(x, y) || piece.isMarked(x, y, Mark.Taken)) {
      return `Its ${kind} at ${placeOf(entity)} needs a ${entity.mounted ? 'blocking' : 'walkable'} cell of its own`;
    }
    const { outline } = entity.data;
    const data = turns && isOutline(outline) ? { ...entity.data, outline: outline.map(turnPoint) } : entity.data;
    piece.add({ ...entity, x, y, data });
  }

  const isFloor = ({ x, y }: Cell): boolean => piece.isWalkable(x, y);
  const stray = survey.lone.find((mark) => !beside(moved(mark)).some(isFloor));
  if (stray) return `Its doorway at ${placeOf(stray)} has no floor beside it`;
  // If no doorways are marked, the gaps in the outline are used.
  const marks = marked.length
    ? marked.map(movedWhole)
    : inner.map(moved).flatMap((cell) => beside(cell).filter(({ x, y }) => !piece.isMarked(x, y, Mark.Room)));
  if (marks.length === 0) return 'It has no doorway; mark a wall cell beside its floor as one ("+" in a drawing)';
  const cut = cutDoorways(piece, marks);
  for (const { gap, isOuter } of cut) if (isOuter) piece.fill(gap, 'wall');

  // A painted piece may have more scenery around it than floor within it.
  const entrances = prefab.paint ? cut.flatMap(({ isOuter, inside }) => (isOuter ? inside : [])) : [];
  const isReached = findMainRegion(piece, 1, entrances);
  for (const cell of inner) {
    const { x, y } = moved(cell);
    if (!piece.isOpen(x, y) || isReached({ x, y })) continue;
    if (!makeScenery(piece, x, y, prefab)) return `Its floor at ${placeOf(cell)} is cut off from the rest`;
  }
  for (const entity of prefab.entities) {
    const { x, y } = moved(entity);
    const isShut = isThing(entity) && blocks(entity) && !beside({ x, y }).some(isReached);
    if (isShut && !makeScenery(piece, x, y, prefab))
      return `Its ${entity.kind} at ${placeOf(entity)} cannot be reached`;
  }
  let thin: Cell | undefined;
  finish(forEachThinWall(grid, minWall, (x, y) => grid.paintAt(x, y) || (thin = { x, y })));
  if (thin) {
    const drawn = cells.find((cell) => moved(cell).x === thin?.x && moved(cell).y === thin.y);
    return `Its inner wall${drawn ? ` at ${placeOf(drawn)}` : ''} is thinner than "minWall" ${minWall.width} x ${minWall.height}`;
  }
  const isTravelled = findMainRegion(piece, passageWidth, entrances.filter(isReached));
  const outer = cut.filter(({ isOuter, inside }) => isOuter && isReached(inside));
  const doorways = outer.filter(({ inside }) => isTravelled(inside));
  if (doorways.length < (prefab.paint ? 1 : outer.length || 1)) {
    return `It needs a doorway with a straight way out, and room for "passageWidth" ${passageWidth} in and between its doorways`;
  }
  const interior = turnBox(drawnInterior, moved);
  return {
    prefab,
    width: box.width,
    height: box.height,
    grid,
    core: grow(piece, -minWall.width, -minWall.height),
    interior,
    mask: maskOf(interior, insideOf(grid)),
    doorways,
    innerDoorways: cut.filter(({ isOuter }) => !isOuter),
    entities: piece.entities,
    entityCells: prefab.links || Object.keys(stairs?.data ?? {}).length > 0 ? prefab.entities.map(moved) : undefined,
    slots: prefab.slots.map(movedWhole),
    stairs: stairs && moved(stairs),
    walls: wallsOf(grid, doorways),
    sills,
  };
}

/**
 * Turns painted floor that nobody can reach into wall, and mounts whatever stands there. Returns false if that is not
 * allowed.
 */
function makeScenery(piece: WorkingDraft, x: number, y: number, { paint }: Prefab): boolean {
  const thing = piece.isMarked(x, y, Mark.Taken) && piece.entities.find((each) => each.x === x && each.y === y);
  if (thing ? !paint || mustBeReached(thing.kind) || thing.kind === 'chest' : !piece.grid.paintAt(x, y)) return false;
  if (piece.isWalkable(x, y)) piece.grid.codes[y * piece.width + x] = Code.Wall;
  if (thing) Object.assign(mount(thing), { solid: false });
  return true;
}

function isOutline(value: unknown): value is Cell[] {
  return Array.isArray(value) && value.every((point) => Number.isFinite(point?.x + point?.y));
}

function wallsOf(grid: FlatGrid, doorways: readonly Doorway[]): Box[] {
  const interior = { x: 0, y: 0, width: grid.width, height: grid.height };
  const mask = maskOf(
    interior,
    (x, y) => grid.codeAt(x, y) === Code.Wall && !doorways.some(({ gap }) => contains(gap, x, y)),
  );
  const walls: Box[] = [];
  forEachRun({ interior, mask }, (x, y, width, height) => walls.push({ x, y, width, height }));
  return walls;
}

/**
 * Makes a test for whether the square of `side` with a given corner is in the largest region that such squares can
 * travel. If no entrance leads there, the first entrance's region takes its place.
 */
function findMainRegion(piece: WorkingDraft, side: number, entrances: readonly Cell[]): (corner: Cell) => boolean {
  const regions = finish(Regions.of(piece, side));
  const regionOf = ({ x, y }: Cell): number => regions.regionAt(y * piece.width + x);
  const [largest, entered] = [regions.largest(), entrances.map(regionOf)];
  const main = entered.includes(largest) ? largest : (entered[0] ?? largest);
  return (corner) => regionOf(corner) === main;
}

/**
 * Makes a test for the cells within a prefab's outer wall. Pillars and free-standing inner walls count as within it.
 */
function insideOf(grid: FlatGrid): CellTest {
  const outside = new CellSet();
  const queue: Cell[] = [{ x: 0, y: 0 }];
  for (const { x, y } of queue) {
    if (grid.has(x, y) && grid.codeAt(x, y) === Code.Wall && outside.add(x, y)) queue.push(...beside({ x, y }));
  }
  return (x, y) => !outside.has(x, y);
}
