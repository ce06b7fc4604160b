import type { Size } from 'phaser-dungeon';
import type { Prefab } from 'phaser-dungeon/core';
import { toPixels } from 'phaser-dungeon/tiled';
import { type Assets, assetsOfRooms, joinAssets } from '../export/assets';
import { type Options, optionsOf, takes, type Work } from '../state/work';
import { faultOf } from './faults';
import type { Library, Reading } from './library';
import { checkRoom, usesRooms } from './rooms';

/** The designer's rooms that go into the level. */
export interface OwnRooms extends Assets {
  /** The option that takes them, with its list. Each file is one item, and stands for all its rooms. */
  readonly options: Readonly<Record<string, unknown[]>>;
  /** By file, why a room of it is left out. */
  readonly misfits: ReadonlyMap<string, string>;
}

const tileSizes = new WeakMap<Prefab, string>();

/** A room that does not suit the `settings` or the theme's tiles is left out, so that it cannot stop the others. */
export function ownRoomsOf(work: Work, library: Library, settings: Options, themeTile?: Size): OwnRooms {
  const misfits = new Map<string, string>();
  let levelTile = themeTile && textOf(themeTile);
  const check = (room: Prefab, reading: Reading): void => {
    checkRoom(room, settings);
    const tile = room.paint && tileSizeOf(room, reading);
    if (tile && tile !== (levelTile ??= tile))
      throw new Error(`Its tiles are ${tile} pixels, but the level's are ${levelTile}.`);
  };
  const found = work.files.flatMap((file) => {
    const reading = library.reading(file.name)!;
    if (!usesRooms(file, reading)) return [];
    const faults = reading.rooms!.map((room) => faultOf(() => check(room, reading)));
    const rooms = reading.rooms!.filter((_, at) => !faults[at]);
    if (rooms.length < faults.length) misfits.set(file.name, faults.find(Boolean)!);
    return rooms.length > 0 ? assetsOfRooms(file, { ...reading, rooms }) : [];
  });
  const option = optionFor(work);
  const builtIn = optionsOf(work)[option] ?? (['flow', 'overworld'].includes(work.generator) ? 'defaults' : []);
  const options = found.length > 0 ? { [option]: [builtIn, ...found.map(({ rooms }) => rooms)].flat() } : {};
  return { ...joinAssets(found), options, misfits };
}

/** `prefab` builds from the designer's rooms, and a flow may name them. Others include each once, or scatter them. */
function optionFor(work: Work): string {
  if (work.generator === 'prefab' || work.generator === 'flow') return 'prefabs';
  return takes(work, 'include') && !optionsOf(work).stream ? 'include' : 'pointsOfInterest';
}

const textOf = ({ width, height }: Size): string => `${width} x ${height}`;

function tileSizeOf(room: Prefab, { images }: Reading): string {
  const box = { x: 0, y: 0, width: 1, height: 1 };
  if (!tileSizes.has(room)) tileSizes.set(room, textOf(toPixels(room.toLevel(), undefined, { box, images })));
  return tileSizes.get(room)!;
}
