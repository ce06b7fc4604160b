import type { BuildingType } from './define';

function between(leastWidth: number, leastHeight: number, width: number, height: number): BuildingType['size'] {
  return { least: { width: leastWidth, height: leastHeight }, most: { width, height } };
}

const LIVING_ROOMS = ['parlour', 'workroom', 'diningRoom'];
const BEDROOMS = ['landing', 'bedroom'];

const allTypes = (): BuildingType[] => [
  {
    name: 'home',
    rooms: [LIVING_ROOMS],
    extraRooms: ['bedroom', ['pantry', 'nursery', 'study']],
    oneRoom: ['cottage', 'cottage', 'croft', 'lodging', 'weavers'],
    size: between(5, 5, 11, 9),
    sign: false,
    upstairs: [BEDROOMS],
  },
  {
    name: 'inn',
    rooms: ['taproom', 'kitchen', 'bedroom', 'bedroom'],
    oneRoom: 'commonRoom',
    size: between(12, 9, 14, 12),
    keeper: 'innkeeper',
    sign: { text: ['The Red Lion', 'The Drowsy Drake', 'The Three Keys', 'The Last Lantern', 'The Wheatsheaf'] },
    upstairs: [BEDROOMS],
    cellar: ['cellar', 'store', 'cellar'],
  },
  {
    name: 'tavern',
    rooms: ['taproom'],
    extraRooms: ['kitchen', 'pantry'],
    size: between(8, 6, 12, 10),
    keeper: 'innkeeper',
    sign: { text: ['The Anchor', 'The Leaky Cask', 'The Jolly Goblin', 'The Black Dog'] },
    cellar: ['cellar', 'store'],
  },
  {
    name: 'temple',
    rooms: ['nave'],
    size: between(7, 9, 11, 13),
    shape: 'symmetric',
    keeper: 'priest',
    cellar: ['crypt'],
  },
  { name: 'smithy', rooms: ['forge'], extraRooms: [['store', 'bedroom']], size: between(7, 6, 11, 8), keeper: 'smith' },
  {
    name: 'shop',
    rooms: ['shopFloor'],
    extraRooms: ['store', 'bedroom'],
    size: between(7, 6, 11, 9),
    keeper: 'shopkeeper',
    sign: { text: 'General store' },
    upstairs: [BEDROOMS],
  },
  { name: 'bakery', rooms: ['bakersCounter'], extraRooms: ['bakehouse'], size: between(9, 5, 11, 9), keeper: 'baker' },
  {
    name: 'apothecary',
    rooms: ['dispensary'],
    extraRooms: ['stillroom'],
    size: between(7, 6, 10, 9),
    keeper: 'apothecary',
    cellar: ['stillroom', 'store'],
  },
  {
    name: 'library',
    rooms: ['readingRoom'],
    extraRooms: ['study'],
    size: between(8, 7, 13, 10),
    keeper: 'librarian',
    upstairs: [['stacks', 'study']],
  },
  {
    name: 'warehouse',
    rooms: ['goodsFloor'],
    extraRooms: ['office'],
    size: between(7, 6, 13, 9),
    keeper: 'porter',
    cellar: ['store', 'cellar'],
  },
  {
    name: 'keep',
    rooms: ['greatHall', 'armoury', 'kitchen'],
    extraRooms: ['dormitory'],
    size: between(11, 10, 16, 13),
    keeper: 'steward',
    upstairs: [
      ['landing', 'dormitory', 'armoury'],
      ['landing', 'bedroom', 'study'],
    ],
    cellar: ['gaol', 'store', 'cellar'],
  },
  {
    name: 'barracks',
    rooms: ['guardroom', 'dormitory'],
    extraRooms: ['armoury'],
    size: between(9, 7, 12, 10),
    keeper: 'guard',
  },
  {
    name: 'manor',
    rooms: ['diningRoom', 'kitchen', 'bedroom'],
    extraRooms: ['study'],
    size: between(10, 9, 14, 11),
    keeper: 'mayor',
    upstairs: [['landing', 'bedroom', 'study', 'nursery']],
    cellar: ['cellar', 'store'],
  },
  {
    name: 'farmhouse',
    rooms: ['farmKitchen'],
    extraRooms: ['bedroom', 'pantry'],
    oneRoom: 'cottage',
    size: between(7, 5, 12, 8),
    keeper: 'farmer',
    sign: false,
    cellar: ['store', 'cellar'],
  },
  { name: 'barn', rooms: ['stable'], size: between(6, 5, 10, 7), shape: 'box', keeper: '', sign: false },
];

/** The built-in types of building, by their roles. */
export const TYPES: Readonly<Record<string, BuildingType>> = /* @__PURE__ */ Object.fromEntries(
  /* @__PURE__ */ allTypes().map((type) => [type.name, type]),
);
