/** Flows for the tests to lay out, and their own checker of what a flow promises. It reads only a level's public members. */
import { makeFlow, type Random } from '../../src/core';
import { cellsUnder, SIDES } from './promises';

/** A small flow with every kind of door. */
export const KEEP = {
  rooms: {
    entry: { role: 'start' },
    hall: { size: [9, 13], tags: ['fight'] },
    shop: { prefabs: ['smithy'] },
    study: { key: 'red' },
    winch: { switch: 'portcullis' },
    hoard: { tags: ['treasure'] },
    throne: { role: 'goal', prefabs: ['arena'] },
  },
  links: [
    ['entry', 'hall', { open: true }],
    ['hall', 'shop'],
    ['hall', 'study'],
    ['study', 'winch', { secret: true }],
    ['shop', 'hoard', { switch: 'portcullis' }],
    ['hoard', 'hall', { oneWay: true }],
    ['hall', 'throne', { lock: 'red' }],
    ['throne', 'entry', { shortcut: true }],
  ],
};

/** A flow of plain rooms and doors, from pairs of numbers. */
export function flowOfGraph({ links, start = 0, goal = 1 }) {
  const rooms = Object.fromEntries(links.flat().map((room) => [`r${room}`, {}]));
  Object.assign(rooms, { [`r${start}`]: { role: 'start' }, [`r${goal}`]: { role: 'goal' } });
  return { rooms, links: links.map((pair) => pair.map((room) => `r${room}`)) };
}

/** A graph like those of real dungeons: a tree of long branches, with loops where they can be added without crossing. */
export function rollDungeonGraph(random: Random, rooms: number, loops: number, mostLinks: number) {
  const links = [[0, 1]];
  const degreeOf = (room) => links.filter((link) => link.includes(room)).length;
  // Each face is the rooms on a walk round it.
  const faces = [[0, 1]];
  const hub = random.int(0, rooms >> 1);
  while (links.length < rooms - 1) {
    const [face, room] = [faces[0], links.length + 1];
    const wanted = room > hub && random.chance(0.3) ? hub : random.chance(0.6) ? room - 1 : random.int(0, room - 1);
    if (degreeOf(wanted) >= mostLinks) continue;
    face.splice(random.pick([...face.keys()].filter((at) => face[at] === wanted)), 0, wanted, room);
    links.push([wanted, room]);
  }
  for (let tried = 0; tried < 5000 && faces.length <= loops; tried++) {
    const face = random.pickByWeight(faces, ({ length }) => length * length);
    const from = random.int(0, face.length - 1);
    const to = from + random.int(2, 14);
    const pair = [face[from], face[to]];
    if (to >= face.length || pair[0] === pair[1] || pair.some((room) => degreeOf(room) >= mostLinks)) continue;
    if (links.some((link) => pair.every((room) => link.includes(room)))) continue;
    faces.push([pair[0], ...face.splice(from + 1, to - from - 1), pair[1]]);
    links.push(pair);
  }
  return { links, start: 0, goal: rooms - 1 };
}

/** Any connected planar graph: a random triangulation, less links until `share` of its loops are left. */
export function rollPlanarGraph(random: Random, rooms: number, share: number) {
  const faces = [
    [0, 1, 2],
    [0, 2, 1],
  ];
  for (let room = 3; room < rooms; room++) {
    const [a, b, c] = faces.splice(random.int(0, faces.length - 1), 1)[0];
    faces.push([a, b, room], [b, c, room], [c, a, room]);
  }
  const faceAlong = (a, b) => faces.find((face) => face.includes(a) && face[(face.indexOf(a) + 1) % 3] === b);
  for (let flips = random.pick([0, rooms, 5 * rooms]); flips > 0; flips--) {
    const [face, turn] = [random.pick(faces), random.int(0, 2)];
    const [a, b, c] = [0, 1, 2].map((step) => face[(turn + step) % 3]);
    const other = faceAlong(b, a);
    const d = other.find((room) => room !== a && room !== b);
    if (c === d || faceAlong(c, d)) continue;
    face.splice(0, 3, c, a, d);
    other.splice(0, 3, d, b, c);
  }
  const all = faces.flatMap((face) => face.map((room, at) => [room, face[(at + 1) % 3]])).filter(([a, b]) => a < b);
  const groups = Array.from({ length: rooms }, (_, room) => room);
  const links = random.shuffle(all).filter(([a, b]) => {
    const [kept, merged] = [groups[a], groups[b]];
    groups.forEach((group, room) => group === merged && (groups[room] = kept));
    return kept !== merged || random.chance(share);
  });
  return { links, start: 0, goal: rooms - 1 };
}

/** An invented flow, and the shared options that it must hold up under. */
export function rollInventedConfig(random: Random) {
  const rooms = random.pick([random.int(2, 12), random.int(10, 25), random.int(10, 25), random.int(20, 50)]);
  const locks = random.int(0, Math.min(10, (rooms - 2) >> 1));
  const secrets = random.int(0, Math.min(2, (rooms - 2 - 2 * locks) >> 1));
  return {
    generator: 'flow',
    flow: makeFlow({ seed: random.int(0, 1e9), rooms, locks, secrets, branching: random.pick([0.3, 0.7, 1]) }),
    layout: random.pick(['free', 'free', 'grid']),
    passageWidth: random.pick([1, 1, 2, 3]),
    minWall: random.chance(0.5) ? undefined : { width: random.int(1, 3), height: random.int(1, 3) },
    stairsUp: random.chance(0.4),
  };
}

