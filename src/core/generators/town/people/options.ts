import { check, option } from '../../../kit';
import { parseCast } from './cast';

/** Who lives in a building of each role. */
const RESIDENTS: Readonly<Record<string, string>> = {
  inn: 'innkeeper',
  smithy: 'smith',
  shop: 'shopkeeper',
  temple: 'priest',
  home: 'villager',
};

const NAMES =
  'Ada Alric Berta Bram Cora Dagny Edwin Elsa Fenn Greta Hale Hob Ida Ivo Jora Kell Lena Marek Mina Nils Odo Orla ' +
  'Petra Quill Rhea Rolf Sabe Tam Tilda Ulf Una Vera Wren Wystan Yara Zeb';

export const LINES: Readonly<Record<string, readonly string[]>> = {
  innkeeper: [
    'Come in and warm yourself.',
    'The stew is mostly turnip, but it is hot.',
    'Few who go below come back for their change.',
  ],
  smith: ['Mind the sparks.', 'Good steel takes the time it takes.', 'That edge would not trouble butter.'],
  shopkeeper: [
    'Look as long as you like.',
    'Rope and candles. You will wish you had more.',
    'The carts are late again.',
  ],
  priest: ['Rest a while, traveller.', 'We keep a candle lit for those below.', 'The bell rang by itself last night.'],
  guard: [
    'Keep to the road after dark.',
    'The gate stays open while I stand here.',
    'Nothing to report, and I like it so.',
  ],
  baker: ['The first batch went at dawn.', 'Flour gets into everything.'],
  apothecary: ['Two drops, and never three.', 'Do not smell the green one.'],
  librarian: ['Softly, please.', 'Someone has had our only map since spring.'],
  porter: ['Mind your toes.', 'I carry them. I do not ask what is in them.'],
  farmer: ['We could do with rain.', 'Shut the gate behind you.'],
  steward: ['State your business.', 'The lord is not at home to anyone.'],
  mayor: ['A quiet town, and I mean to keep it so.', 'There is always another paper to sign.'],
  villager: [
    'Fine weather for it.',
    'We do not see many new faces.',
    'Something has been at my cabbages.',
    'My gran said the old stairs have no bottom.',
    'The well water tastes of iron lately.',
    'Have you seen a grey cat?',
  ],
};

/** The entries that a game gives replace the built-in ones of the same key, and leave the others. */
function overriding<Value>(
  builtIn: Readonly<Record<string, Value>>,
  parseEntry: (value: unknown, name: string) => Value,
) {
  return (given: Readonly<Record<string, Value>>, name: string): Readonly<Record<string, Value>> => ({
    ...builtIn,
    ...Object.fromEntries(
      Object.entries(check.record(given, name)).map(([key, value]) => [key, parseEntry(value, `${name}.${key}`)]),
    ),
  });
}

export const peopleOptions = {
  strollers: option.integer({
    about: 'How many NPCs are out in the streets. The first guards the gate.',
    default: ({ width, height }) => Math.round((width * height) / 400),
    min: 0,
    max: 500,
  }),
  cast: option.custom({
    about: "The game's own people, by the role of their building, such as `{ inn: [{ name: 'Marta' }] }`.",
    default: {},
    parse: parseCast,
  }),
  npcNames: option.custom<readonly string[]>({
    about: 'The names that NPCs are given. None repeats until all are used.',
    default: NAMES.split(' '),
    parse: check.texts,
  }),
  npcRoles: option.custom({
    about: "The role of the NPC in each role of building, such as `{ inn: 'cook' }`. An empty text leaves it empty.",
    default: RESIDENTS,
    parse: overriding(RESIDENTS, (value, name) => check.texts(value, name)[0]),
  }),
  npcLines: option.custom({
    about: "What each role of NPC has to say, such as `{ smith: ['Hot work.'] }`. Other roles talk as villagers do.",
    default: LINES,
    parse: overriding(LINES, check.texts),
  }),
};
