import { refuse } from '../../base/check';
import { forEachCell } from '../../base/cells';
import { type Cell, cellKey } from '../../base/geometry';
import { type Entity, footprintOf } from '../../model/entity';
import type { OpenSlot } from './slots';

/** A place in one entity's data that holds the id of another. Both are given by their places in the piece's list. */
export interface Link {
  readonly from: number;
  /** The keys that lead to the id. */
  readonly path: readonly (string | number)[];
  readonly to: number;
}

type Holder = Record<string | number, unknown>;

export function parseLinks(links: readonly Link[], entities: readonly Entity[]): readonly Link[] | undefined {
  const isSound = (link: Link): boolean =>
    Array.isArray(link?.path) && !!entities[link.to] && !!holderOf(entities[link.from], link);
  if (!Array.isArray(links) || !links.every(isSound)) throw refuse('links', "links between the piece's entities", links);
  return links.length > 0 ? links : undefined;
}

/** Writes the ids into copies of a piece's entities. A link to one that has no copy, such as a shut doorway's door, is null. */
export function writeLinks(links: readonly Link[], copies: readonly (Entity | undefined)[]): void {
  for (const link of links) {
    const holder = holderOf(copies[link.from], link);
    if (holder) holder[link.path.at(-1)!] = copies[link.to]?.id ?? null;
  }
}

/**
 * A slot that links the copies of a piece's entities on these cells. Slots are filled last, when the doors are hung, the
 * stairs are placed and the ids are final.
 */
export function linkingSlot(links: readonly Link[], drawn: readonly Entity[], cells: readonly Cell[]): OpenSlot {
  const home = cells[links[0].from];
  return {
    ...home,
    fill({ entities }, slot) {
      // The slot moves with the piece, if that is part of a region.
      const places = new Map(cells.map(({ x, y }, at) => [cellKey(x + slot.x - home.x, y + slot.y - home.y), at]));
      const copies: Entity[] = [];
      for (const entity of entities) {
        forEachCell(footprintOf(entity), (x, y) => {
          const at = places.get(cellKey(x, y));
          if (at !== undefined && drawn[at].kind === entity.kind) copies[at] = entity;
        });
      }
      writeLinks(links, copies);
    },
  };
}

/** The object or list that holds a link's id. */
function holderOf(entity: Entity | undefined, { path }: Link): Holder | undefined {
  let [holder, value]: [Holder | undefined, unknown] = [undefined, entity?.data];
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    [holder, value] = [value as Holder, (value as Holder)[key]];
  }
  return holder;
}
