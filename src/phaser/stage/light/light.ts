import { parseFields, parseNumber, refuse } from '../../../core/base/check';
import { DungeonError, quote } from '../../../core/base/errors';
import { around, clamp, contains } from '../../../core/base/geometry';
import type { Actor } from '../../actor';
import type { Stage } from '../stage';
import { LightField } from './field';
import { weightAt } from './footprint';
import {
  type Ambience,
  AMBIENCE_CHECKS,
  checkColour,
  LIGHT_CHECKS,
  type LightOptions,
  NEW_LIGHT_CHECKS,
  type NewLight,
} from './options';
import type { LightSource } from './source';
import { channelsOf, exposureOf, mix } from './tone';

const NIGHT = 0x94a0ff;
const DAY = 0xffffff;

interface Fade {
  readonly from: Required<Ambience>;
  readonly to: Ambience;
  readonly duration: number;
  elapsed: number;
}

/** The lighting of a stage: its ambient light and its light sources. */
export class Light {
  /** @internal */
  readonly field: LightField;
  private level: number;
  private colour?: number;
  private fade?: Fade;

  /** @internal */
  constructor(
    private readonly stage: Stage,
    given: true | LightOptions,
  ) {
    const options = given === true ? {} : parseFields(given, 'light', LIGHT_CHECKS);
    this.level = options.ambient ?? 0.3;
    this.colour = options.ambientColour;
    this.field = new LightField(stage, options);
  }

  /** The light that is everywhere, from 0 for pitch black to 1 for full day. Set it or tween it. */
  get ambient(): number {
    return this.level;
  }

  set ambient(level: number) {
    if (!Number.isFinite(level)) throw refuse('light.ambient', 'a number from 0 to 1', level);
    // A tween may overshoot.
    this.level = clamp(level, 0, 1);
    this.fade = undefined;
  }

  /** Its colour, as `0xrrggbb`. Until one is given, it is blue by night and white by day. */
  get ambientColour(): number {
    return this.colour ?? mix(NIGHT, DAY, this.level * this.level);
  }

  set ambientColour(colour: number) {
    checkColour(colour, 'light.ambientColour');
    this.colour = colour;
    this.fade = undefined;
  }

  /** Fades the ambient level, its colour or both, over `duration` milliseconds. */
  fadeTo(to: Ambience, duration: number = 1000): this {
    parseFields(to, 'fadeTo', AMBIENCE_CHECKS);
    parseNumber(duration, 'duration', 0, Infinity);
    const { ambient, ambientColour } = this;
    this.fade = { from: { ambient, ambientColour }, to: { ...to }, duration, elapsed: 0 };
    this.advance(0);
    return this;
  }

  /** Adds a light of the game's own. It lasts until it is removed, its game object is destroyed, or the stage ends. */
  add(spec: NewLight): LightSource {
    const { at, follow } = parseFields(spec, 'light.add', NEW_LIGHT_CHECKS);
    if (!at === !follow) throw new DungeonError('light.add needs either "at", a cell, or "follow", a game object.');
    if (at && !contains(this.stage.level.bounds, at.x, at.y))
      throw new DungeonError(
        `light.add: (${at.x}, ${at.y}) is off the map. Give "at" in cells, or "follow" in pixels.`,
      );
    return this.field.add(spec);
  }

  /** The light that a tracked player carries on this stage. */
  of(player: Actor): LightSource | undefined {
    return this.field.carriedBy(player);
  }

  /** How bright a cell is, from `ambient` up to 1, whether or not it is in view. Flicker and fog do not count. */
  brightnessAt(x: number, y: number): number {
    if (!Number.isFinite(x) || !Number.isFinite(y))
      throw new DungeonError(`brightnessAt needs x and y in cells, but got ${quote(x)} and ${quote(y)}.`);
    const { field, level } = this;
    const cell = around({ x: Math.floor(x), y: Math.floor(y) }, 0);
    if (!contains(this.stage.level.bounds, x, y)) return level;
    field.catchUp();
    const sums = [0, 0, 0];
    for (const pool of field.poolsIn(cell)) {
      const weight = weightAt(pool, cell.x, cell.y);
      channelsOf(pool.colour).forEach((part, at) => (sums[at] = Math.max(sums[at], part * weight)));
    }
    for (const { footprint, intensity, emitter } of field.lampsIn(cell)) {
      const weight = weightAt(footprint!, cell.x, cell.y) * intensity;
      channelsOf(emitter.colour).forEach((part, at) => (sums[at] += part * weight));
    }
    return level + (1 - level) * exposureOf(Math.max(...sums));
  }

  /** @internal */
  advance(delta: number): void {
    const { fade } = this;
    if (!fade) return;
    const { from, to, duration } = fade;
    fade.elapsed += delta;
    const share = fade.elapsed < duration ? fade.elapsed / duration : 1;
    if (to.ambient !== undefined) this.level = from.ambient * (1 - share) + to.ambient * share;
    if (to.ambientColour !== undefined) this.colour = mix(from.ambientColour, to.ambientColour, share);
    if (share === 1) this.fade = undefined;
  }
}
