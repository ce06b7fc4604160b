import type { RoomTheme } from '../../../kit/room-theme';
import {
  ANY,
  CANDELABRA,
  CANDLES,
  CORNERS,
  every,
  flat,
  GHOST,
  hung,
  once,
  scatter,
  TORCH,
  WALL_DRESSING,
} from './common';

export const shrine: RoomTheme = {
  name: 'shrine',
  weight: 1.2,
  area: [20, ANY],
  suits: ['start'],
  floor: 'marble',
  rug: 'blue',
  legend: { A: 'altar', l: CANDELABRA, c: 'statue', n: 'bench', x: CANDLES, T: hung('window'), W: hung('window') },
  templates: [
    WALL_DRESSING,
    [
      { drawing: '### lAl .=.', place: 'once', runner: true },
      { drawing: '... lAl .=.', place: 'once', runner: true },
      once('... .A. ...'),
    ],
    CORNERS[0],
    [
      every(16, 2, '......... .nnn,nnn. .........'),
      every(16, 2, '....... .nn,nn. .......'),
      every(16, 2, '..... .n,n. .....'),
      every(3, 2, '... .n. ...'),
    ],
    scatter('# x', 0.03),
  ],
  cover: 'bench',
  inhabitants: ['bat', GHOST],
};

export const throne: RoomTheme = {
  name: 'throne',
  weight: 0.7,
  area: [56, ANY],
  suits: ['goal'],
  floor: 'chequer',
  rug: ['red', 'red', 'purple'],
  legend: { K: 'throne', c: 'brazier', A: 'armour', p: 'pillar', T: hung('banner'), W: TORCH },
  templates: [
    WALL_DRESSING,
    [
      { drawing: '##### c=K=c .===.', place: 'once', runner: true },
      { drawing: '..... c=K=c .===.', place: 'once', runner: true },
      once('... .K. ...'),
    ],
    every(1, 2, '#.,, #.p. #.,,'),
    every(1, 2, '#,, #A. #,,', 0.5),
    ...CORNERS,
  ],
  inhabitants: 'skeleton',
};

export const gallery: RoomTheme = {
  name: 'gallery',
  area: [30, ANY],
  suits: ['start', 'hub'],
  floor: 'marble',
  rug: ['red', 'green'],
  legend: { S: 'statue', v: ['vase', 'bust'], n: 'bench', c: 'planter', T: hung('painting'), W: hung('portrait') },
  templates: [
    every(4, 1, '#T#W# ,,,,,'),
    every(2, 1, '#T# ,,,'),
    [once('....... .=====. .=n=n=. .=====. .......', 0.5), once('..... .===. .=S=. .===. .....'), once('... .S. ...')],
    ...CORNERS,
    every(1, 2, '#.. #v. #..'),
    every(3, 1, '### .S. ...'),
  ],
  cover: 'statue',
  inhabitants: ['bat', GHOST],
};

export const treasury: RoomTheme = {
  name: 'treasury',
  weight: 0.1,
  suits: ['treasure'],
  floor: 'chequer',
  rug: 'purple',
  legend: { G: 'gold', c: ['gold', 'vase'], A: 'armour', x: flat('coins'), T: TORCH, W: hung('banner') },
  templates: [
    WALL_DRESSING,
    [once('..... .===. .=G=. .===. .....'), once('... .G. ...')],
    ...CORNERS,
    every(4, 1, '### .A. ...'),
    scatter('#G. #x.', 0.015),
    scatter('x', 0.056),
  ],
  cover: 'gold',
  inhabitants: 'skeleton',
};
