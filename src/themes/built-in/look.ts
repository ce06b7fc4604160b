import type { EntityArt } from '../entity-art';
import type { Layout } from '../layouts/layout';
import type { Rule } from '../rule';
import type { Spot } from '../spot';
import { type BuiltInTheme, type BuiltInThemeName, defineTheme } from '../theme';
import { Atlas } from './atlas';
import { ENTITY_ART, HERO_SHEET } from './entities';
import type { Colours } from './palette';
import { figure } from './picture';
import { when } from './tiles/choices';
import { BOULDERS, peaks } from './tiles/rocks';
import { crumbling, roads, shadows, type Surface, surface } from './tiles/surfaces';
import { type TreeKind, trees } from './tiles/trees';
import { walls, type WallStyle } from './tiles/walls';
import { bridges, type Deck, water } from './tiles/water';

/** The settings that differ between the built-in themes. */
export interface Look {
  floor: Surface;
  ground: Surface;
  /** Which of the two is drawn underneath rough walls, water, trees and rocks. */
  on: 'floor' | 'ground';
  /** The surface that the floor blends into where another look begins, on a level that mixes several. */
  crumblesTo?: Surface;
  paving: string;
  wall: WallStyle;
  /** The walls of buildings, for a look that has them. A dressing draws them, and their roofs. */
  houseWall?: WallStyle;
  hasPeaks?: boolean;
  trees: TreeKind[];
  stoneInks: string;
  waterInks: string;
  /** Its water, where that is not the usual kind in `waterInks`. */
  water?: (atlas: Atlas) => Layout;
  deck?: Deck;
  /** A row of stones that runs round the floor, drawn from the wall inwards. */
  edging?: string;
  colours?: Colours;
  /** Its own sprites, in place of those that the themes share. */
  props?: Readonly<Record<string, EntityArt>>;
  featureTerrains?: readonly string[];
}

function wallRules(atlas: Atlas, { wall, hasPeaks, on }: Look): Rule[] {
  const [body, hung] = walls(atlas, wall);
  let ornaments = hung;
  if (hasPeaks) {
    const isPlateau = (spot: Spot): boolean => spot.joins(0, 1) && spot.joins(-1, 0) && spot.joins(1, 0);
    ornaments = when(isPlateau, peaks(atlas), ornaments);
  }
  return [
    { tiles: body, on: wall.isRough ? on : undefined },
    { tiles: ornaments, layer: 'decor' },
  ];
}

export function defineLook(name: BuiltInThemeName, look: Look): BuiltInTheme {
  const { on } = look;
  const atlas = new Atlas(`dungeon-${name}`, 16, 0, look.colours);
  const [trunks, tops] = trees(atlas, look.trees);
  const wall = wallRules(atlas, look);
  const floor = surface(atlas, look.floor);
  // A street or a pool runs right up to a built wall, but keeps its own edge beside natural rock.
  const joins = look.wall.isRough ? ['bridge'] : ['bridge', 'wall'];
  const shadow: Rule = { tiles: shadows(atlas, look.wall.isRough), layer: 'decor' };
  const theme = defineTheme({
    sheet: atlas.sheet,
    terrain: {
      wall,
      floor: [floor, ...(look.crumblesTo ? [crumbling(atlas, look.floor, look.crumblesTo)] : []), shadow],
      ground: [look.ground === look.floor ? floor : surface(atlas, look.ground), shadow],
      road: [
        {
          tiles: roads(atlas, look.paving, look.ground),
          joins: on === 'floor' ? joins : [...joins, 'floor'],
        },
        shadow,
      ],
      water: [{ tiles: look.water?.(atlas) ?? water(atlas, look.waterInks), joins, on }, shadow],
      bridge: bridges(atlas, look.deck),
      tree: [
        { tiles: trunks, on },
        { tiles: tops, layer: 'overhead', offset: { x: 0, y: -1 } },
      ],
      rock: { tiles: atlas.series(BOULDERS.length, (at) => figure(BOULDERS[at], look.stoneInks)), on },
    },
    entities: { ...ENTITY_ART, ...look.props },
    featureTerrains: look.featureTerrains,
  });
  return Object.assign(theme, { name, hero: HERO_SHEET, look });
}
