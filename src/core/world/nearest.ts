import type { Floor } from './floor';
import type { Floors } from './floors';
import type { Address } from './plan';

/** Finds the floor in the plan that is the fewest saved links away from a floor that is no longer in the plan. */
export function nearestFloor(floors: Floors, lost: Address): Address {
  const { atlas } = floors;
  const links = new Map<string, Address[]>();
  const link = (from: Address, to: Address): unknown => links.get(from.place)?.push(to) ?? links.set(from.place, [to]);
  const near = ({ address }: Floor): number =>
    address.place === lost.place ? Math.abs(address.depth - lost.depth) : Infinity;
  for (const { address, notes, leadsTo = [] } of floors.all.sort((a, b) => near(a) - near(b) || 0)) {
    for (const to of [...leadsTo, ...(notes.closed ?? []).map((closed) => closed.to)]) {
      link(address, atlas.renamed(to));
      link(atlas.renamed(to), address);
    }
  }
  const reached = new Map([[lost.place, lost]]);
  for (const { place, depth } of reached.values()) {
    if (atlas.floorsOf(place) > 0) return { place, depth: Math.min(depth, atlas.floorsOf(place)) };
    for (const next of links.get(place) ?? []) if (!reached.has(next.place)) reached.set(next.place, next);
  }
  return atlas.start;
}
