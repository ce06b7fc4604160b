import {
  type Check,
  checkThat,
  parseBoolean,
  parseChoice,
  parseFields,
  parseInteger,
  parseNames,
  parseNumber,
  parseRange,
  parseRecord,
  parseTexts,
  refuse,
} from '../base/check';
import { DungeonError, quote } from '../base/errors';
import type { Range } from '../base/random';
import { type EntityData, type EntityKind, isDoor } from '../model/entity';
import { parseLight, type TerrainLight } from '../model/terrain';

/** What a character of a template stands for. */
export interface RoomThing {
  /** `'prop'` by default, or `'fixture'` for one that is mounted. In a building, `'post'` marks where somebody works. */
  readonly kind?: EntityKind;
  /** One variant, or a list to pick from with equal chances. In a list, `''` leaves a gap. */
  readonly variant?: string | readonly string[];
  /** Only chests and props block their cell by default. */
  readonly solid?: boolean;
  /** Whether it hangs on the wall. Its character then stands in the place of a `#`. */
  readonly mounted?: boolean;
  /** Becomes the entity's `data.light`. */
  readonly light?: TerrainLight;
  /** Each entity gets a copy as its `data`. */
  readonly data?: EntityData;
}

/** A furniture layout: a small ASCII drawing that is placed wherever it matches a room. */
export interface RoomTemplate {
  /**
   * Its rows, separated by white space. `#` is wall, `.` floor that stays open, `=` rug, `,` any cell of the room, `:`
   * empty floor and `?` anything. Other characters are looked up in the room theme's legend.
   */
  readonly drawing: string;
  /**
   * Where its copies go. `'rows'`, the default, repeats it evenly, along the walls if the drawing has any. `'once'`
   * places one near the middle, `'anywhere'` places one at random, and `'scatter'` places several at random.
   */
  readonly place?: 'rows' | 'once' | 'anywhere' | 'scatter';
  /** The spacing of its copies in cells, across and down. By default neighbouring copies share their margins. */
  readonly every?: readonly [across: number, down: number];
  /** For `'scatter'`: how many copies there are for each cell of the room. 0.03 by default. */
  readonly density?: number;
  /** The chance that a room uses it at all. */
  readonly chance?: number;
  /** Whether its rug is extended down the room, as a runner. */
  readonly runner?: boolean;
}

/** How a room is furnished, such as a library or a forge. It is plain JSON. */
export interface RoomTheme {
  /** Its name, which is added to the room's `tags`. A room that already has this tag gets this room theme. */
  readonly name: string;
  /** More tags for the room. With `'fight'` it is sure to have cover. */
  readonly tags?: readonly string[];
  /** The roles and tags, such as `'treasure'`, of the rooms where it is likelier. */
  readonly suits?: readonly string[];
  /** How often other rooms get it, relative to other room themes: 1 by default. */
  readonly weight?: number;
  /** The sizes of room that it is picked for, in cells, as `[least, most]`. */
  readonly area?: Range;
  /** Its floor pattern, which becomes `room.floor`. */
  readonly floor?: string;
  /** The variant of its rugs, or several to pick from. `'red'` by default. */
  readonly rug?: string | readonly string[];
  /**
   * What each character of a template stands for. A string, or a list of strings to pick from, means a solid prop of
   * that variant.
   */
  readonly legend: Readonly<Record<string, RoomThing | string | readonly string[]>>;
  /**
   * The furniture layouts, which are applied in order. An entry may be a list of alternatives, of which the first that
   * fits is used.
   */
  readonly templates: readonly (RoomTemplate | string | readonly (RoomTemplate | string)[])[];
  /** The solid props that give a fight cover, and break up floor that would be bare. `'pillar'` by default. */
  readonly cover?: string | readonly string[];
  /**
   * The variants of the monsters that live there. Give `{ variant, depth }` to limit one to the floors in `[first,
   * last]`.
   */
  readonly inhabitants?: string | readonly (string | { readonly variant: string; readonly depth: Range })[];
}

const OWN_CHARACTERS = '#.=,:?';
const LONGEST_TEMPLATE = 16;

