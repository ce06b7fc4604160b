import { animated, defineLayout, type Layout } from '../../layouts/layout';
import type { Spot } from '../../spot';
import type { Atlas } from '../atlas';
import { inked, pattern, Picture, remembered, TILE } from '../picture';
import { ALL_ROUND, when } from './choices';
import { depthIn, rippleAt } from './shape';

/** Water is inked 1 for foam, 2 for the shallows and 3 for the deep. */
const CRESTS = ['..11... 22..222', '...11.. .22..22', '....... ..2222.', '.22.... 2..22..'];

/** Water lies below its banks, so the far one shows. Its digits are bands that run out from the bank. */
function drawShore(mask: number): Picture {
  const depths = depthIn(mask, 15);
  return new Picture().fill((x, y) => {
    const at = y * TILE + x;
    const inside = depths[at] - (rippleAt(x, y) >> 1);
    const bands = y > 0 && depths[at - TILE] < depths[at] ? 'bnnb12334' : 'Mb12334';
    return inside >= 0 && bands[Math.min(inside, bands.length - 1)];
  });
}

export function water(atlas: Atlas, inks: string): Layout {
  const shore = remembered(drawShore);
  const shores = ['1223', '2123'].map((surf) => atlas.blob((mask) => shore(mask).recoloured(inked(surf, inks))));
  // Two sets of waves, half a cycle apart, so that a whole lake does not blink at once.
  const waves = [0, 2].map((phase) => {
    const draw = (frame: number): Picture =>
      new Picture().fill(inks[2]).scatter(inked(CRESTS[(frame + phase) % 4], inks), phase);
    return animated(atlas.series(4, draw), 3);
  });
  const openWater = when((spot) => spot.random < 0.15, waves[0], waves[1]);
  return when((spot) => spot.random < 0.3 && spot.mask === ALL_ROUND, openWater, animated(shores, 1.5));
}

/** What a bridge is made of, as patterns for one that runs from left to right. A rail is 3 pixels thick. */
export type Deck = readonly [boards: string, rail: string];

const PLANKS: Deck = ['tttM', 'kkkkkkkkkkkkkkkk nnnnnnkffknnnnnn bbbbbbkttkbbbbbb'];

/** A deck for crossing from left to right, or down the map, with a rail on each side that faces the water. */
function drawBridge(deck: Deck, isAcross: boolean, hasFirstRail: boolean, hasLastRail: boolean): Picture {
  const [plankAt, railAt] = deck.map((drawing) => pattern(drawing));
  return new Picture().fill((x, y) => {
    const [along, aside] = isAcross ? [x, y] : [y, x];
    if (hasFirstRail && aside < 3) return railAt(along, aside);
    return hasLastRail && aside > 12 ? railAt(along, TILE - 1 - aside) : plankAt(along, aside);
  });
}

/** 1 for water, or anything else that can be bridged. */
function wetAt(spot: Spot, dx: number, dy: number): number {
  const terrain = spot.terrain(dx, dy);
  return +spot.level.grid.palette.terrains.some(({ name, bridge }) => bridge && name === terrain);
}

/** Whether the deck ends in water in a direction. A deck is at most 3 cells wide. */
function endsWet(spot: Spot, dx: number, dy: number): number {
  let steps = 1;
  while (steps < 3 && spot.joins(dx * steps, dy * steps)) steps++;
  return wetAt(spot, dx * steps, dy * steps);
}

export function bridges(atlas: Atlas, deck = PLANKS): Layout {
  const tiles = atlas.series(8, (at) => drawBridge(deck, at > 3, (at & 1) > 0, (at & 2) > 0));
  return defineLayout(tiles, (spot) => {
    const isWet = (dx: number, dy: number): number => wetAt(spot, dx, dy);
    // A deck's sides face the water. Where that is ambiguous, as on a landing, it runs in the direction of the next
    // cell of deck.
    const lean = endsWet(spot, 0, -1) + endsWet(spot, 0, 1) - endsWet(spot, -1, 0) - endsWet(spot, 1, 0);
    const isAcross = lean ? lean > 0 : spot.joins(-1, 0) || spot.joins(1, 0);
    return isAcross ? 4 + isWet(0, -1) + 2 * isWet(0, 1) : isWet(-1, 0) + 2 * isWet(1, 0);
  });
}
