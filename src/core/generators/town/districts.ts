import { type Cell, centreOf, stepsBetween } from '../../kit';
import type { Plan } from './plan';

/** A part of a city. */
export interface District {
  readonly name: string;
  readonly heart: Cell;
  /** The roles of the buildings that belong here. The first two are also used for some of the other buildings. */
  readonly roles: readonly string[];
  readonly isTerraced: boolean;
}

/** The market in the middle, the temple and the nobles either side of the keep, and the crafts and the commons below. */
export function districtsOf({ settings, area, heart, random }: Plan): District[] {
  if (settings.style !== 'city') return [];
  const middle = centreOf(area);
  const [north, south] = [random.pick([-1, 1]), random.pick([-1, 1])];
  const at = (across: number, down: number): Cell => ({
    x: middle.x + 0.36 * across * area.width,
    y: middle.y + 0.36 * down * area.height,
  });
  return [
    { name: 'market', heart, roles: ['shop', 'bakery', 'inn', 'apothecary'], isTerraced: true },
    { name: 'noble', heart: at(north, -1), roles: ['manor', 'home', 'keep', 'barracks'], isTerraced: false },
    { name: 'temple', heart: at(-north, -1), roles: ['home', 'home', 'temple', 'library'], isTerraced: false },
    { name: 'crafts', heart: at(south, 0.8), roles: ['smithy', 'warehouse'], isTerraced: true },
    { name: 'commons', heart: at(-south, 0.8), roles: ['home', 'home', 'tavern'], isTerraced: true },
  ];
}

export function districtAt(districts: readonly District[], cell: Cell): District | undefined {
  let nearest: District | undefined;
  for (const district of districts)
    if (!nearest || stepsBetween(district.heart, cell) < stepsBetween(nearest.heart, cell)) nearest = district;
  return nearest;
}
