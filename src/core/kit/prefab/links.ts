import { refuse } from '../../base/check';
import { forEachCell } from '../../base/cells';
import { type Cell, cellKey } from '../../base/geometry';
import { type Entity, footprintOf, isStairsDown } from '../../model/entity';
import { copyData } from '../../model/record/data';
import type { Piece } from './piece';
import type { OpenSlot } from './slots';

/** A place in some data that holds the id of an entity. Entities are given by their indexes in the prefab's list. */
export interface Link {
  /** The entity whose data it is. Without one it is the prefab's own. */
  readonly from?: number;
  /** The keys that lead to the id. */
  readonly path: readonly (string | number)[];
  readonly to: number;
}

type Holder = Record<string | number, unknown>;
type Entities = readonly (Entity | undefined)[];

export function parseLinks(links: readonly Link[], entities: Entities, data?: object): readonly Link[] | undefined {
  const isSound = (link: Link): boolean =>
    Array.isArray(link?.path) && !!entities[link.to] && !!holderOf(link, entities, data);
  if (!Array.isArray(links) || !links.every(isSound)) throw refuse('links', "links to the prefab's entities", links);
  return links.length > 0 ? links : undefined;
}

/**
 * Writes the ids into copies of a prefab's entities and data. A link to an entity with no copy, such as the door of an
 * unused doorway, becomes null.
 */
export function writeLinks(links: readonly Link[] | undefined, copies: Entities, data?: object): void {
  for (const link of links ?? []) {
    const holder = holderOf(link, copies, data);
    if (holder) holder[link.path.at(-1)!] = copies[link.to]?.id ?? null;
  }
}

/**
 * A slot that places nothing, but writes a placed prefab's links and gives its stairs their data. It is a slot because
 * slots are filled last, when the doors and the stairs exist and the ids are final.
 */
export function linkingSlot(piece: Piece, corner: Cell): OpenSlot {
  const { prefab, interior, entityCells = [] } = piece;
  return {
    x: corner.x,
    y: corner.y,
    placesNothing: true,
    // The slot moves with the piece, if that is part of a region.
    fill({ entities, rooms }, slot) {
      const [dx, dy] = [slot.x - interior.x, slot.y - interior.y];
      const places = new Map(entityCells.map(({ x, y }, at) => [cellKey(x + dx, y + dy), at]));
      const copies: Entity[] = [];
      for (const entity of entities) {
        forEachCell(footprintOf(entity), (x, y) => {
          const at = places.get(cellKey(x, y)) ?? -1;
          const drawn = prefab.entities[at];
          if (drawn?.kind !== entity.kind) return;
          copies[at] = entity;
          if (isStairsDown(drawn)) Object.assign(entity.data, copyData(drawn.data, 'The data in a prefab'));
        });
      }
      const room = rooms.find((each) => each.interior.x === slot.x && each.interior.y === slot.y);
      writeLinks(prefab.links, copies, room?.data);
    },
  };
}

/** The object or list that holds a link's id. */
function holderOf({ from, path }: Link, entities: Entities, data?: object): Holder | undefined {
  let [holder, value]: [Holder | undefined, unknown] = [undefined, from === undefined ? data : entities[from]?.data];
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    [holder, value] = [value as Holder, (value as Holder)[key]];
  }
  return holder;
}
