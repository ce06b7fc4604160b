import { someCell } from '../../../core/base/cells';
import { type Box, contains } from '../../../core/base/geometry';
import type { Level } from '../../../core/model/level';
import type { Room } from '../../../core/model/room';
import { defineLayout, type Layout } from '../../layouts/layout';
import { NEIGHBOURS, type Spot } from '../../spot';
import { NO_TILE } from '../../tile';
import { Atlas } from '../atlas';
import { pattern, Picture } from '../picture';
import { battlements } from '../sprites/town';
import { when } from '../tiles/choices';
import { DIRT, GRASS, roads } from '../tiles/surfaces';
import type { Dressing } from './dressing';

const SETTS = '32222212 22222212 22222212 11111111 22132222 22122222 22122222 11111111';
const SLABS = `LLLLLLLJ ${'LDDDDDDJ '.repeat(6)} JJJJJJJJ`;
const MARKET = `${'iiiiiiiALLLLLLLA '.repeat(7)} ${'A'.repeat(16)} ${'LLLLLLLAiiiiiiiA '.repeat(7)} ${'A'.repeat(16)}`;
const SOIL = 'mmmmmmmm NNNNNNNN NNNNmNNN NNNNNNNN NNNNNNNN MMMMMMMM MnMMMnMM mmmmmmmm';
const CROPS = {
  wheat: '.f...y.. fy.f.yf. yyfy.yyf ytyyfytt tytyytyt tytytyty ntntntnt ........',
  cabbages: '........ ..geg... .geeeg.. .gegeG.. .GggGG.. ..EEE... ........ ........',
  pumpkins: `${'................ '.repeat(2)} ....G........g.. ..ooGoo..g..gG.. .oyoooon.GgG.... .oyoooon...G.g.. ..onnnn......... ................`,
};
const QUAY_WALL = 'kkkkkkkk SSSSSSSd sssssssd dddddddd sssdssss EsEdEEsE cccccccc ________';
const CULVERT = '...llll| .llkkkk| lkkskks| lkkskks| lkUsUUs| lUUsUUs| luusuus|';

/** What the tiles need to know of a town. It is found once, since it must not change as the level is played. */
interface Features {
  readonly style: unknown;
  /** Water above this row is a river. */
  readonly shoreRow: number;
  readonly grounds: readonly Room[];
  readonly arches: readonly Box[];
}

const known = new WeakMap<Level, Features>();

function featuresOf({ level }: Spot): Features {
  if (!known.has(level)) {
    const { style, river } = level.config as { style?: unknown; river?: unknown };
    known.set(level, {
      style,
      shoreRow: river ? 0.6 * level.height : -1,
      grounds: level.rooms.filter(({ kind }) => kind === 'field' || kind === 'market'),
      arches: level.entities.flatMap(({ variant, data }) =>
        variant === 'gatehouse' && data.arch ? [data.arch as unknown as Box] : [],
      ),
    });
  }
  return known.get(level)!;
}

function groundAt(spot: Spot): Room | undefined {
  return featuresOf(spot).grounds.find(({ interior }) => contains(interior, spot.x, spot.y));
}

/** A port's shore is sand, two cells deep. The banks of its river are not, so far inland. */
function beaches(dirt: Layout): Layout {
  const isSand = (spot: Spot, dx: number, dy: number): boolean =>
    spot.y + dy >= featuresOf(spot).shoreRow &&
    someCell({ x: dx - 2, y: dy - 2, width: 5, height: 5 }, (x, y) => spot.terrain(x, y) === 'water');
  const pick = (spot: Spot): number => {
    if (featuresOf(spot).style !== 'port' || !isSand(spot, 0, 0)) return NO_TILE;
    const mask = NEIGHBOURS.reduce((bits, [dx, dy], bit) => bits | (+isSand(spot, dx, dy) << bit), 0);
    return dirt.pick({ mask } as Spot);
  };
  return { ...dirt, pick };
}

/** The streets of each style, and fields, beaches, quays and the arches of gates. */
export const townGround: Dressing = () => {
  const atlas = new Atlas('dungeon-town-ground', 16, 0, { 1: 0xa89f9e, 2: 0xbfb7b2, 3: 0xcfc8c0 });
  const { sheet } = atlas;
  const tile = (...drawings: string[]): number =>
    atlas.add(() => drawings.reduce((picture, drawing) => picture.fill(pattern(drawing)), new Picture()));
  const dirt = roads(atlas, DIRT, GRASS);
  const paving = defineLayout([NO_TILE, dirt, roads(atlas, SETTS, GRASS), tile(MARKET), tile(SLABS)], (spot) => {
    const { style } = featuresOf(spot);
    if (style === 'city') return groundAt(spot) ? 3 : 2;
    if (style === 'port')
      return [1, 2, 3].some((dy) => spot.terrain(0, dy) === 'water' || spot.terrain(0, dy) === 'bridge') ? 4 : 0;
    return +(style === 'hamlet');
  });
  const crops = defineLayout(
    [NO_TILE, ...Object.values(CROPS).map((crop) => tile(SOIL, crop))],
    (spot) => Object.keys(CROPS).indexOf(groundAt(spot)?.role ?? '') + 1,
  );
  const spans = [
    atlas.add(() =>
      battlements(
        new Picture().fill('s', 0, 7, 16, 4).fill('k', 0, 11, 16, 1).fill(pattern('_d__'), 0, 12, 16, 4),
        0,
        0,
        16,
      ),
    ),
    atlas.add(() => new Picture().fill(pattern('kwllSSSSSSllwk__'))),
  ];
  const arches = defineLayout([NO_TILE, ...spans], (spot) => {
    const arch = featuresOf(spot).arches.find((box) => contains(box, spot.x, spot.y));
    return !arch ? 0 : spot.terrain(arch.x - 1 - spot.x, 0) === 'wall' ? 1 : 2;
  });
  const isCulvert = (spot: Spot): boolean =>
    !!featuresOf(spot).style &&
    (spot.y === spot.level.height - 1 ? spot.terrain(0, -1) : spot.terrain(0, 1)) === 'water' &&
    [-1, -2, -3].some((dy) => spot.y + dy < 0 || spot.terrain(0, dy) === 'water');
  const isUnderQuay = (spot: Spot): boolean => spot.terrain(0, -1) === 'road' && featuresOf(spot).style === 'port';
  const quayWall = atlas.add(() => new Picture().fill(pattern(QUAY_WALL), 0, 0, 16, 8));
  return {
    terrain: {
      road: [
        { tiles: paving, sheet, joins: ['bridge', 'wall', 'floor'] },
        { tiles: arches, sheet, layer: 'overhead' },
      ],
      ground: [
        { tiles: beaches(dirt), sheet },
        { tiles: crops, sheet },
      ],
      water: [{ tiles: when(isUnderQuay, quayWall), sheet, layer: 'decor' }],
      wall: [
        {
          tiles: when(
            isCulvert,
            atlas.add(() => new Picture().stamp(CULVERT, { y: 9 })),
          ),
          sheet,
          layer: 'decor',
        },
      ],
    },
  };
};
