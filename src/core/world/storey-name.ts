import type { Address } from './plan';

/** The upper storeys of one building, or its cellar. Either is a place of its own, which needs no entry in the plan. */
export interface Storeys {
  readonly town: Address;
  /** The building's role, with a number after it from the second of that role on. */
  readonly building: string;
  readonly isCellar: boolean;
}

export const HIGHEST_STOREY = 8;

/** Such as `oakvale/inn/upstairs`, or `crypt/3/home 2/cellar` where the town is a later floor of its place. */
export function nameOfStoreys({ town: { place, depth }, building, isCellar }: Storeys): string {
  return [place, ...(depth > 1 ? [depth] : []), building, isCellar ? 'cellar' : 'upstairs'].join('/');
}

/** Parses such a name. `isPlace` tests whether a name is a place. */
export function storeysNamed(name: string, isPlace: (name: string) => boolean): Storeys | undefined {
  const [, where, building, part] = /^(.*)\/([^/]+)\/(upstairs|cellar)$/s.exec(name) ?? [];
  if (!part) return undefined;
  const [, place = where, depth = 1] = (!isPlace(where) && /^(.*)\/([2-9]|[1-9]\d+)$/s.exec(where)) || [];
  return isPlace(place) ? { town: { place, depth: Number(depth) }, building, isCellar: part === 'cellar' } : undefined;
}
