import { generate } from '../../../src/core';
import { seeds } from '../../support/configs';
import { cellsOf } from '../../support/promises';

test('no lake takes a corridor of a flow, where its bridges could join the wrong rooms', () => {
  for (const seed of seeds(10)) {
    const [wet, dry] = [['lake', 'rift'], []].map((features) =>
      generate({ generator: 'flow', seed, features, setPieces: [] }),
    );
    const corridors = cellsOf(dry.bounds).filter(({ x, y }) => dry.isWalkable(x, y) && !dry.roomAt(x, y));
    expect(wet.toAscii()).toContain('~');
    expect(new Set(corridors.map(({ x, y }) => wet.terrainAt(x, y)))).toEqual(new Set(['floor']));
  }
});
