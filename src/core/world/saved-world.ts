import * as v from 'valibot';
import type { Cell } from '../base/geometry';
import type { Steps } from '../base/steps';
import type { EntityData, Json } from '../model/entity';
import {
  anyObject,
  checkSave,
  openSave,
  parseSaveText,
  type SaveHeader,
  toJsonText,
  wholeNumber,
} from '../model/record/envelope';
import type { LevelRecord } from '../model/record/schema';
import { joinSections, WHOLE } from '../save/level-packer';
import { type FloorNotes, NOTES } from './floor';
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
  hour?: number;
  data: WorldData;
  /** A list instead of an object, so that any string is safe as a place's name. */
  floors: (Address & FloorNotes & { level: LevelRecord })[];
}

/** A saved floor as text. */
export interface StoredFloor {
  readonly address: Address;
  readonly sections: Map<string, string>;
}

/** A saved world whose floors are still text, and not checked yet. */
export interface StoredWorld extends Omit<SavedWorld, 'floors' | keyof SaveHeader> {
  floors: StoredFloor[];
}

const coordinate = wholeNumber(Number.MIN_SAFE_INTEGER);
const cell = { x: coordinate, y: coordinate };
const address = { place: v.string(), depth: wholeNumber(1) };
const link = { to: v.object(address), exit: v.string() };
const notes = {
  stood: v.optional(v.object(cell)),
  isOrphaned: v.optional(v.literal(true)),
  ways: v.optional(v.array(v.object({ variant: v.string(), ...link }))),
  closed: v.optional(
    v.array(
      v.object({
        ...link,
        removed: v.optional(v.object({ ...cell, variant: v.string(), data: anyObject<EntityData>() })),
      }),
    ),
  ),
};
const storedNotes = v.object({ ...notes, leadsTo: v.optional(v.array(v.object(address))) });
const savedWorld = v.object({
  seed: v.string(),
  position: v.optional(v.object({ ...address, ...cell })),
  hour: v.optional(v.custom<number>(Number.isFinite)),
  data: anyObject<WorldData>(),
  floors: v.array(v.object({ ...address, ...notes, level: anyObject<LevelRecord>() })),
});

/** Takes a save as text or parsed, and checks everything except the contents of its levels. */
export function openSavedWorld(saved: unknown): StoredWorld {
  const { floors, ...rest } = checkSave(savedWorld, openSave(saved, 'world'));
  return {
    ...rest,
    floors: floors.map(({ place, depth, level, ...floorNotes }) => ({
      address: { place, depth },
      sections: new Map([
        [NOTES, JSON.stringify({ ...floorNotes, leadsTo: destinationsIn(level) })],
        [WHOLE, toJsonText(level, 'A saved level')],
      ]),
    })),
  };
}

/** The reverse, for one floor. */
export function savedFloorOf({ address, sections }: StoredFloor): SavedWorld['floors'][number] {
  const floorNotes = readNotes(sections.get(NOTES) ?? '{}');
  delete floorNotes.leadsTo;
  return { ...address, ...floorNotes, level: joinSections(sections) };
}

export function readNotes(text: string): v.InferOutput<typeof storedNotes> {
  return checkSave(storedNotes, parseSaveText(text), 'floors');
}

/** The storage key for a section of a floor. All the keys of one floor share a prefix. */
export function sectionKey({ place, depth }: Address, name: string): string {
  return JSON.stringify([place, depth]) + '\n' + name;
}

/** Groups sections into floors by their keys. */
export function* groupSections(sections: Iterable<readonly [key: string, text: string]>): Steps<StoredFloor[]> {
  const floors = new Map<string, StoredFloor>();
  for (const [key, text] of sections) {
    const [floor, name] = key.split('\n');
    if (!floors.has(floor)) {
      const [place, depth] = JSON.parse(floor);
      floors.set(floor, { address: { place, depth }, sections: new Map() });
      yield;
    }
    floors.get(floor)!.sections.set(name, text);
  }
  return [...floors.values()];
}

const linkedEntity = v.tuple([v.unknown(), v.unknown(), v.unknown(), v.unknown(), v.object({ to: v.object(address) })]);

/**
 * Where the exits of a level lead. The record may be invalid, since a floor that is no longer in the plan is never
 * checked.
 */
function destinationsIn(level: LevelRecord): Address[] {
  const list = level.entities?.list;
  return Array.isArray(list)
    ? list.flatMap((entity) =>
        Array.isArray(entity) && Object(entity[4]).to && v.is(linkedEntity, entity) ? entity[4].to : [],
      )
    : [];
}

/** The reverse of `groupSections`. */
export function sectionsOf(floors: readonly StoredFloor[]): Map<string, string> {
  const all = new Map<string, string>();
  for (const { address, sections } of floors)
    for (const [name, text] of sections) all.set(sectionKey(address, name), text);
  return all;
}
