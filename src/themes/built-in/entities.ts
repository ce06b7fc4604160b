import { isSwitch } from '../../core/model/door';
import type { EntityArt, SpriteArt } from '../entity-art';
import type { Sheet } from '../sheet';
import { Atlas, type Draw } from './atlas';
import { doorArt } from './door-art';
import { figure, Picture, TILE } from './picture';
import { LOCK_INKS } from './sprites/doors';
import { FURNITURE } from './sprites/furniture';
import { MONSTERS } from './sprites/monsters';
import { HERO_FRAMES, TOWNSPEOPLE, VILLAGERS } from './sprites/people';
import { FLAT_SCENERY, SCENERY } from './sprites/scenery';
import { AMULET, CHEST, GATE, KEY, LANDMARKS, LEVERS, STAIRS, UNKNOWN } from './sprites/things';

/** The same figure one pixel shorter. As a second frame, it is enough to suggest breathing, hopping or flickering. */
function crouched(drawing: string): Picture {
  return figure(drawing.replace(/\S+(?=(\s+\S+){3}$)/, ''));
}

function entityArt(): Record<string, EntityArt> {
  const atlas = new Atlas('dungeon-sprites', 24, 1);
  const add = (...frames: Draw[]): SpriteArt => ({
    sheet: atlas.sheet,
    frame: frames.map((draw) => atlas.add(draw)),
    frameRate: 3,
  });
  const still = (drawing: string): SpriteArt => add(() => figure(drawing));
  const lively = (drawing: string): SpriteArt =>
    add(
      () => figure(drawing),
      () => crouched(drawing),
    );
  const art: Record<string, SpriteArt> = {};
  const addKind = <T>(kind: string, variants: Record<string, T>, artOf: (drawing: T) => SpriteArt): void => {
    // The first variant is also the fallback for variants that a game makes up.
    for (const [variant, drawing] of Object.entries(variants)) {
      art[`${kind}.${variant}`] = artOf(drawing);
      art[kind] ??= art[`${kind}.${variant}`];
    }
  };
  addKind('npc', TOWNSPEOPLE, add);
  addKind('monster', MONSTERS, lively);
  addKind('prop', { ...FURNITURE, ...SCENERY }, (drawing) => (drawing === SCENERY.brazier ? lively : still)(drawing));
  addKind('prop', FLAT_SCENERY, (drawing) => add(() => new Picture().stamp(drawing)));
  addKind('key', LOCK_INKS, (inks) => add(() => figure(KEY, inks)));
  addKind('exit', { ...STAIRS, gate: GATE }, (drawing) => add(() => new Picture().stamp(drawing, { y: 0 })));
  addKind('exit', LANDMARKS, (drawing) => {
    const frame = atlas.add(() => new Picture(2 * TILE, 2 * TILE).stamp(drawing).outline(), 2, 2);
    return { sheet: atlas.sheet, frame, columns: 2, rows: 2 };
  });
  const villagers = VILLAGERS.map((draw) => add(draw));
  const [unknown, amulet, chest, ...levers] = [UNKNOWN, AMULET, CHEST, ...LEVERS].map(still);
  return {
    ...art,
    npc: ({ id }) => villagers[id.charCodeAt(id.length - 1) % villagers.length],
    prop: unknown,
    door: doorArt,
    'exit.gate': ({ x, y, data }) => ({ ...art['exit.gate'], angle: data.axis === 'y' ? (x ? -90 : 90) : y ? 0 : 180 }),
    'item.amulet': amulet,
    chest,
    switch: (entity) => (isSwitch(entity) ? levers[entity.data.pulled ? 1 : 0] : undefined),
    '*': unknown,
  };
}

/** The sprites that all the built-in themes share. */
export const ENTITY_ART = entityArt();

const heroAtlas = new Atlas('dungeon-hero', 2 * HERO_FRAMES.length, 1);
for (const draw of HERO_FRAMES) heroAtlas.add(draw);

/** The hero, facing right: frame 0 stands, and 1, 0, 2, 0 walks. Each frame is followed by a clear tile. */
export const HERO_SHEET: Sheet = heroAtlas.sheet;
