import type { Range, Size } from '../../kit';

export const STYLE_NAMES = ['walled', 'hamlet', 'port', 'city'] as const;

/** The kinds of town. */
export type TownStyle = (typeof STYLE_NAMES)[number];

/** What fills a piece of spare ground. */
export type YardKind = 'crops' | 'pasture' | 'orchard' | 'garden' | 'cargo' | 'park' | 'graves';

/** The differences between town styles, apart from their walls and water. */
export interface Traits {
  readonly size: Size;
  readonly roles: readonly string[];
  /**
   * The extra cells that a building usually takes on each axis beyond the smallest size, including its share of streets
   * and gardens.
   */
  readonly elbowRoom: number;
  /** The minimum space between two buildings that are not in a terrace. */
  readonly gap: number;
  /** How far apart its lanes usually are, beyond the smallest building. */
  readonly laneSpacing: number;
  /** How far a street strays from a straight line, and how far it goes between two bends. */
  readonly bend: number;
  readonly straight: Range;
  readonly square: Size;
  readonly yards: readonly YardKind[];
  readonly largestYard: Size;
}

export const TRAITS: Readonly<Record<TownStyle, Traits>> = {
  walled: {
    size: { width: 64, height: 48 },
    roles: ['inn', 'temple', 'smithy', 'shop'],
    elbowRoom: 6.5,
    gap: 3,
    laneSpacing: 6.5,
    bend: 3,
    straight: [5, 9],
    square: { width: 11, height: 9 },
    yards: ['garden', 'orchard', 'garden', 'park'],
    largestYard: { width: 7, height: 6 },
  },
  hamlet: {
    size: { width: 64, height: 48 },
    roles: ['inn', 'farmhouse', 'barn', 'smithy'],
    elbowRoom: 11,
    gap: 3,
    laneSpacing: 13,
    bend: 5,
    straight: [2, 3],
    square: { width: 17, height: 13 },
    yards: ['crops', 'pasture', 'crops', 'crops', 'orchard'],
    largestYard: { width: 14, height: 10 },
  },
  port: {
    size: { width: 72, height: 56 },
    roles: ['warehouse', 'warehouse', 'inn', 'shop', 'tavern', 'temple'],
    elbowRoom: 4.8,
    gap: 2,
    laneSpacing: 6,
    bend: 3,
    straight: [4, 8],
    square: { width: 9, height: 8 },
    yards: ['garden', 'orchard', 'garden'],
    largestYard: { width: 7, height: 6 },
  },
  city: {
    size: { width: 96, height: 72 },
    roles: ['keep', 'inn', 'temple', 'manor', 'library', 'smithy', 'warehouse', 'shop', 'bakery', 'tavern'],
    elbowRoom: 4.3,
    gap: 2,
    laneSpacing: 5,
    bend: 2,
    straight: [7, 14],
    square: { width: 23, height: 13 },
    yards: ['park', 'orchard', 'park', 'garden'],
    largestYard: { width: 11, height: 9 },
  },
};
