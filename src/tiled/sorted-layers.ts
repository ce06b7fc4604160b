import { type Box, cellKey, grow, overlaps } from '../core/base/geometry';
import { type Entity, footprintOf } from '../core/model/entity';
import type { Painter } from '../themes/painter';
import { boundsOf, type PlacedStamp } from '../themes/stamps/stamp';
import { NO_TINT } from '../themes/stamps/stamp-look';
import { ignoredLayer, type NewObject, objectLayer, objectsOf, propertiesOf, tileObject } from './entity-objects';
import { placeStamp } from './view';
import type { LayerContent } from './written-map';
import { hexOf, type WrittenTilesets } from './written-tilesets';

/** The objects of one entity or depth-sorted stamp. */
interface Drawn {
  readonly objects: readonly NewObject[];
  readonly tint?: number;
  readonly isEntity: boolean;
  /** Whether it is a stamp or an artist's tile, and not a theme's sprite. */
  readonly isPicture?: boolean;
}

interface Writing {
  readonly painter: Painter;
  readonly box: Box;
  readonly tilesets: WrittenTilesets;
}

/** The side of the squares by which objects are looked up, in pixels. */
const SQUARE = 64;

/** Makes the layers for the entities and the depth-sorted stamps, which are given from back to front. */
export function sortedLayersOf(
  fromBack: readonly (Entity | PlacedStamp)[],
  hidden: ReadonlySet<Entity>,
  writing: Writing,
): LayerContent[] {
  const drawn = fromBack.map((each) =>
    'look' in each ? drawStamp(each, writing) : drawEntity(each, hidden.has(each), writing),
  );
  const entities = objectLayer(
    'entities',
    drawn.map(({ objects }) => objects[0]),
  );
  // A tinted copy cannot hide a translucent picture, so such a level gets a layer for each run of pictures instead.
  const isShaded = ({ objects, tint, isPicture }: Drawn): boolean =>
    !!isPicture && (objects[0].opacity ?? tint) !== undefined;
  if (writing.painter.artwork && drawn.some(isShaded)) return [{ ...entities, visible: false }, ...runLayersOf(drawn)];
  // Tiled tints only whole layers, so a tinted sprite is covered by a copy on a layer of its colour.
  const tintLayers = [...new Set(drawn.flatMap(({ tint }) => tint ?? []))].map((tint) => {
    const copies = drawn.flatMap((each) => (each.tint === tint ? each.objects.map(copyOf) : []));
    return { ...ignoredLayer(`tint ${hexOf(tint)}`, copies), tintcolor: hexOf(tint) };
  });
  const inFront = objectsInFront(drawn).map(copyOf);
  const parts = ignoredLayer(
    'entity parts',
    drawn.flatMap(({ objects }) => objects.slice(1)),
  );
  return [entities, parts, ...tintLayers, ...(inFront.length > 0 ? [ignoredLayer('in front', inFront)] : [])];
}

function drawEntity(entity: Entity, isHidden: boolean, { painter, box, tilesets }: Writing): Drawn {
  const objects = objectsOf(entity, painter, box, tilesets);
  if (isHidden) return { objects: [{ ...objects[0], visible: false }], isEntity: true };
  const look = objects[0].gid ? painter.spriteOf(entity) : undefined;
  // An entity outside the box whose sprite reaches into it is drawn, but is not exported as an entity.
  const isEntity = overlaps(footprintOf(entity), box);
  return { objects: isEntity ? objects : objects.map(copyOf), tint: look?.tint, isEntity, isPicture: !!look?.stamp };
}

function drawStamp(stamp: PlacedStamp, { painter, box, tilesets }: Writing): Drawn {
  const { sheet, frames, frameRate, flips, angle, opacity, tint } = stamp.look;
  const object = tileObject(
    tilesets.idOf(sheet, frames, frameRate) | flips,
    placeStamp(stamp, box, painter.tileSize),
    angle,
  );
  const objects = [opacity < 1 ? { ...object, opacity } : object];
  return { objects, tint: tint === NO_TINT ? undefined : tint, isEntity: false, isPicture: true };
}

/** A layer for each run of pictures of one tint and opacity. */
function runLayersOf(drawn: readonly Drawn[]): LayerContent[] {
  const runs: { key: string; manner: object; objects: NewObject[] }[] = [];
  for (const { objects, tint, isEntity } of drawn) {
    const [{ opacity = 1, gid }] = objects;
    if (!gid) continue;
    const properties = propertiesOf({ ignore: isEntity });
    const manner = { opacity, properties, ...(tint !== undefined && { tintcolor: hexOf(tint) }) };
    const key = JSON.stringify(manner);
    if (runs.at(-1)?.key !== key) runs.push({ key, manner, objects: [] });
    runs.at(-1)!.objects.push(...objects.map((object) => copyOf({ ...object, opacity: undefined })));
  }
  return runs.map(({ manner, objects }, at) => ({ ...objectLayer(`sorted ${at + 1}`, objects), ...manner }));
}

/** An object that only adds to the picture. */
function copyOf(object: NewObject): NewObject {
  return { ...object, name: '', type: '', properties: [] };
}

/**
 * Tinted copies and the other parts of wide sprites are on higher layers, so whatever stands in front of them must be
 * drawn again.
 */
function objectsInFront(fromBack: readonly Drawn[]): NewObject[] {
  const raised = new Map<number, Box[]>();
  return fromBack.flatMap(({ objects, tint }) => {
    const shown = objects.filter(({ gid, visible }) => gid && visible !== false);
    const isCovered = (box: Box): boolean =>
      squaresOf(box).some((key) => raised.get(key)?.some((each) => overlaps(each, box)));
    const again = tint === undefined && shown.map(boxOf).some(isCovered) ? shown : [];
    for (const box of (tint === undefined && again.length === 0 ? shown.slice(1) : shown).map(boxOf)) {
      for (const key of squaresOf(box)) if (!raised.get(key)?.push(box)) raised.set(key, [box]);
    }
    return again;
  });
}

function boxOf({ x, y, width, height, rotation: angle = 0 }: NewObject): Box {
  const bounds = boundsOf({ x, y: y - height, look: { width, height, angle } });
  return grow(bounds, -0.01);
}

function squaresOf({ x, y, width, height }: Box): number[] {
  const keys: number[] = [];
  for (let row = Math.floor(y / SQUARE); row * SQUARE < y + height; row++) {
    for (let column = Math.floor(x / SQUARE); column * SQUARE < x + width; column++) keys.push(cellKey(column, row));
  }
  return keys;
}
