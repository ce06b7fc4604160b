import { hashAt } from '../../../core/base/noise';
import { DIRECTIONS, type Entity } from '../../../core/model/entity';
import type { Room } from '../../../core/model/room';
import { isPartOf } from '../../buildings';
import type { EntityArt, SpriteArt } from '../../entity-art';
import { defineLayout } from '../../layouts/layout';
import type { Rule } from '../../rule';
import { NEIGHBOURS, type Spot } from '../../spot';
import { NO_TILE } from '../../tile';
import { Atlas, type Draw } from '../atlas';
import { ENTITY_ART } from '../entities';
import { houses, isOfStone } from '../houses';
import { figure, Picture, TILE } from '../picture';
import { frontDoor, WOOD_INKS } from '../sprites/doors';
import { FURNITURE } from '../sprites/furniture';
import { EMBLEMS, FLIGHTS, HERBS, HOUSEHOLD, ON_COUNTERS } from '../sprites/household';
import { drawWall, MASONRY, WINDOW, type WallStyle } from '../tiles/walls';
import type { Dressing } from './dressing';

/** The inks of a quilt, and of its shade. */
const QUILTS = ['rR', 'uU', 'gG', 'pP', 'on'];
const WIDEST_DOOR = 3;

function drawSign(emblem: string, isStanding: boolean): Picture {
  const top = isStanding ? 0 : 3;
  const sign = new Picture().stamp(isStanding ? 'kt| kt| kt| kn| kk|' : 'ksk..| ksk..| ksk..|', {
    y: isStanding ? 11 : 0,
  });
  sign
    .fill('k', 1, top, 14, 12)
    .fill('y', 2, top + 1, 12, 10)
    .fill('q', 3, top + 2, 10, 8);
  return sign.stamp(emblem, { y: top + 3 });
}

/** A front door that is turned so that its foot is towards the street. */
function drawDoor(way: number, span: number, isOpen: boolean): Picture {
  const { inks, width } = frontDoor(span, WOOD_INKS, isOpen);
  const door = way & 1 ? new Picture(TILE, width) : new Picture(width);
  inks.forEach((ink, at) => {
    const [along, down] = [at % width, Math.floor(at / width)];
    const fromStreet = way === 1 ? down : TILE - 1 - down;
    door.inks[way & 1 ? along * TILE + fromStreet : fromStreet * width + along] = ink;
  });
  return door;
}

function drawSprites(): Record<string, EntityArt> {
  const atlas = new Atlas('dungeon-building-sprites', 24, 1);
  const add = (draw: Draw, columns = 1, rows = 1): SpriteArt => ({
    sheet: atlas.sheet,
    frame: atlas.add(draw, columns, rows),
    columns,
    rows,
  });
  const art: Record<string, EntityArt> = { 'fixture.herbs': add(() => new Picture().stamp(HERBS, { y: 6 }).outline()) };
  for (const [variant, drawing] of Object.entries(HOUSEHOLD)) art[`prop.${variant}`] = add(() => figure(drawing));
  for (const [variant, drawing] of Object.entries(FLIGHTS))
    art[`exit.${variant}`] = add(() => new Picture().stamp(drawing, { y: 0 }));
  for (const kind of ['prop', 'fixture']) {
    const signs = new Map<unknown, SpriteArt>(
      Object.entries(EMBLEMS).map(([name, emblem]) => [name, add(() => drawSign(emblem, kind === 'prop'))]),
    );
    art[`${kind}.signboard`] = ({ data }) => signs.get(data.emblem) ?? signs.get('words');
  }
  const varied = (name: string, draws: readonly Draw[]): void => {
    const looks = draws.map((draw) => add(draw));
    art[name] = ({ x, y, data }: Entity) =>
      data.homely ? looks[Math.floor(hashAt(3, x, y) * looks.length)] : (ENTITY_ART[name] as SpriteArt);
  };
  varied(
    'prop.bed',
    QUILTS.map((inks) => () => figure(FURNITURE.bed.replace(/r/gi, (ink) => inks[+(ink === 'R')]))),
  );
  varied(
    'prop.counter',
    [...ON_COUNTERS, '.', '.', '.'].map(
      (thing) => () => figure(FURNITURE.counter).overlay(new Picture().stamp(thing, { y: 4 }).outline()),
    ),
  );
  const doors = new Map<string, SpriteArt>();
  for (const way of [0, 1, 3]) {
    for (let span = 1; span <= WIDEST_DOOR; span++) {
      for (const isOpen of [false, true])
        doors.set(
          `${DIRECTIONS[way]}${span}${isOpen}`,
          add(() => drawDoor(way, span, isOpen), way & 1 ? 1 : span, way & 1 ? span : 1),
        );
    }
  }
  art['door.'] = ({ data }) =>
    data.sealedBy?.length ? undefined : doors.get(`${data.facing as string}${data.span}${!!data.open}`);
  return art;
}

