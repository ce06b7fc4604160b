import type { EntityArt, SpriteArt } from '../../entity-art';
import { Atlas, type Draw } from '../atlas';
import { ENTITY_ART } from '../entities';
import { figure, Picture, TILE } from '../picture';
import { CAMPFIRE, CREATURES, FLAT_LAND_PROPS, LAND_PROPS, LARGE_LAND_PROPS, TOWN_ICONS } from '../sprites/land';
import { MONSTERS } from '../sprites/monsters';
import type { Dressing } from './dressing';

function entityArt(): Record<string, EntityArt> {
  const atlas = new Atlas('dungeon-land', 24, 1);
  const { sheet } = atlas;
  const add = (...frames: Draw[]): SpriteArt => ({ sheet, frame: frames.map((draw) => atlas.add(draw)), frameRate: 3 });
  const large = (drawing: string): SpriteArt => {
    const frame = atlas.add(() => new Picture(2 * TILE, 2 * TILE).stamp(drawing).outline(), 2, 2);
    return { sheet, frame, columns: 2, rows: 2 };
  };
  const art: Record<string, EntityArt> = {};
  const addKind = (kind: string, variants: Record<string, string>, artOf: (drawing: string) => SpriteArt): void => {
    for (const [variant, drawing] of Object.entries(variants)) {
      const sprite = artOf(drawing);
      // Art that is given as a function is not drawn until it is first shown, so a dungeon never draws this sheet.
      art[`${kind}.${variant}`] = () => sprite;
    }
  };
  const snowWolf = MONSTERS.wolf.replace(/[dsqr]/g, (ink) => 'lwSu'['dsqr'.indexOf(ink)]);
  addKind('monster', { ...CREATURES, snowWolf }, (drawing) =>
    add(
      () => figure(drawing),
      () => figure(drawing.replace(/\S+(?=(\s+\S+){2}$)/, '')),
    ),
  );
  addKind('prop', LAND_PROPS, (drawing) => add(() => figure(drawing)));
  addKind('prop', FLAT_LAND_PROPS, (drawing) => add(() => new Picture().stamp(drawing)));
  addKind('prop', { campfire: '' }, () => add(...CAMPFIRE.map((drawing) => () => figure(drawing))));
  addKind('prop', LARGE_LAND_PROPS, large);
  const icons = new Map(Object.entries(TOWN_ICONS).map(([style, drawing]) => [style, large(drawing)]));
  const walled = ENTITY_ART['exit.town'] as SpriteArt;
  return { ...art, 'exit.town': ({ data }) => icons.get(data.style as string) ?? walled };
}

let entities: Record<string, EntityArt> | undefined;

/** The plants and creatures of biomes, what points of interest are made of, and the icons of towns. Every theme has the same. */
export const landArt: Dressing = () => ({ entities: (entities ??= entityArt()) });
