import {
  around,
  type Box,
  type Cell,
  centreOf,
  type Draft,
  findCell,
  grow,
  type Random,
  repeat,
  type Room,
  type Steps,
  type Values,
} from '../../kit';
import { type Furnishing, furnishRoom, placeProp } from './furniture';
import type { peopleOptions } from './people';

/** The first piece on each back wall tells the building's role, and is placed wherever it fits. */
const FURNISHINGS = new Map<string | undefined, Furnishing & { back: readonly string[] }>([
  [
    'inn',
    {
      back: ['counter', 'counter', '', 'barrel', 'hearth', ''],
      sides: ['bed', ''],
      group: ['chair', 'table', 'chair'],
    },
  ],
  ['smithy', { back: ['forge', '', 'rack', 'rack'], sides: ['barrel', 'crate', '', '', ''], group: ['anvil', '', ''] }],
  [
    'shop',
    { back: ['shelf', 'shelf', ''], sides: ['crate', 'barrel', '', ''], group: ['counter', 'counter', 'counter'] },
  ],
  [
    'temple',
    { back: ['altar', '', 'statue', '', '', 'statue', ''], corners: 'brazier', group: ['bench', 'rug', 'bench'] },
  ],
  [
    'home',
    {
      back: ['hearth', 'shelf', '', 'shelf', 'barrel', ''],
      sides: ['bed', '', '', 'barrel', '', '', '', ''],
      group: ['table', 'chair'],
    },
  ],
]);

const LINES_EACH = 3;

type People = Values<typeof peopleOptions> & { strollers: number; furniture: boolean };

/** Puts the furniture and a resident in each building, and people in the streets. */
export function* furnishTown(draft: Draft, people: People): Steps {
  const random = draft.random.fork('people');
  const names = random.shuffle([...people.npcNames]);
  let named = 0;
  const addNpc = (role: string, { x, y }: Cell, building?: Room): void => {
    const all = Object.hasOwn(people.npcLines, role) ? people.npcLines[role] : people.npcLines.villager;
    // Villagers are many, so each has only some of their lines.
    const lines =
      role === 'villager' && all.length > LINES_EACH ? random.shuffle([...all]).slice(0, LINES_EACH) : [...all];
    const data = {
      name: names[named++ % names.length],
      role,
      lines,
      home: { x, y },
      ...(building && { building: building.id }),
    };
    draft.add({ kind: 'npc', variant: role, x, y, data });
  };
  const isFree = (x: number, y: number): boolean => draft.canPlace(x, y, false);

  yield* repeat(draft.rooms.length, 1000, (index) => {
    const building = draft.rooms[index];
    if (building.kind !== 'building') return;
    const { role = 'home', interior } = building;
    const resident = Object.hasOwn(people.npcRoles, role) ? people.npcRoles[role] : 'villager';
    const post = { x: centreOf(interior).x + 1, y: interior.y + 1, width: 1, height: 1 };
    const spot = findCell(post, isFree) ?? findCell(interior, isFree);
    if (resident !== '' && spot) addNpc(resident, spot, building);
    if (people.furniture) furnishBuilding(draft, building, draft.random.fork(building.id));
  });

  const grounds = grow(draft, -1);
  const isOn = (terrain: string) => (x: number, y: number) => isFree(x, y) && draft.terrainAt(x, y) === terrain;
  const gate = around(draft.start ?? grounds, draft.passageWidth + 2);
  yield* repeat(people.strollers, 1000, (index) => {
    const near = index === 0 ? gate : around({ x: random.int(0, draft.width), y: random.int(0, draft.height) }, 8);
    const spot =
      findCell(near, isOn('road')) ?? findCell(grow(near, 16), isOn('road')) ?? findCell(grounds, isOn('ground'));
    if (!spot) return draft.retry(`Option "strollers" is ${people.strollers}, but only ${index} fit in this town.`);
    addNpc(index === 0 ? 'guard' : 'villager', spot);
  });
}

function furnishBuilding(draft: Draft, { role, interior }: Room, random: Random): void {
  const furnishing = FURNISHINGS.get(role);
  if (!furnishing) return;
  const backWall = { ...interior, height: 1 };
  const placeFirst = (x: number, y: number): boolean => placeProp(draft, furnishing.back[0], x, y);
  if (!findCell(backWall, placeFirst)) findCell(interior, placeFirst);
  furnishRoom(draft, interior, furnishing, random);
}

/** A well in the middle of the square, lamps at its corners and stalls along its back. */
export function furnishSquare(draft: Draft, square: Box): void {
  const { x, y } = centreOf(square);
  if (Math.min(square.width, square.height) >= 2 * draft.passageWidth + 1) placeProp(draft, 'well', x, y);
  for (const column of [square.x, square.x + square.width - 1]) {
    for (const row of [square.y, square.y + square.height - 1]) placeProp(draft, 'lamp', column, row);
  }
  for (let column = square.x + 2; square.height >= 7 && column < square.x + square.width - 2; column += 2) {
    placeProp(draft, 'stall', column, square.y + 1);
    if (square.height >= 9) placeProp(draft, 'stall', column, square.y + square.height - 2);
  }
}
