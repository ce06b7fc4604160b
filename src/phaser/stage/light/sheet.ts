import * as Phaser from 'phaser';
import { type Box, intersect, wholeNumbersOf } from '../../../core/base/geometry';
import { Overlay } from '../overlay';
import type { PixelImage } from '../pixel-image';
import type { Stage } from '../stage';
import { DETAIL, type Footprint } from './footprint';
import type { Light } from './light';
import { channelsOf, exposureOf } from './tone';

/** A view of more cells than this gets one pixel for each, since they are small on screen. */
const MOST_DETAILED_CELLS = 16_000;
/** A sum of light is shifted by this much to find its place in a table of tones. */
const TONE_SHIFT = 8;
const TONES = 1024;

/** The light map for one camera: a small image, which is stretched smoothly and multiplied with the stage. */
export class LightSheet {
  private readonly overlay: Overlay;
  /** Pixels along each side of a cell. */
  private detail = DETAIL;
  /** The red, green and blue of each pixel. */
  private sums = new Int32Array(0);
  /** The same sums for glowing terrain alone, if there is any. */
  private glow?: Int32Array;
  private glowFor?: { box: Box; revision: number };
  /** A lookup table from a sum of light to the bits of a pixel, for red, then green, then blue. */
  private readonly tones = new Int32Array(3 * TONES);
  private tonesFor?: { ambient: number; colour: number };

  constructor(
    stage: Stage,
    private readonly light: Light,
    camera: Phaser.Cameras.Scene2D.Camera,
  ) {
    this.overlay = new Overlay(stage, camera, 'dungeon-light');
    this.overlay.image.setBlendMode(Phaser.BlendModes.MULTIPLY);
  }

  draw(time: number): void {
    const { overlay, light } = this;
    if (!overlay.follow()) return;
    const { box } = overlay;
    this.detail = box.width * box.height > MOST_DETAILED_CELLS ? 1 : DETAIL;
    const pixels = overlay.pixelsAt(this.detail);
    if (this.sums.length !== 3 * pixels.length) this.sums = new Int32Array(3 * pixels.length);
    this.updateGlow();
    this.updateTones();
    if (this.glow) shimmer(this.glow, this.sums, box, this.detail, time, light.field.flicker);
    else this.sums.fill(0);
    for (const lamp of light.field.lampsIn(box))
      if (!lamp.isUnderRoof) this.stamp(this.sums, lamp.footprint!, lamp.emitter.colour, lamp.strengthAt(time), addRow);
    expose(this.sums, this.tones, pixels);
    showSmoothly(overlay.image);
  }

  destroy(): void {
    this.overlay.image.destroy();
  }

  private updateGlow(): void {
    const { field } = this.light;
    const { box } = this.overlay;
    if (this.glowFor?.box === box && this.glowFor.revision === field.revision) return;
    this.glowFor = { box, revision: field.revision };
    const pools = field.poolsIn(box);
    const { length } = this.sums;
    if (pools.length === 0) this.glow = undefined;
    else this.glow = this.glow?.length === length ? this.glow.fill(0) : new Int32Array(length);
    for (const pool of pools) this.stamp(this.glow!, pool, pool.colour, 1, raiseRow);
  }

  private updateTones(): void {
    const { ambient, ambientColour: colour } = this.light;
    if (this.tonesFor?.ambient === ambient && this.tonesFor.colour === colour) return;
    this.tonesFor = { ambient, colour };
    const floors = channelsOf(colour).map((part) => part * ambient);
    for (let tone = 0; tone < TONES; tone++) {
      const exposure = exposureOf(tone << TONE_SHIFT);
      for (let channel = 0; channel < 3; channel++) {
        const floor = floors[channel];
        this.tones[channel * TONES + tone] = Math.round(floor + (255 - floor) * exposure) << (8 * channel);
      }
    }
  }