/** Each stretch of walkable cells outside all rooms: the rooms that it touches, its doors, and its cells beyond their walls. */
export function corridorsOf(level) {
  const { width, height } = level;
  const owners = new Array(width * height);
  for (const room of level.rooms) {
    const { x, y, width: across, height: down } = room.interior;
    for (let row = 0; row < down; row++)
      for (let column = 0; column < across; column++)
        if (room.mask?.[row][column] !== '#') owners[(y + row) * width + x + column] = room;
  }
  const doors = new Map(
    level.entities
      .filter(({ kind }) => kind === 'door')
      .flatMap((door) => cellsUnder(door).map(({ x, y }) => [y * width + x, door])),
  );
  const seen = new Set();
  const corridors = [];
  for (let first = 0; first < owners.length; first++) {
    const isCorridor = (cell) => !owners[cell] && level.isWalkable(cell % width, Math.floor(cell / width));
    if (!isCorridor(first) || seen.has(first)) continue;
    const [cells, rooms] = [new Set([first]), new Set()];
    let openings = 0;
    for (const cell of cells) {
      seen.add(cell);
      for (const [dx, dy] of SIDES) {
        const next = cell + dy * width + dx;
        if (isCorridor(next)) cells.add(next);
        else if (owners[next] && level.isWalkable(next % width, Math.floor(next / width))) {
          rooms.add(owners[next]);
          openings++;
        }
      }
    }
    const isBeyondWalls = (cell) =>
      [...rooms].every(({ x, y, width: across, height: down }) => {
        const [column, row] = [(cell % width) - x, Math.floor(cell / width) - y];
        return column < 0 || row < 0 || column >= across || row >= down;
      });
    corridors.push({
      rooms: [...rooms],
      openings,
      doors: [...new Set([...cells].flatMap((cell) => doors.get(cell) ?? []))],
      length: [...cells].filter(isBeyondWalls).length / level.config.passageWidth,
    });
  }
  return corridors;
}

const DOORS = { lock: 'locked', switch: 'gate', secret: 'secret', oneWay: 'oneWay', shortcut: 'shortcut' };

/** Every way in which a level differs from its flow, which has no optional rooms or runs. */
export function differencesFrom(flow, level) {
  const faults = [];
  const compare = (what, found, wanted) => {
    const left = [...wanted];
    for (const item of found) {
      if (left.includes(item)) left.splice(left.indexOf(item), 1);
      else faults.push(`an extra ${what}: ${item}`);
    }
    for (const item of left) faults.push(`a missing ${what}: ${item}`);
  };
  const nodeAt = ({ x, y }) => level.roomAt(x, y)?.node;
  const nodes = Object.keys(flow.rooms);
  compare(
    'room',
    level.rooms.map(({ node }) => node),
    nodes,
  );

  const corridors = corridorsOf(level);
  const describe = (pair, doors) => `${[...pair].sort().join(' - ')} ${doors.join(' ')}`;
  const doorsOf = (options = {}) =>
    Object.keys(DOORS).flatMap((name) =>
      options[name] ? `${DOORS[name]} ${options.lock ?? options.switch ?? ''}` : [],
    );
  compare(
    'link',
    corridors.map(({ rooms, doors }) =>
      describe(
        rooms.map(({ node }) => node),
        doors.flatMap(({ variant, data }) => (variant ? `${variant} ${data.lock ?? data.switch ?? ''}` : [])),
      ),
    ),
    flow.links.map(([from, to, options]) => describe([from, to], doorsOf(options))),
  );
  for (const [from, to, { open, corridor, length = Infinity, oneWay, shortcut } = {}] of flow.links) {
    const found = corridors.find(({ rooms }) => [from, to].every((node) => rooms.some((room) => room.node === node)));
    if (!found) continue;
    const [least, most] = Array.isArray(length) ? length : [corridor ? 1 : 0, length];
    const { passageWidth, minWall } = level.config;
    const thickest = 2 * (passageWidth + Math.max(minWall.width, minWall.height) - 1);
    if (found.length < least || found.length > (corridor === false ? thickest : most))
      faults.push(`${from} - ${to} is ${found.length} long`);
    if (found.openings !== 2 * passageWidth) faults.push(`${from} - ${to} touches its rooms ${found.openings} times`);
    if (open && found.doors.length > 0) faults.push(`${from} - ${to} has a door`);
    if (!open && level.config.doors && found.doors.length === 0) faults.push(`${from} - ${to} has no door`);
    const door = (oneWay || shortcut) && found.doors.find(({ variant }) => variant);
    const [dx, dy] = door ? SIDES[['north', 'east', 'south', 'west'].indexOf(door.data.toward)] : [];
    if (door && nodeAt({ x: door.x - dx, y: door.y - dy }) !== from) faults.push(`${from} - ${to} faces the wrong way`);
  }

  const holding = (role) => nodes.find((node) => flow.rooms[node].role === role);
  if (nodeAt(level.start) !== holding('start')) faults.push(`the start is in ${nodeAt(level.start)}`);
  for (const exit of level.exits)
    if (nodeAt(exit) !== holding(exit.variant === 'up' ? 'start' : 'goal')) faults.push(`stairs in ${nodeAt(exit)}`);
  for (const kind of ['key', 'switch']) {
    compare(
      kind,
      level.entities.flatMap((each) =>
        each.kind === kind ? `${each.data.lock ?? each.data.switch} in ${nodeAt(each)}` : [],
      ),
      nodes.flatMap((node) => [flow.rooms[node][kind] ?? []].flat().map((name) => `${name} in ${node}`)),
    );
  }
  return faults;
}
