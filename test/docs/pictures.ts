import { builtInGenerators, generate } from '../../src/core';
import { toPixels, toPng } from '../../src/tiled';
import { ruinsPicture } from '../ldtk/picture';
import { SHEET_PICTURES } from '../sheets/pictures';

import { chapelInDungeon } from '../tiled/support/chapel';
import { samplesOf } from './samples';

export const SEED = 'oakvale';

const GAP = 3;
const PANEL = { width: 18, height: 15 };

/** The part of a level with the most kinds of thing in it. */
function liveliestPanel({ theme, ...config }) {
  const level = generate({ seed: SEED, ...config });
  let best = { variety: 0 };
  for (let y = 0; y <= level.height - PANEL.height; y++) {
    for (let x = 0; x <= level.width - PANEL.width; x++) {
      const box = { x, y, ...PANEL };
      const glyphs = level.toAscii(box);
      const things = new Set(level.entitiesIn(box).map(({ kind, variant }) => kind + variant));
      const shore = [...'~=#:'].every((glyph) => glyphs.includes(glyph))
        ? Math.min(45, glyphs.split('~').length / 2)
        : 0;
      const variety = 2 * new Set(glyphs).size + things.size + glyphs.replaceAll('#', '').length / 30 + shore;
      if (variety > best.variety) best = { variety, box };
    }
  }
  return toPixels(level, theme, { box: best.box, roofs: true });
}

/** Panels side by side, at twice their size so that they stay sharp when a page scales them. */
function banner(panels) {
  const [width, height] = [2 * panels[0].width * panels.length, 2 * panels[0].height];
  const sources = panels.map(({ data }) => new Uint32Array(data.buffer));
  const pixels = Uint32Array.from({ length: width * height }, (_, at) => {
    const [x, y, side] = [(at % width) >> 1, Math.floor(at / width) >> 1, panels[0].width];
    return x >= side && x % side < GAP ? 0 : sources[Math.floor(x / side)][y * side + (x % side)];
  });
  return { width, height, data: new Uint8ClampedArray(pixels.buffer) };
}

/** Six seeds of the first flow of the manual, three to a row, each in the middle of its place. */
function seedsOfFlow() {
  const [{ code }] = samplesOf('docs/flows.md');
  const flow = new Function(`return ${/const flow: Flow = ([^;]*);/.exec(code)[1]}`)();
  const panels = [1, 2, 3, 4, 5, 6].map((seed) => toPixels(generate({ generator: 'flow', flow, seed })));
  const [across, down] = ['width', 'height'].map((side) => Math.max(...panels.map((panel) => panel[side])) + 8 * GAP);
  const [width, height] = [3 * across, 2 * down];
  const pixels = new Uint32Array(width * height);
  panels.forEach((panel, index) => {
    const left = (index % 3) * across + ((across - panel.width) >> 1);
    const top = Math.floor(index / 3) * down + ((down - panel.height) >> 1);
    const source = new Uint32Array(panel.data.buffer);
    for (let y = 0; y < panel.height; y++)
      pixels.set(source.subarray(y * panel.width, (y + 1) * panel.width), (top + y) * width + left);
  });
  return { width, height, data: new Uint8ClampedArray(pixels.buffer) };
}

/** How each picture of a level in docs/images is made. */
export const PICTURES = {
  ...Object.fromEntries(
    Object.keys(builtInGenerators).map((generator) => {
      const size = generator === 'town' ? {} : { width: 64, height: 40 };
      return [`${generator}.png`, () => toPng(toPixels(generate({ generator, seed: SEED, ...size })))];
    }),
  ),
  'ldtk.png': () => toPng(ruinsPicture()),
  ...SHEET_PICTURES,
  'flow-seeds.png': () => toPng(seedsOfFlow()),
  'tiled.png': () => toPng(chapelInDungeon()),
  'banner.png': () =>
    toPng(
      banner(
        [
          { generator: 'town', style: 'port' },
          { generator: 'rooms', locks: 2 },
          { generator: 'rooms', depth: 4, seed: 3, theme: 'crypt' },
          { generator: 'overworld' },
        ].map(liveliestPanel),
      ),
    ),
};
