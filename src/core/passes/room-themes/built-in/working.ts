import type { RoomTheme } from '../../../kit/room-theme';
import { ANY, CORNERS, every, flat, hung, lit, once, RAT, scatter, TORCH, WALL_DRESSING, WOLF } from './common';

export const forge: RoomTheme = {
  name: 'forge',
  area: [25, 130],
  floor: 'bricks',
  legend: {
    F: lit('forge', 0xff7030, 5),
    a: 'anvil',
    q: 'trough',
    k: 'coal',
    r: 'rack',
    c: ['barrel', 'coal'],
    x: flat('cinders'),
    T: hung('tools'),
    W: hung('shield'),
  },
  templates: [
    WALL_DRESSING,
    [every(4, 1, '### kFq ...'), once('# F .')],
    every(4, 3, '... .a. ...'),
    every(1, 3, '#.. #r. #..'),
    CORNERS[1],
    scatter('x', 0.035),
  ],
  cover: 'anvil',
  inhabitants: 'goblin',
};

export const armoury: RoomTheme = {
  name: 'armoury',
  area: [20, 120],
  suits: ['fight'],
  floor: 'bricks',
  legend: { r: 'rack', A: 'armour', c: 'crate', T: TORCH, W: hung('shield') },
  templates: [
    WALL_DRESSING,
    [every(3, 1, '### rAr ...'), '# r .'],
    every(1, 2, '#.. #A. #..'),
    [every(5, 3, '..... .rrr. .....'), every(4, 3, '... .r. ...')],
    CORNERS[1],
  ],
  cover: 'armour',
  inhabitants: 'skeleton',
};

export const laboratory: RoomTheme = {
  name: 'laboratory',
  area: [20, 110],
  floor: 'glazed',
  legend: {
    f: 'flasks',
    C: lit('cauldron', 0x8ae070, 4),
    B: 'bookcase',
    v: 'vat',
    c: ['globe', 'crystal', 'vat'],
    x: flat('ooze', 'books'),
    T: TORCH,
    W: hung('chart'),
  },
  templates: [
    WALL_DRESSING,
    once('... .C. ...'),
    [every(5, 1, '##### BfvfB .....'), every(3, 1, '### fvf ...'), '# f .'],
    every(4, 3, '.... .ff. ....'),
    ...CORNERS,
    scatter('x', 0.028),
  ],
  cover: 'vat',
  inhabitants: 'slime',
};

export const prison: RoomTheme = {
  name: 'prison',
  area: [25, ANY],
  floor: 'slabs',
  legend: {
    C: ['cage', 'gibbet'],
    s: 'stocks',
    c: 'brazier',
    x: flat('straw', 'straw', 'bones'),
    T: hung('chains'),
    W: TORCH,
  },
  templates: [
    WALL_DRESSING,
    every(2, 1, '# C .'),
    once('... .s. ...'),
    every(1, 2, '#.. #C. #..'),
    CORNERS[1],
    scatter('x', 0.049),
  ],
  cover: 'cage',
  inhabitants: ['skeleton', RAT],
};

export const arena: RoomTheme = {
  name: 'arena',
  tags: ['fight'],
  weight: 1.5,
  area: [56, ANY],
  suits: ['fight'],
  floor: 'sand',
  legend: {
    d: 'dummy',
    t: 'target',
    r: 'rack',
    c: 'brazier',
    b: 'barricade',
    x: flat('bones', 'spill'),
    T: TORCH,
    W: hung('banner'),
  },
  templates: [
    WALL_DRESSING,
    ...CORNERS,
    [every(4, 1, '### t.r ...', 0.5), every(3, 1, '# t .')],
    [
      once('......... .bb...bb. ......... ....d.... ......... .bb...bb. .........'),
      once('....... .b...b. ...d... .b...b. .......'),
    ],
    scatter('x', 0.014),
  ],
  cover: ['dummy', 'barricade'],
  inhabitants: ['goblin', 'skeleton', WOLF],
};

export const guardroom: RoomTheme = {
  name: 'guardroom',
  tags: ['fight'],
  area: [30, 100],
  suits: ['fight'],
  floor: 'cobbles',
  legend: {
    t: 'table',
    s: 'stool',
    r: 'rack',
    c: 'brazier',
    k: ['barrel', 'crate'],
    b: 'barricade',
    T: TORCH,
    W: hung('shield', 'banner'),
  },
  templates: [
    WALL_DRESSING,
    once('..... .sts. .....'),
    CORNERS[0],
    every(5, 1, '## rr ..'),
    every(5, 3, '.... .bb. ....'),
    '#k. #kk ?##',
  ],
  cover: 'barricade',
  inhabitants: ['goblin', 'skeleton'],
};
