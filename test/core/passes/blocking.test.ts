import { keepsRingJoined, RING_X, staysJoined } from '../../../src/core/kit/stays-joined';

it('judges every ring of eight cells by its bits as it does by walking it', () => {
  for (let ring = 0; ring < 256; ring++) {
    const isOpen = (x, y) =>
      (x === 0 && y === 0) ||
      RING_X.some((stepX, bit) => stepX === x && RING_X[(bit + 6) % 8] === y && ring & (1 << bit));
    expect([ring, keepsRingJoined(ring)]).toEqual([ring, staysJoined(isOpen, 0, 0, 1)]);
  }
});
