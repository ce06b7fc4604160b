import type { RoomTemplate, RoomThing } from '../../../kit/room-theme';
import { TORCH_LIGHT } from '../torches';

/** A prop that lies flat on the floor, and can be walked over. */
export const flat = (...variant: string[]): RoomThing => ({ variant, solid: false });
/** A fixture that hangs on the wall. */
export const hung = (...variant: string[]): RoomThing => ({ variant, mounted: true });
export const lit = (variant: string, colour: number, radius: number): RoomThing => ({
  variant,
  light: { colour, radius },
});

export const once = (drawing: string, chance?: number): RoomTemplate => ({ drawing, place: 'once', chance });
export const scatter = (drawing: string, density: number): RoomTemplate => ({ drawing, place: 'scatter', density });
export const every = (across: number, down: number, drawing: string, chance?: number): RoomTemplate => ({
  drawing,
  every: [across, down],
  chance,
});

export const TORCH: RoomThing = { variant: 'torch', mounted: true, light: TORCH_LIGHT };
export const CANDELABRA = lit('candelabra', 0xffd890, 4);
export const CANDLES: RoomThing = { ...lit('candles', 0xffd890, 2), solid: false };
export const HEARTH = lit('hearth', 0xff9a48, 5);

/** Stands in for `Infinity`, since a save keeps a config only if it is plain JSON. */
export const ANY = 1e9;

export const RAT = { variant: 'rat', depth: [1, 5] } as const;
export const GHOST = { variant: 'ghost', depth: [3, ANY] } as const;
export const WOLF = { variant: 'wolf', depth: [5, ANY] } as const;

/** Decorates the top walls with the theme's `W` between two of its `T`, or on a short wall with `W` alone. */
export const WALL_DRESSING: readonly (RoomTemplate | string)[] = [
  every(8, 1, '#T#W#T# ?,,,,,?'),
  every(4, 1, '#W# ,,,'),
];

/** Puts the theme's `c` in each corner, but not in every step of a round wall. */
export const CORNERS = ['?## #c, #,?', '#,? #c, ?##'];