const THING_CHECKS: Record<keyof RoomThing, Check> = {
  kind: checkThat(
    (kind) => typeof kind === 'string' && kind !== '' && kind !== 'exit' && !isDoor({ kind }),
    'the name of a kind other than a door or an exit',
  ),
  variant: parseTexts,
  solid: parseBoolean,
  mounted: parseBoolean,
  light: parseLight,
  data: (value, name) => parseRecord(value, name),
};

const TEMPLATE_CHECKS: Record<keyof RoomTemplate, Check> = {
  drawing: () => {},
  place: (value, name) => parseChoice(value, name, ['rows', 'once', 'anywhere', 'scatter']),
  every(value, name) {
    if (!Array.isArray(value) || value.length !== 2) throw refuse(name, '[across, down]', value);
    for (const steps of value) parseInteger(steps, name, 1, 2 * LONGEST_TEMPLATE);
  },
  density: (value, name) => parseNumber(value, name, 0, 1),
  chance: (value, name) => parseNumber(value, name, 0, 1),
  runner: parseBoolean,
};

const CHECKS: Record<keyof RoomTheme, Check> = {
  name: () => {},
  tags: (value, name) => parseNames(value, name),
  suits: (value, name) => parseNames(value, name),
  weight: (value, name) => parseNumber(value, name, 0, 1e6),
  area: (value, name) => parseRange(value, name, 0, Infinity, parseNumber),
  floor: checkThat((floor) => typeof floor === 'string', "a name such as 'boards'"),
  rug: parseTexts,
  legend: () => {},
  templates: () => {},
  cover: parseTexts,
  inhabitants(value, name) {
    for (const each of [value].flat()) {
      if (typeof each === 'string') continue;
      const { variant, depth } = parseRecord(each, name, ['variant', 'depth']);
      if (typeof variant !== 'string') throw refuse(`${name}.variant`, 'text', variant);
      parseRange(depth, `${name}.depth`, 1, Infinity, parseNumber);
    }
  },
};

/** Defines a room theme, for the option `roomThemes`. */
export function defineRoomTheme(theme: RoomTheme): RoomTheme {
  const name = theme?.name;
  if (typeof name !== 'string' || name === '' || name === 'defaults')
    throw new DungeonError(`A room theme needs a "name" of its own, but got ${quote(name)}.`);
  const { legend, templates } = parseFields(theme, name, CHECKS);
  for (const [character, thing] of Object.entries(parseRecord(legend, `${name}.legend`))) {
    if (!/^\S$/.test(character) || OWN_CHARACTERS.includes(character))
      throw refuse(`${name}.legend`, `keyed by single characters other than ${OWN_CHARACTERS}`, character);
    parseFields(thingOf(thing as RoomThing), `${name}.legend.${character}`, THING_CHECKS);
  }
  if (!Array.isArray(templates)) throw refuse(`${name}.templates`, 'a list of drawings', templates);
  templates.forEach((choices, index) => {
    for (const template of [choices].flat()) checkTemplate(templateOf(template), theme, `${name}.templates[${index}]`);
  });
  return theme;
}

function checkTemplate(template: RoomTemplate, { legend }: RoomTheme, name: string): void {
  const { drawing } = parseFields(template, name, TEMPLATE_CHECKS);
  const rows = typeof drawing === 'string' ? rowsOf(drawing) : [''];
  const width = rows[0].length;
  if (width === 0 || Math.max(width, rows.length) > LONGEST_TEMPLATE || rows.some((row) => row.length !== width))
    throw refuse(name, `a drawing with rows of one length, at most ${LONGEST_TEMPLATE} cells each way`, drawing);
  const unknown = [...rows.join('')].find((each) => !OWN_CHARACTERS.includes(each) && !Object.hasOwn(legend, each));
  if (unknown) throw new DungeonError(`Option "${name}" has ${quote(unknown)}, which is not in the "legend".`);
}

export function rowsOf(drawing: string): string[] {
  return drawing.trim().split(/\s+/);
}

export function templateOf(given: RoomTemplate | string): RoomTemplate {
  return typeof given === 'string' ? { drawing: given } : given;
}

export function thingOf(given: RoomTheme['legend'][string]): RoomThing {
  return typeof given === 'string' || Array.isArray(given) ? { variant: given } : (given as RoomThing);
}
