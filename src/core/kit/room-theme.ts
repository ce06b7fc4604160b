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
  /** One variant, or several to pick from evenly. In a list, `''` leaves a gap. */
  readonly variant?: string | readonly string[];
  /** Only chests and props block their cell by default. */
  readonly solid?: boolean;
  /** Whether it hangs on the wall. Its character then stands in the place of a `#`. */
  readonly mounted?: boolean;
  /** Becomes the entity's `data.light`. */
  readonly light?: TerrainLight;
  /** Each entity gets a copy. */
  readonly data?: EntityData;
}

/** A small drawing that is set wherever it matches a room. */
export interface RoomTemplate {
  /**
   * Rows parted by white space. `#` is wall, `.` floor that stays open, `=` rug, `,` any cell of the room, `:` empty
   * floor and `?` anything. Other characters are in the theme's legend.
   */
  readonly drawing: string;
  /** In even rows, which follow the walls if it has any (the default); once, near the middle; once, anywhere; or scattered. */
  readonly place?: 'rows' | 'once' | 'anywhere' | 'scatter';
  /** The steps from one copy in a row to the next, across and down. By default the copies share their margins. */
  readonly every?: readonly [across: number, down: number];
  /** For `'scatter'`: how many copies there are for each cell of the room. 0.03 by default. */
  readonly density?: number;
  /** The chance that a room uses it at all. */
  readonly chance?: number;
  /** Whether its rug runs on down the room. */
  readonly runner?: boolean;
}

/** What a room is furnished as. It is plain JSON. */
export interface RoomTheme {
  /** It joins the room's `tags`. A room that has this tag already gets this theme. */
  readonly name: string;
  /** More tags for the room. With `'fight'` it is sure to have cover. */
  readonly tags?: readonly string[];
  /** The roles and tags of the rooms that favour it, such as `'treasure'`. */
  readonly suits?: readonly string[];
  /** How often other rooms get it, beside other themes. 1 by default. */
  readonly weight?: number;
  /** The least and the most cells of a room that it is picked for. */
  readonly area?: Range;
  /** Becomes `room.floor`. */
  readonly floor?: string;
  /** The variant of its rugs, or several to pick from. `'red'` by default. */
  readonly rug?: string | readonly string[];
  /** A text or a list of texts stands for a solid prop of that variant. */
  readonly legend: Readonly<Record<string, RoomThing | string | readonly string[]>>;
  /** Set in order. Of a list within the list, only the first that fits is used. */
  readonly templates: readonly (RoomTemplate | string | readonly (RoomTemplate | string)[])[];
  /** The solid props that give a fight cover, and break up floor that would be bare. `'pillar'` by default. */
  readonly cover?: string | readonly string[];
  /** The variants of the monsters that live there, each on any floor or on those from `[least, most]`. */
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

/** Makes a room theme, for the option `roomThemes`. */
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
