import type { Entity } from '../../../core/model/entity';
import type { EntityArt, SpriteArt } from '../../entity-art';
import { Atlas, type Draw } from '../atlas';
import { ENTITY_ART } from '../entities';
import { figure, pattern, Picture } from '../picture';
import {
  boat,
  booth,
  fencePiece,
  hedgePiece,
  lighthouse,
  monument,
  ship,
  tower,
  TOWN_PROPS,
  FLOWER,
  VEGETABLE,
  WAY_OUT,
  windmill,
} from '../sprites/town';
import type { Dressing } from './dressing';

const AWNINGS = { red: 'rR', blue: 'uU', green: 'gG', yellow: 'yo' };

function entityArt(): Record<string, EntityArt> {
  // A sheet is drawn whole, so what only one style has is on a sheet of its own.
  const [town, farm, port] = ['town', 'farm', 'port'].map((name) => new Atlas(`dungeon-${name}-things`, 24, 1));
  const add = (atlas: Atlas, columns: number, rows: number, ...frames: Draw[]): SpriteArt => ({
    sheet: atlas.sheet,
    frame: frames.map((draw) => atlas.add(draw, columns, rows)),
    columns,
    rows,
  });
  const joined = (draw: (joins: number) => Picture): EntityArt => {
    const pieces = Array.from({ length: 16 }, (_, joins) => add(town, 1, 1, () => draw(joins)));
    return ({ data }) => pieces[Number(data.joins ?? 10) & 15];
  };
  const art: Record<string, EntityArt> = { 'prop.fence': joined(fencePiece), 'prop.hedge': joined(hedgePiece) };
  for (const [name, drawing] of Object.entries(TOWN_PROPS))
    art[`prop.${name}`] = add(town, 1, 1, () => figure(drawing));
  const booths = new Map<unknown, SpriteArt>(
    Object.entries(AWNINGS).map(([name, inks]) => [name, add(town, 2, 2, () => booth(inks))]),
  );
  const ships = [...'wru'].map((stripe) => add(port, 7, 5, () => ship(stripe)));
  const rowingBoat = add(port, 3, 1, boat);
  const boats = [rowingBoat, { ...rowingBoat, flipX: true }];
  const bed = (plant: string, inks?: string): SpriteArt =>
    add(town, 1, 1, () => new Picture().fill(pattern(plant, inks)));
  const flowers = ['rR', 'wl', 'pP'].map((inks) => bed(FLOWER, inks));
  const wayOut = add(town, 1, 1, () => new Picture().stamp(WAY_OUT));
  const all: Record<string, EntityArt> = {
    ...art,
    'prop.vegetables': bed(VEGETABLE),
    'prop.flowerbed': ({ y }) => flowers[Math.abs(y) % flowers.length],
    'exit.gate': (exit) => {
      const gate = (ENTITY_ART['exit.gate'] as (exit: Entity) => SpriteArt)(exit);
      return exit.data.unwalled ? { ...wayOut, angle: gate.angle } : gate;
    },
    'prop.stall': ({ data }) => booths.get(data.awning) ?? (ENTITY_ART['prop.stall'] as SpriteArt),
    'prop.monument': add(town, 2, 3, monument),
    'fixture.tower': add(town, 3, 3, () => tower('tower')),
    'fixture.gatehouse': add(town, 3, 3, () => tower('gatehouse')),
    'fixture.turret': add(town, 3, 4, () => tower('turret')),
    'fixture.windmill': add(farm, 5, 5, ...[1, 2, 3, 0].map((frame) => () => windmill(frame))),
    'fixture.lighthouse': add(port, 3, 5, lighthouse),
    'fixture.ship': ({ x }) => ships[Math.abs(x) % ships.length],
    'fixture.boat': ({ y }) => boats[y & 1],
  };
  // Art that is given as a function is not drawn until it is first shown, so a dungeon never draws these sheets.
  return Object.fromEntries(
    Object.entries(all).map(([name, one]) => [name, typeof one === 'function' ? one : () => one]),
  );
}

let entities: Record<string, EntityArt> | undefined;

/** Towers, fences, boats and the other things that stand about a town. Every theme has the same. */
export const townThings: Dressing = () => ({ entities: (entities ??= entityArt()) });
