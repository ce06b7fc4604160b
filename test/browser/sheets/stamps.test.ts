import { onEachPhaser, RENDERERS } from '../support';

onEachPhaser(
  (tab) => {
    test.each(RENDERERS)('on %s the stage shows what toPixels draws', async (renderer) => {
      await tab.start({ renderer, pixelArt: false, antialias: false, roundPixels: false });
      const unlike = await tab.run(() => {
        dungeon.generate({ seed: 1, theme: Noise.everyStampTheme(), features: [] });
        return countUnlike({ x: 10, y: 10 });
      });
      expect(unlike).toBe(0);
    });
  },
  { entry: 'test/browser/sheets/page.ts' },
);
