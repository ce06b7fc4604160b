import type { RoomTheme } from '../../../kit/room-theme';
import {
  ANY,
  CANDELABRA,
  CORNERS,
  every,
  flat,
  GHOST,
  HEARTH,
  hung,
  lit,
  once,
  RAT,
  scatter,
  TORCH,
  WALL_DRESSING,
  WOLF,
} from './common';

export const library: RoomTheme = {
  name: 'library',
  weight: 1.5,
  area: [30, ANY],
  floor: 'boards',
  rug: ['green', 'blue'],
  legend: {
    B: 'bookcase',
    d: 'desk',
    g: 'globe',
    c: CANDELABRA,
    b: flat('books'),
    T: TORCH,
    W: hung('chart', 'painting'),
  },
  templates: [
    WALL_DRESSING,
    '# B .',
    [
      once('.BBB...BBB. ....===.... .BBB=d=BBB. ....===.... .BBB...BBB. ...........'),
      once('.BB...BB. ...===... .BB=d=BB. ...===... .BB...BB. .........'),
      once('.===. .=d=. .===. .....', 0.6),
    ],
    [every(4, 2, '..... .BBB. .....'), every(3, 2, '.... .BB. ....')],
    once('#g ?#'),
    CORNERS[1],
    scatter('b', 0.021),
  ],
  cover: 'desk',
  inhabitants: [RAT, GHOST],
};

export const barracks: RoomTheme = {
  name: 'barracks',
  area: [30, ANY],
  floor: 'planks',
  legend: { b: 'bed', r: 'rack', t: 'table', s: 'stool', c: ['crate', 'barrel'], T: TORCH, W: hung('shield') },
  templates: [
    WALL_DRESSING,
    every(2, 1, '# b .'),
    every(2, 1, '. b #'),
    once('..... .sts. .....'),
    every(1, 3, '#.. #r. #..'),
    every(2, 3, '... .b. ...'),
    CORNERS[1],
  ],
  cover: 'crate',
  inhabitants: ['goblin', 'goblin', 'skeleton'],
};

export const kitchen: RoomTheme = {
  name: 'kitchen',
  area: [20, 110],
  floor: 'tiles',
  legend: {
    H: HEARTH,
    w: 'worktop',
    p: lit('cookpot', 0xff9a48, 3),
    s: 'shelf',
    c: ['barrel', 'sack'],
    k: ['sack', 'barrel', 'sack', ''],
    T: hung('pans'),
    W: hung('hams'),
  },
  templates: [
    WALL_DRESSING,
    [once('##### swHws ?...?'), once('### wHw ?.?'), once('# H .')],
    [once('....... .www.p. .......'), once('... .p. ...')],
    every(5, 3, '..... .www. .....'),
    ...CORNERS,
    every(1, 4, '#k. #k.'),
  ],
  cover: 'barrel',
  inhabitants: [RAT, 'goblin'],
};

export const mess: RoomTheme = {
  name: 'mess',
  area: [42, ANY],
  floor: 'boards',
  legend: {
    H: HEARTH,
    F: 'feast',
    C: 'cask',
    s: ['stool', 'stool', 'stool', 'stool', ''],
    c: 'barrel',
    T: TORCH,
    W: hung('antlers', 'banner'),
  },
  templates: [
    WALL_DRESSING,
    once('# H .'),
    [
      '......... ..s.s.s.. .FFFFFFF. .s.s.s.s. .........',
      '....... .s.s.s. .FFFFF. ..s.s.. .......',
      '..... ..s.. .FFF. .s.s. .....',
    ],
    '..... .FFF. .....',
    ...CORNERS,
    every(1, 4, '#.. #C. #..'),
  ],
  cover: 'table',
  inhabitants: 'goblin',
};

export const bedroom: RoomTheme = {
  name: 'bedroom',
  area: [12, 56],
  suits: ['deadEnd'],
  floor: 'boards',
  rug: ['red', 'blue', 'purple'],
  legend: { b: 'bed', w: 'wardrobe', d: 'desk', l: CANDELABRA, p: 'planter', T: TORCH, W: hung('painting') },
  templates: [
    WALL_DRESSING,
    [once('### lbw ...'), once('# b .')],
    [once('....... .=====. .=====. .=====.', 0.6), once('.===. .===.')],
    once('#d. #..'),
    '#p ?#',
  ],
  cover: 'table',
  inhabitants: [RAT, GHOST],
};

export const storeroom: RoomTheme = {
  name: 'storeroom',
  area: [0, 90],
  floor: 'planks',
  legend: { c: 'crate', b: 'barrel', s: 'sack', k: ['crate', 'barrel', 'sack', ''], x: flat('straw'), T: TORCH },
  templates: [
    every(6, 1, '#T# ,,,'),
    ['?### #ccb #bs. #...', '?## #cb #s.'],
    '#.. #s. #bc ?##',
    every(4, 4, '.... .cc. .bk. ....'),
    every(5, 1, '### kck .s.'),
    every(5, 1, '... kkk ###'),
    every(1, 4, '#k. #c. #..'),
    scatter('x', 0.021),
  ],
  cover: 'crate',
  inhabitants: [RAT, 'spider'],
};

export const cellar: RoomTheme = {
  name: 'cellar',
  area: [0, 100],
  floor: 'cobbles',
  legend: { C: 'cask', w: 'bottles', c: 'barrel', x: flat('spill'), T: TORCH },
  templates: [
    every(6, 1, '#T# ,,,'),
    every(3, 1, '### wCw ...'),
    '# w .',
    [every(5, 3, '..... .CCC. .....'), '.... .CC. ....'],
    CORNERS[1],
    scatter('x', 0.021),
  ],
  cover: 'barrel',
  inhabitants: [RAT, 'slime'],
};

export const garden: RoomTheme = {
  name: 'garden',
  weight: 1.3,
  area: [35, ANY],
  suits: ['hub', 'start', 'natural'],
  floor: 'lawn',
  legend: {
    F: 'fountain',
    b: 'bush',
    c: 'topiary',
    n: 'bench',
    f: flat('flowers'),
    m: flat('flowers', 'mushrooms'),
    W: hung('vines'),
  },
  templates: [
    every(2, 1, 'W ,'),
    [once('....... .c.f.c. ..fFf.. .c.f.c. .......'), once('.f. fFf .f.')],
    ...CORNERS,
    [every(6, 1, '##### bfnfb .....'), every(4, 1, '### bfb ...')],
    every(1, 3, '#f. #b. #f.'),
    scatter('m', 0.042),
  ],
  cover: 'topiary',
  inhabitants: ['slime', WOLF],
};
