import { Atlas } from '../atlas';
import { Picture } from '../picture';
import { water } from '../tiles/water';
import type { Dressing } from './dressing';

/** The terrains that features are made of. */
export const featureArt: Dressing = ({ name, look: { on, stoneInks, waterInks } }) => {
  const atlas = new Atlas(`dungeon-${name}-features`);
  const { sheet } = atlas;
  const pool = (inks: string) => [{ tiles: water(atlas, inks), sheet, joins: ['bridge', 'wall'], on }];
  const strewn = (drawing: string, inks?: string) => {
    const tiles = atlas.series(3, (at) => new Picture().scatter(drawing, at).recoloured(inks ?? ''));
    return [{ tiles, sheet, layer: 'decor' as const, on }];
  };
  return {
    terrain: {
      chasm: pool('xkk'),
      lava: pool('yor'),
      shallows: pool(`w${waterInks}`),
      rubble: strewn('.112.... 12234... .344.12. .....34.', stoneInks),
      overgrowth: strewn('e..e..e g.eg.g. .gGgG.. .GGGG..'),
    },
  };
};
