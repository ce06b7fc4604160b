import * as v from 'valibot';
import type { Json } from '../level/entity';
import { anyObject, checkSave, openSave, type SaveHeader, wholeNumber } from '../save/envelope';
import type { LevelRecord } from '../save/record';
import type { Cell } from '../space/geometry';
import type { Address } from './plan';

/** A cell of a floor of a place. */
export interface Position extends Address, Cell {}

/** The game's own JSON in a world. Declare its fields by augmenting this interface. */
export interface WorldData {
  [key: string]: Json | undefined;
}

/** What `world.save()` gives: plain JSON. */
export interface SavedWorld extends SaveHeader<'world'> {
  seed: string;
  position?: Position;
  data: WorldData;
  /** A list, not a record, so that any text can name a place. */
  floors: (Address & { stood?: Cell; level: LevelRecord })[];
}

const coordinate = wholeNumber(Number.MIN_SAFE_INTEGER);
const cell = { x: coordinate, y: coordinate };
const address = { place: v.string(), depth: wholeNumber(1) };

const savedWorld = v.object({
  seed: v.string(),
  position: v.optional(v.object({ ...address, ...cell })),
  data: anyObject<WorldData>(),
  floors: v.array(v.object({ ...address, stood: v.optional(v.object(cell)), level: anyObject<LevelRecord>() })),
});

/** Takes a save as text or parsed, and checks all of it but the insides of its levels. */
export function openSavedWorld(saved: unknown): Omit<SavedWorld, keyof SaveHeader> {
  return checkSave(savedWorld, openSave(saved, 'world'));
}