  private stamp(sums: Int32Array, { box, weights }: Footprint, colour: number, strength: number, blend: Blend): void {
    const { detail } = this;
    const [left, top, across] = wholeNumbersOf(this.overlay.box);
    const [x, y, width, height] = wholeNumbersOf(intersect(box, this.overlay.box));
    const [red, green, blue] = channelsOf(colour).map((part) => (part * strength) | 0);
    const stride = (DETAIL / detail) | 0;
    const spots = (box.width * DETAIL) | 0;
    let from = (((y - box.y) * DETAIL + (stride >> 1)) * spots + (x - box.x) * DETAIL + (stride >> 1)) | 0;
    let to = 3 * ((y - top) * detail * across + x - left) * detail;
    for (let row = 0; row < height * detail; row++, from += stride * spots, to += 3 * across * detail)
      blend(sums, to, to + 3 * width * detail, weights, from, stride, red, green, blue);
  }
}

/** Puts one row of weights, in a colour, into the sums from `to` up to `end`. */
type Blend = (
  sums: Int32Array,
  to: number,
  end: number,
  weights: Uint8Array,
  from: number,
  stride: number,
  red: number,
  green: number,
  blue: number,
) => void;

const addRow: Blend = (sums, to, end, weights, from, stride, red, green, blue) => {
  for (; to < end; to += 3, from += stride) {
    const weight = weights[from];
    if (weight === 0) continue;
    sums[to] += weight * red;
    sums[to + 1] += weight * green;
    sums[to + 2] += weight * blue;
  }
};

const raiseRow: Blend = (sums, to, end, weights, from, stride, red, green, blue) => {
  for (; to < end; to += 3, from += stride) {
    const weight = weights[from];
    if (weight === 0) continue;
    sums[to] = Math.max(sums[to], weight * red);
    sums[to + 1] = Math.max(sums[to + 1], weight * green);
    sums[to + 2] = Math.max(sums[to + 2], weight * blue);
  }
};

/**
 * Copies the glow of the terrain, with slow waves rolling down it. The waves follow the level's rows, so they do not
 * move with the camera.
 */
function shimmer(glow: Int32Array, sums: Int32Array, box: Box, detail: number, time: number, flicker: number): void {
  const length = (3 * box.width * detail) | 0;
  for (let at = 0, y = box.y; at < glow.length; y += 1 / detail) {
    const wave = Math.sin(time / 610 + y * 0.5) + 0.6 * Math.sin(time / 270 - y * 0.8);
    const strength = (256 * (1 + 0.2 * flicker * wave)) | 0;
    for (const end = at + length; at < end; at++) sums[at] = (glow[at] * strength) >> 8;
  }
}

function expose(sums: Int32Array, tones: Int32Array, pixels: Uint32Array): void {
  const opaque = 255 << 24;
  const dark = opaque | tones[0] | tones[TONES] | tones[2 * TONES];
  for (let at = 0, from = 0; at < pixels.length; at++, from += 3) {
    const red = sums[from] >> TONE_SHIFT;
    const green = sums[from + 1] >> TONE_SHIFT;
    const blue = sums[from + 2] >> TONE_SHIFT;
    pixels[at] =
      (red | green | blue) === 0
        ? dark
        : opaque |
          tones[Math.min(red, TONES - 1)] |
          tones[TONES + Math.min(green, TONES - 1)] |
          tones[2 * TONES + Math.min(blue, TONES - 1)];
  }
}

/**
 * Uploads the image with linear filtering. Phaser's own upload to WebGL goes through a canvas and restores the game's
 * filter, which would take a second upload to undo.
 */
function showSmoothly(image: PixelImage): void {
  const { texture } = image;
  const { glTexture } = texture.source[0];
  if (!glTexture) {
    image.flush();
    return texture.setFilter(Phaser.Textures.FilterMode.LINEAR);
  }
  const { CLAMP_TO_EDGE: wrap, LINEAR: filter, RGBA } = WebGLRenderingContext;
  const bytes = new Uint8Array(texture.pixels.buffer);
  glTexture.update(bytes, texture.width, texture.height, glTexture.flipY, wrap, wrap, filter, filter, RGBA);
  // Phaser 4 can sharpen every texture of a game as it draws.
  Object.assign(texture, { smoothPixelArt: false });
}
