import { type Check, checkThat, parseFields, parseInteger, parseNumber } from '../../../core/base/check';
import type { Cell } from '../../../core/base/geometry';
import { WIDEST_LIGHT } from '../../../core/model/terrain';
import type { Point } from '../../actor';

/** How a light looks. */
export interface LightLook {
  /** Its colour, as `0xrrggbb`. */
  colour?: number;
  /** How far it reaches, in cells: up to 32. */
  radius?: number;
  /** How strong it is, from 0 to 4: 1 by default. */
  intensity?: number;
  /** How much it flickers, from 0 to 1. */
  flicker?: number;
}

/** A light of the game's own. It needs either `at` or `follow`. */
export interface NewLight extends LightLook {
  /** The cell that it stands on. */
  at?: Cell;
  /** A game object, or any point in pixels, that it moves with. */
  follow?: Point;
}

/** The ambient light, which falls everywhere. */
export interface Ambience {
  /** Its level, from 0 for pitch black to 1 for full day: 0.3 by default. */
  ambient?: number;
  /** Its colour, as `0xrrggbb`. By default it is blue by night and white by day. */
  ambientColour?: number;
}

/** The options that `light` takes in place of `true`. */
export interface LightOptions extends Ambience {
  /** The light that each player carries, or `false` for none. */
  players?: boolean | LightLook;
  /** How much torches, lava and the level's other lights flicker, from 0 to 1: 0.4 by default. */
  flicker?: number;
}

const share: Check = (value, name) => parseNumber(value, name, 0, 1);
export const checkColour: Check = (value, name) => parseInteger(value, name, 0, 0xffffff);
const point = checkThat((value) => Number.isFinite(Object(value).x + Object(value).y), 'something with x and y');

export const STRONGEST = 4;

const LOOK_CHECKS: Record<keyof LightLook, Check> = {
  colour: checkColour,
  radius: (value, name) => parseNumber(value, name, 0, WIDEST_LIGHT),
  intensity: (value, name) => parseNumber(value, name, 0, STRONGEST),
  flicker: share,
};

export const NEW_LIGHT_CHECKS: Record<keyof NewLight, Check> = { ...LOOK_CHECKS, at: point, follow: point };

export const AMBIENCE_CHECKS: Record<keyof Ambience, Check> = { ambient: share, ambientColour: checkColour };

export const LIGHT_CHECKS: Record<keyof LightOptions, Check> = {
  ...AMBIENCE_CHECKS,
  players: (value, name) => typeof value === 'boolean' || parseFields(value, name, LOOK_CHECKS),
  flicker: share,
};
