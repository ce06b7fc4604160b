import { DungeonError, quote } from '../base/errors';
import type { Level } from '../model/level';
import type { Atlas } from './atlas';
import type { Link } from './blueprint';
import { exitTo, isStoreyStairs } from './exit-links';
import { type Address, type FloorConfig, isSameAddress } from './plan';
import { nameOfStoreys } from './storey-name';

/** The fallback for a town that was saved before its plan asked for a cellar exit, and that has no such cellar. */
const PLAIN_CELLAR = `
  #########
  #.......#
  #.<...>.#
  #.......#
  #.......#
  #########`;

/** The number of the storey that a floor is: 1 and up above the ground, -1 for a cellar, and 0 for any other floor. */
export function storeyAt(atlas: Atlas, { place, depth }: Address): number {
  const storeys = atlas.storeysOf(place);
  return storeys ? (storeys.isCellar ? -depth : depth) : 0;
}

/** Tells the stairs of a new town, or of a new storey, where they lead. */
export function linkStairs(level: Level, address: Address, atlas: Atlas, links: readonly Link[]): void {
  const own = atlas.storeysOf(address.place);
  const town = own?.town ?? address;
  for (const exit of level.exits) {
    if (own && exit.variant === 'up') exit.data.to = { ...town };
    if (!isStoreyStairs(exit)) continue;
    const storey = exit.data.storey as number;
    const building = own?.building ?? labelOf(level, exit.data.building as string);
    const place = nameOfStoreys({ town, building, isCellar: storey < 0 });
    exit.data.to = storey === 0 ? { ...town } : { place, depth: Math.abs(storey) };
  }
  for (const { to } of links) {
    const cellar = atlas.storeysOf(to.place);
    if (isSameAddress(cellar?.town, address) && !exitTo(level, to.place))
      throw noSuchStorey(level, `"cellarExits" needs a cellar under ${quote(cellar!.building)}`);
  }
}

/** What a storey is made from. It follows from its town's level, so it fits a town that was saved under an earlier plan. */
export function configOfStorey(atlas: Atlas, address: Address, town: Level): FloorConfig {
  const stairs = exitTo(town, address.place);
  if (!stairs) throw noSuchStorey(town, 'No stairs lead to it');
  if (!isStoreyStairs(stairs)) return { map: PLAIN_CELLAR };
  const generator = atlas.generatorOfStoreys(atlas.storeysOf(address.place)!.town, town);
  return { ...generator.storey!(town, stairs.data.building as string, storeyAt(atlas, address)) };
}

function labelOf({ rooms }: Level, id: string): string {
  const { role = 'building' } = rooms.find((room) => room.id === id) ?? {};
  const alike = rooms.filter((room) => room.kind === 'building' && (room.role ?? 'building') === role);
  const rank = alike.findIndex((room) => room.id === id) + 1;
  return role.replaceAll('/', '-') + (rank > 1 ? ` ${rank}` : '');
}

function noSuchStorey(town: Level, fault: string): DungeonError {
  const names = town.exits.filter(isStoreyStairs).map(({ data }) => quote(data.to?.place));
  return new DungeonError(`${fault}. The town has ${names.length > 0 ? `these: ${names.join(', ')}` : 'no storeys'}.`);
}
