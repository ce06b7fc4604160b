import {
  check,
  defineRoomTheme,
  DungeonError,
  option,
  parsePrefab,
  type Prefab,
  quote,
  type RoomTheme,
  type Size,
} from '../../../kit';
import type { Gauge } from './floor-plan';
import { ROOMS } from './rooms';
import { TYPES } from './types';

/** A room theme, or the name of a built-in room. Given a list, each building picks one at random. */
export type BuildingRoom = RoomTheme | string | readonly (RoomTheme | string)[];

/** A type of building. It is plain JSON. */
export interface BuildingType {
  /** Becomes the building's `role`. It takes the place of a built-in type of the same name. */
  readonly name: string;
  /** The rooms of the ground floor. The front door opens into the first. Each one's `name` becomes its `role`. */
  readonly rooms?: readonly BuildingRoom[];
  /** More rooms, which are added if there is space for them. */
  readonly extraRooms?: readonly BuildingRoom[];
  /** Replaces the first room in a building that has space for only one. */
  readonly oneRoom?: BuildingRoom;
  /** The whole building as a designer drew it, in place of `rooms`. One of its doorways becomes the front door. */
  readonly prefab?: Prefab | string;
  /** The smallest and the largest size inside the outer walls. By default the smallest is just enough for `rooms`. */
  readonly size?: { readonly least?: Size; readonly most?: Size };
  /** `'any'`, the default, cuts corners at random. `'symmetric'` cuts them in mirrored pairs, and `'box'` cuts none. */
  readonly shape?: 'any' | 'symmetric' | 'box';
  /** The role of the NPC who works there: `'villager'` by default, and `''` for nobody. */
  readonly keeper?: string;
  /**
   * Its sign, or `false` for none. `emblem` names the built-in type whose picture is shown, and `text` may be a list to
   * pick from.
   */
  readonly sign?: false | { readonly emblem?: string; readonly text?: string | readonly string[] };
  /**
   * A list of rooms for each upper storey. The stairs come up into the first, and the storey's other rooms cycle
   * through the rest.
   */
  readonly upstairs?: readonly (readonly BuildingRoom[])[];
  /** A list of rooms for the cellar, used in the same way. */
  readonly cellar?: readonly BuildingRoom[];
}

/** What buildings read of a town's settings. */
export interface BuildingSettings extends Gauge {
  readonly buildingTypes?: readonly BuildingType[];
}

const MOST_ROOMS = 6;
const MOST_STOREYS = 8;
const LONGEST_FLOOR = 24;

function checkRoom(room: unknown, name: string): void {
  const choices: unknown[] = [room].flat();
  if (choices.length === 0) throw check.refusal(name, 'a room or a list of rooms to pick from', room);
  for (const choice of choices) {
    if (typeof choice === 'string') check.choice(choice, name, Object.keys(ROOMS));
    else defineRoomTheme(check.record(choice, name) as unknown as RoomTheme);
  }
}

function listOf(things: string, least: number, most: number, checkEach: (value: unknown, name: string) => void) {
  return (list: unknown, name: string): void => {
    if (!Array.isArray(list) || list.length < least || list.length > most)
      throw check.refusal(name, `a list of ${least} to ${most} ${things}`, list);
    for (let index = 0; index < list.length; index++) checkEach(list[index], `${name}[${index}]`);
  };
}

function checkSize(size: unknown, name: string): void {
  const sides = check.record(size, name, ['width', 'height']);
  for (const side of ['width', 'height']) check.integer(sides[side], `${name}.${side}`, 5, LONGEST_FLOOR);
}

function checkText(value: unknown, name: string): void {
  if (typeof value !== 'string') throw check.refusal(name, 'text', value);
}

const checkRooms = /* @__PURE__ */ listOf('rooms', 1, MOST_ROOMS, checkRoom);

const CHECKS: Record<keyof BuildingType, (value: unknown, name: string) => unknown> = {
  name: checkText,
  rooms: checkRooms,
  extraRooms: /* @__PURE__ */ listOf('rooms', 0, MOST_ROOMS, checkRoom),
  oneRoom: checkRoom,
  prefab: parsePrefab,
  size(value, name) {
    const { least, most } = check.fields(value, name, {
      least: checkSize,
      most: checkSize,
    }) as BuildingType['size'] & {};
    if (least && most && (least.width > most.width || least.height > most.height))
      throw check.refusal(name, 'a "least" that is no larger than its "most"', value);
  },
  shape: (value, name) => check.choice(value, name, ['any', 'symmetric', 'box']),
  keeper: checkText,
  sign: (value, name) => value === false || check.fields(value, name, { emblem: checkText, text: check.texts }),
  upstairs: /* @__PURE__ */ listOf('storeys', 0, MOST_STOREYS, checkRooms),
  cellar: checkRooms,
};

/** Defines a type of building, for a town's option `buildingTypes`. */
export function defineBuilding(type: BuildingType): BuildingType {
  const name = type?.name;
  if (typeof name !== 'string' || name === '')
    throw new DungeonError(`A type of building needs a "name", but got ${quote(name)}.`);
  const { rooms, prefab } = check.fields(type, name, CHECKS);
  if (!rooms === !prefab) throw new DungeonError(`Building ${quote(name)} needs either "rooms" or a "prefab".`);
  if (!prefab) return type;
  const idle = (['extraRooms', 'oneRoom', 'size', 'shape', 'upstairs', 'cellar'] as const).find((key) => type[key]);
  if (idle) throw new DungeonError(`Building ${quote(name)} is made from a prefab, so it cannot have "${idle}".`);
  // Convert the prefab to JSON. A save keeps an option only if all of it is plain JSON, and it needs this option to
  // make the storeys of the other types.
  return parsePrefab(prefab, name) === prefab
    ? { ...type, prefab: JSON.parse(JSON.stringify(prefab)) as Prefab }
    : type;
}

export const buildingTypesOption = /* @__PURE__ */ option.custom<readonly BuildingType[]>({
  about: "The game's own types of building, each from `defineBuilding`.",
  default: [],
  parse(types, name) {
    if (!Array.isArray(types)) throw check.refusal(name, 'a list of types from defineBuilding', types);
    return Array.from(types, defineBuilding);
  },
});

/** A role that has no type is furnished as a home, and has a sign with its name. */
export function typeOf(role: string, { buildingTypes = [] }: Pick<BuildingSettings, 'buildingTypes'>): BuildingType {
  const own = buildingTypes.filter(({ name }) => name === role).pop();
  return own ?? (Object.hasOwn(TYPES, role) ? TYPES[role] : { ...TYPES.home, name: role, sign: undefined });
}

/** The names of a game's types that add to the built-in ones. */
export function ownRolesOf({ buildingTypes = [] }: Pick<BuildingSettings, 'buildingTypes'>): string[] {
  return [...new Set(buildingTypes.map(({ name }) => name))].filter((name) => !Object.hasOwn(TYPES, name));
}

/** The role of the NPC who works in a building, or `''` for nobody. */
export function keeperOf(role: string, settings: Pick<BuildingSettings, 'buildingTypes'>): string {
  return typeOf(role, settings).keeper ?? 'villager';
}
