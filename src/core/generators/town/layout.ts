import { type Box, type Draft, grow, type Size } from '../../kit';
import type { TownStyle } from './styles';
import { boxAt } from './survey';

/** The settings from which a town's main measurements are worked out. */
export interface TownShape extends Size, Pick<Draft, 'passageWidth' | 'minWall'> {
  readonly style: TownStyle;
}

/** The width of a main street. It is enough for any `passageWidth`. */
export const MAIN_STREET = 3;
export const QUAY_DEPTH = 4;
const MOAT = 3;
const SMALLEST_INTERIOR = 5;

export function hasWall({ style }: TownShape): boolean {
  return style === 'walled' || style === 'city';
}

export function moatOf({ style, width, height }: TownShape): number {
  return style === 'city' && Math.min(width, height) >= 56 ? MOAT : 0;
}

/** The ground inside the town wall, or inside the trees that stand in for one. */
export function groundsOf(shape: TownShape): Box {
  const { width, height, minWall } = shape;
  const moat = moatOf(shape);
  const inset = (side: keyof Size): number => {
    if (moat) return moat + Math.max(2, minWall[side]);
    return !hasWall(shape) || Math.min(width, height) < 40 ? 1 : Math.min(2, minWall[side]);
  };
  return grow(boxAt(0, 0, width, height), -inset('width'), -inset('height'));
}

/** Where buildings may stand: a lane's width inside the grounds, and in a port above the quay. */
export function buildingAreaOf(shape: TownShape): Box {
  const area = grow(groundsOf(shape), -laneWidthOf(shape));
  if (shape.style !== 'port') return area;
  return { ...area, height: shape.height - Math.min(24, Math.round(shape.height / 4)) - QUAY_DEPTH - area.y };
}

export function laneWidthOf({ passageWidth }: TownShape): number {
  return Math.max(2, passageWidth);
}

export function smallestBuilding({ minWall }: TownShape): Size {
  return { width: SMALLEST_INTERIOR + 2 * minWall.width, height: SMALLEST_INTERIOR + 2 * minWall.height };
}

/** How many of the smallest buildings fit along one side of the area, with a main street's width between them. */
export function slotsAlong(shape: TownShape, side: keyof Size): number {
  return Math.floor((buildingAreaOf(shape)[side] + MAIN_STREET) / (smallestBuilding(shape)[side] + MAIN_STREET));
}

export function rightOf({ x, width }: Box): number {
  return x + width;
}

export function bottomOf({ y, height }: Box): number {
  return y + height;
}
