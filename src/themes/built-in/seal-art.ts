import { defineTheme, type Theme } from '../theme';
import { Atlas } from './atlas';
import { pattern, Picture, TILE } from './picture';

const STAGES = 6;

/** A portcullis seen from the front, which has dropped by a share of its height. */
function front(share: number): Picture {
  const foot = 3 + Math.round(12 * share);
  const gate = new Picture().fill(pattern('kld.'), 0, 0, TILE, foot).fill(pattern('.k..'), 0, foot, TILE, 1);
  if (foot > 7) gate.fill(pattern('kkkk RrRR kkkk'), 0, foot - 6, TILE, 3);
  return gate.fill(pattern('k l s k'), 0, 0, TILE, 4);
}

/** The same from above: its bars slide in from both ends, and meet. */
function side(share: number): Picture {
  const reach = Math.round((TILE / 2) * share);
  const bars = pattern('..kRrk.. kkkRrkkk klwwlSsk kkkRrkkk');
  const gate = new Picture().fill(pattern('__'), 7, 0, 2, TILE);
  gate.fill((x, y) => bars(x, y + TILE - reach), 4, 0, 8, reach);
  return gate.fill(bars, 4, TILE - reach, 8, reach);
}

let theme: Theme | undefined;

/** The gate of a sealed room, for every theme that has none of its own. Its frames run from open to shut. */
export function sealArt(): Theme {
  if (theme) return theme;
  const atlas = new Atlas('dungeon-seal', 2 * STAGES, 1);
  const [x, y] = [front, side].map((draw) => atlas.series(STAGES, (at) => draw((at + 1) / STAGES)));
  return (theme = defineTheme({
    sheet: atlas.sheet,
    entities: { 'door.seal': ({ data }) => (data.axis === 'y' ? y : x) },
  }));
}
