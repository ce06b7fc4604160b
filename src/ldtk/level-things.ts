import { cellsIn } from '../core/base/cells';
import { type Box, type Cell, centreOf, clamp, type Size } from '../core/base/geometry';
import type { PrefabDrawing } from '../core/kit/prefab/prefab';
import { settleEntities } from '../core/kit/prefab/settle-entities';
import type { Slot } from '../core/kit/prefab/slots';
import { type EntityData, type NewEntity, WIDEST_DOOR } from '../core/model/entity';
import { kindNamed, OUR_KINDS } from '../files/pieces';
import { valuesOf } from './fields';
import { type LevelPaint, shownLayers, tileCountOf } from './level-paint';
import { gapsInEdge, type Ground } from './level-terrain';
import { checkCount } from './limits';
import { withoutOutside } from './outside';
import type { EntityFile, LayerFile, LevelFile } from './schema';

/** These set the entity's own fields, and do not go into its `data`. */
const OWN_FIELDS = ['variant', 'solid', 'mounted'];

interface Thing {
  readonly layer: LayerFile;
  readonly file: EntityFile;
  readonly kind: string;
  readonly pixels: Box;
  /** The cells that it covers. */
  readonly box: Box;
}

/** A level's terrain, with the doorways, slots and entities that its entity layers put on it. */
export function withThings(level: LevelFile, whole: Ground, gridSize: number, paint?: LevelPaint): PrefabDrawing {
  const found = level.layerInstances.flatMap((layer) => layer.entityInstances.map((file) => ({ layer, file })));
  checkCount(found.length, 'entities', 'It');
  const all = found.map(({ layer, file }): Thing => {
    const pixels = pixelsOf(file, layer);
    return { layer, file, pixels, box: cellsUnder(pixels, whole, gridSize), kind: kindOf(file) };
  });
  const [marks, doors, slots] = ['doorway', 'door', 'slot'].map((name) => all.filter(({ kind }) => kind === name));
  const covered = [...marks, ...doors, ...slots].reduce((sum, { box }) => sum + box.width * box.height, 0);
  checkCount(covered, 'cells under doors, doorways and slots', 'It');
  const doorways = [...marks, ...doors].flatMap(({ box }) => cellsIn(box));
  const contents = all.filter(({ kind }) => kind !== 'doorway' && kind !== 'door').map(({ box }) => centreOf(box));
  // A level with no doorway may be played on its own. A sealed-off area is scenery only if there are tiles to show it.
  const keeps = { outside: !!paint && marks.length === 0, pockets: !!paint && shownLayers(level).some(tileCountOf) };
  const ground = withoutOutside(whole, doorways, contents, keeps);
  // A prefab that has a door opens only at its marked doorways. A level's doors are mostly inside it, so mark the gaps
  // in its edge too.
  if (marks.length === 0 && doors.length > 0) doorways.push(...gapsInEdge(ground));

  const things = all.filter(({ kind }) => kind !== 'doorway' && kind !== 'slot');
  const drawn = things.map((thing) => entityOf(thing, gridSize, paint));
  const settled = settleEntities({ ...ground, doorways, entities: drawn }, { width: gridSize, height: gridSize });
  const places = new Map(things.map(({ file }, at) => [file.iid, at]));
  const links: NonNullable<PrefabDrawing['links']>[number][] = [];
  // Points are relative to the entity's cell, so they are read once that cell is final.
  const entities = settled.map((entity, from) => {
    const { layer, file, kind, box } = things[from];
    const link = (iid: string, path: (string | number)[]): unknown =>
      places.has(iid) && links.push({ from, path, to: places.get(iid)! });
    const fields = file.fieldInstances.filter(({ __identifier }) => !OWN_FIELDS.includes(__identifier));
    const values = valuesOf(fields, entity, layer.__gridSize / gridSize, link);
    return { ...entity, data: { ...entity.data, ...extentOf(kind, box, entity), ...values } };
  });
  return { ...ground, doorways, slots: slots.flatMap(slotsOf), entities, ...(links.length > 0 && { links }) };
}

function slotsOf({ file, box }: Thing): Slot[] {
  const { name } = valuesOf(file.fieldInstances, box);
  return cellsIn(box).map((cell) => (typeof name === 'string' && name ? { ...cell, name } : cell));
}

function entityOf({ layer, file, pixels, box, kind }: Thing, gridSize: number, paint?: LevelPaint): NewEntity {
  const pivot = { x: file.px[0] + layer.__pxTotalOffsetX, y: file.px[1] + layer.__pxTotalOffsetY };
  const cell = kind === 'door' ? { x: box.x, y: box.y } : cellAt(pivot, box, gridSize);
  const { variant, solid, mounted } = valuesOf(file.fieldInstances, cell);
  const paintedTile = layer.visible ? paint?.artOf(file, layer, pixels, cell) : undefined;
  const { iid, __tags: tags } = file;
  return {
    ...cell,
    kind,
    // Enum values also begin with a capital letter in LDtk.
    variant: OUR_KINDS.includes(kind) ? String(variant ?? '').toLowerCase() : String(variant ?? ''),
    ...(typeof solid === 'boolean' && { solid }),
    ...(mounted === true && { mounted }),
    data: { ...(iid && { iid }), ...(tags.length > 0 && { tags }), ...(paintedTile && { paintedTile }) } as EntityData,
  };
}

function kindOf({ __identifier: name, fieldInstances }: EntityFile): string {
  const namesGate = fieldInstances.some(({ __identifier, __value }) => __identifier === 'switch' && __value);
  return kindNamed(name, namesGate);
}

function pixelsOf({ px, __pivot, width, height }: EntityFile, layer: LayerFile): Box {
  const x = px[0] + layer.__pxTotalOffsetX - __pivot[0] * width;
  return { x, y: px[1] + layer.__pxTotalOffsetY - __pivot[1] * height, width, height };
}

/**
 * The cells of the level whose centres a box covers. On an axis where it covers no centre, it gets the cell under its
 * middle.
 */
function cellsUnder(pixels: Box, size: Size, gridSize: number): Box {
  const along = (start: number, length: number, cells: number): number[] => {
    const [from, to] = [start / gridSize, (start + length) / gridSize];
    const ends =
      Math.round(to) > Math.round(from) ? [Math.round(from), Math.round(to) - 1] : [(from + to) / 2, (from + to) / 2];
    return ends.map((end) => clamp(Math.floor(end), 0, cells - 1) | 0);
  };
  const [[x, right], [y, bottom]] = [
    along(pixels.x, pixels.width, size.width),
    along(pixels.y, pixels.height, size.height),
  ];
  return { x, y, width: right - x + 1, height: bottom - y + 1 };
}

/** An entity stands where its pivot is, which is the cell that the designer clicked. */
function cellAt(pivot: Cell, box: Box, gridSize: number): Cell {
  return {
    x: clamp(Math.floor(pivot.x / gridSize), box.x, box.x + box.width - 1),
    y: clamp(Math.floor(pivot.y / gridSize), box.y, box.y + box.height - 1),
  };
}

function extentOf(kind: string, { x, y, width, height }: Box, cell: Cell): EntityData {
  if (width * height === 1) return {};
  if (kind !== 'door') return { area: { x: x - cell.x, y: y - cell.y, width, height } };
  return { span: Math.min(Math.max(width, height), WIDEST_DOOR), axis: height > width ? 'y' : 'x' };
}