let sprites: Record<string, EntityArt> | undefined;

/** The storey that a level is, if it is one. */
function storeyOf({ level }: Spot): Room | undefined {
  const whole = level.isStreamed ? undefined : level.rooms[0];
  return whole?.kind === 'storey' ? whole : undefined;
}

function wallRules(atlas: Atlas, timber: WallStyle): Rule[] {
  const { sheet } = atlas;
  const wholeOf = (spot: Spot): Room | undefined => spot.room ?? storeyOf(spot);
  const isCellar = (spot: Spot): boolean => ((spot.level.config as { storey?: number }).storey ?? 0) < 0;
  // A building's walls join neither its neighbour's nor the town's.
  const ownMask = (spot: Spot): number => {
    const whole = wholeOf(spot)!;
    return NEIGHBOURS.reduce(
      (mask, [dx, dy], bit) =>
        mask & (1 << bit) && !isPartOf(whole, spot.x + dx, spot.y + dy) ? mask ^ (1 << bit) : mask,
      spot.mask,
    );
  };
  const bodies = [timber, { ...MASONRY, bands: 'kwllSSsd' }].map((style) =>
    atlas.blob((mask) => drawWall(style, mask), ownMask),
  );
  const [night, blank, window] = [
    () => new Picture().fill('k'),
    () => new Picture(),
    () => new Picture().stamp(WINDOW),
  ].map((draw) => atlas.add(draw));
  const body = defineLayout([NO_TILE, night, ...bodies], (spot) => {
    const whole = wholeOf(spot);
    if (!whole || !isPartOf(whole, spot.x, spot.y)) return whole ? 1 : 0;
    return isCellar(spot) || isOfStone(whole, spot.level) ? 3 : 2;
  });
  const windows = defineLayout([NO_TILE, blank, window], (spot) => {
    const { level, x, y } = spot;
    const whole = wholeOf(spot);
    if (!whole) return 0;
    const has = (dx: number, dy: number): boolean => isPartOf(whole, x + dx, y + dy);
    const isOuterFace = has(0, 0) && (!has(0, 1) || (!spot.joins(0, 1) && !has(0, whole.y - whole.interior.y)));
    const hasRoom = (x - whole.x) % 3 === 2 && has(-1, 0) && has(1, 0) && spot.joins(-1, 0) && spot.joins(1, 0);
    return isOuterFace && hasRoom && !isCellar(spot) && level.entitiesAt(x, y).length === 0 ? 2 : 1;
  });
  return [
    { tiles: body, sheet },
    { tiles: windows, sheet, layer: 'decor' },
  ];
}

/** The furniture, signs and stairs of buildings. A look with a `houseWall` gets their walls and roofs too. */
export const buildingArt: Dressing = ({ name, look: { houseWall, colours } }) => {
  const entities = (sprites ??= drawSprites());
  if (!houseWall) return { entities };
  const atlas = new Atlas(`dungeon-${name}-buildings`, 32, 0, colours);
  return { terrain: { wall: wallRules(atlas, houseWall) }, roof: houses(atlas), entities };
};
