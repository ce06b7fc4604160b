import type { RoomTheme } from '../../../kit/room-theme';
import { ANY, CANDLES, CORNERS, every, flat, GHOST, hung, lit, once, scatter, TORCH, WALL_DRESSING } from './common';

export const crypt: RoomTheme = {
  name: 'crypt',
  weight: 1.3,
  area: [20, ANY],
  suits: ['natural'],
  floor: 'slabs',
  legend: {
    S: 'sarcophagus',
    g: ['gravestone', 'gravestone', 'cross'],
    c: 'urn',
    l: CANDLES,
    x: flat('bones'),
    W: hung('niche'),
  },
  templates: [
    every(2, 1, '#W# ,,,'),
    ...CORNERS,
    [once('..... .lSl. .....', 0.5), every(2, 3, '... .S. ...')],
    every(2, 1, '# g .'),
    every(2, 2, '... .g. ...'),
    scatter('x', 0.021),
    scatter('l', 0.01),
  ],
  cover: 'sarcophagus',
  inhabitants: ['skeleton', 'skeleton', GHOST],
};

export const flooded: RoomTheme = {
  name: 'flooded',
  area: [40, ANY],
  suits: ['natural'],
  floor: 'flooded',
  legend: {
    p: ['pillar', 'column', 'column'],
    x: flat('lilies', 'lilies', 'reeds'),
    r: flat('reeds'),
    T: hung('vines'),
    W: hung('spout'),
  },
  templates: [WALL_DRESSING, every(3, 3, '... .p. ...'), '?# #r', '#r ?#', scatter('x', 0.056)],
  cover: 'column',
  inhabitants: 'slime',
};

export const lair: RoomTheme = {
  name: 'lair',
  tags: ['fight'],
  weight: 0.8,
  area: [25, ANY],
  suits: ['fight', 'natural'],
  floor: 'earth',
  legend: { e: 'eggs', o: 'cocoon', c: flat('web'), x: flat('bones', 'web', 'rubble'), W: hung('cobweb') },
  templates: [
    every(3, 1, '#W# ,,,'),
    ...CORNERS,
    [once('..... .cec. .ece. .....'), once('... .e. ...')],
    scatter('# o .', 0.03),
    scatter('... .e. ...', 0.015),
    scatter('x', 0.063),
  ],
  cover: ['cocoon', 'eggs'],
  inhabitants: 'spider',
};

export const ritual: RoomTheme = {
  name: 'ritual',
  weight: 0.8,
  area: [25, 130],
  suits: ['goal'],
  floor: 'obsidian',
  rug: 'sigil',
  legend: {
    O: lit('obelisk', 0xb070ff, 3),
    l: CANDLES,
    A: 'altar',
    c: 'brazier',
    x: flat('bones', 'spill'),
    T: TORCH,
    W: hung('skull'),
  },
  templates: [
    WALL_DRESSING,
    [
      once('....... .O.l.O. ..===.. .l===l. ..===.. .O.l.O. .......'),
      once('l...l .===. .===. .===. l...l'),
      once('=== === ==='),
    ],
    [once('### OAO ...'), once('# A .')],
    ...CORNERS,
    scatter('x', 0.014),
  ],
  cover: 'obelisk',
  inhabitants: [GHOST, 'bat'],
};
