import type { Entity } from '../../core/model/entity';
import type { EntityArt, SpriteArt } from '../entity-art';
import type { Sheet } from '../sheet';
import { Atlas, type Draw } from './atlas';
import { figure, Picture, TILE } from './picture';
import { frontDoor, LOCK_INKS, sideDoor, WOOD_INKS } from './sprites/doors';
import { FURNITURE } from './sprites/furniture';
import { MONSTERS } from './sprites/monsters';
import { HERO_FRAMES, TOWNSPEOPLE, VILLAGERS } from './sprites/people';
import { FLAT_SCENERY, SCENERY } from './sprites/scenery';
import { AMULET, CHEST, GATE, KEY, LANDMARKS, STAIRS, UNKNOWN } from './sprites/things';

const LOCKS = Object.keys(LOCK_INKS);

/** The doors of each span have a sheet to themselves, since a level seldom needs more than one. */
function doorsOf(span: number): (door: Entity) => SpriteArt {
  const atlas = new Atlas(`dungeon-doors-${span}`, 12);
  const states = [WOOD_INKS, WOOD_INKS, ...Object.values(LOCK_INKS)];
  const fronts = states.map((inks, state) => atlas.add(() => frontDoor(span, inks, state === 0), span));
  const sides = states.map((inks, state) => atlas.add(() => sideDoor(span, inks, state === 0), 1, span));
  const { sheet } = atlas;
  return ({ variant, data: { open, axis, lock = '' } }) => {
    // A lock of the game's own naming still has to look locked.
    const state = open ? 0 : variant === 'locked' ? 2 + Math.max(LOCKS.indexOf(lock), 0) : 1;
    return axis === 'y' ? { sheet, frame: sides[state], rows: span } : { sheet, frame: fronts[state], columns: span };
  };
}

/** The same figure a pixel shorter, which is all that it takes to breathe, hop or flicker. */
function crouched(drawing: string): Picture {
  return figure(drawing.replace(/\S+(?=(\s+\S+){3}$)/, ''));
}

function entityArt(): Record<string, EntityArt> {
  const atlas = new Atlas('dungeon-sprites');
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
    // The first variant also serves for those that a game makes up.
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
  const unknown = still(UNKNOWN);
  const doors = [1, 2, 3].map(doorsOf);
  return {
    ...art,
    npc: ({ id }) => villagers[id.charCodeAt(id.length - 1) % villagers.length],
    prop: unknown,
    door: (door) => (doors[(door.data.span ?? 1) - 1] ?? doors[2])(door),
    'exit.gate': ({ x, y, data }) => ({ ...art['exit.gate'], angle: data.axis === 'y' ? (x ? -90 : 90) : y ? 0 : 180 }),
    'item.amulet': still(AMULET),
    chest: still(CHEST),
    '*': unknown,
  };
}

/** The sprites that all the built-in themes share. */
export const ENTITY_ART = entityArt();

const heroAtlas = new Atlas('dungeon-hero', HERO_FRAMES.length);
for (const draw of HERO_FRAMES) heroAtlas.add(draw);

/** The hero, facing right: frame 0 stands, and 1, 0, 2, 0 walks. */
export const HERO_SHEET: Sheet = heroAtlas.sheet;
