import {
  type Box,
  carveRegion,
  clamp,
  contains,
  defineGenerator,
  type Draft,
  type Generator,
  lookOf,
  type NewEntity,
  noiseAt,
  type Option,
  option,
  repeat,
  sizesOf,
} from '../../kit';
import { parseParts, type Part, type PartChoices, requestOf } from './parts';

export const mixed: Generator<{ generators: Option<readonly Part[], PartChoices>; overlap: Option<number> }> =
  defineGenerator({
    name: 'mixed',
    about: 'Several generators on one floor, each in its own style, such as a castle breaking down into a cave.',
    options: {
      generators: option.custom<readonly Part[], PartChoices>({
        about:
          "From 2 to 6 generators, in order along the longer side. One may carry options: `{ generator: 'cave', walkerSize: 3 }`.",
        default: (_, context) => parseParts(['rooms', 'cave'], 'generators', context),
        parse: parseParts,
      }),
      overlap: option.integer({
        about: 'How many cells each region reaches into its neighbours.',
        default: ({ width, height }) => clamp(Math.max(width, height) >> 4, 2, 8),
        min: 0,
        max: 32,
      }),
    },
    look: (settings) => lookOf(requestOf(settings.generators[0], settings)),
    populate(settings) {
      const requests = settings.generators.map((part) => requestOf(part, settings));
      const byLook = new Map(requests.map((request) => [lookOf(request), request]));
      return [...byLook].flatMap(
        ([look, { generator, settings }]) => generator.populate?.(settings).map((rule) => ({ ...rule, look })) ?? [],
      );
    },
    *carve(draft, settings) {
      const { generators, overlap } = settings;
      const bands = new Bands(draft, generators.length, overlap);
      const boxes = generators.map((part, band) => bands.boxOf(band, sizesOf(requestOf(part, settings).generator).min));
      const furniture: NewEntity[][] = [];
      for (const [band, box] of boxes.entries()) {
        furniture[band] = yield* carveRegion(draft, {
          ...requestOf(generators[band], { ...settings, width: box.width, height: box.height }),
          box,
          name: `region ${band}`,
          owns: (x, y) => bands.bandAt(x, y) === band,
          isShared: (x, y) => boxes.some((other) => other !== box && contains(other, x, y)),
        });
      }
      for (const things of furniture) yield* repeat(things.length, 32, (index) => draft.place(things[index]));
    },
  });

/** Equal bands along the longer side of a map, from a random end, with ragged borders. */
class Bands {
  private readonly side: 'width' | 'height';
  private readonly isReversed: boolean;
  /** How far the borders stray, for each row across the bands. */
  private readonly strays: Float32Array;

  constructor(
    private readonly draft: Draft,
    private readonly count: number,
    private readonly overlap: number,
  ) {
    const random = draft.random.fork('bands');
    const salt = random.salt();
    this.side = draft.width >= draft.height ? 'width' : 'height';
    this.isReversed = random.chance(0.5);
    this.strays = Float32Array.from(
      { length: Math.min(draft.width, draft.height) },
      (_, row) => overlap * (2 * noiseAt(salt, row / 5, 0) - 1),
    );
  }

  /**
   * The box that a band's generator carves in. It is at least that generator's minimum size, unless the map is smaller.
   */
  boxOf(band: number, least: Pick<Box, 'width' | 'height'>): Box {
    const { draft, side, count } = this;
    const total = draft[side];
    const place = this.isReversed ? count - 1 - band : band;
    const first = Math.max(0, Math.floor((total * place) / count) - this.overlap);
    const end = Math.min(total, Math.ceil((total * (place + 1)) / count) + this.overlap);
    const length = Math.min(total, Math.max(end - first, least[side]));
    const start = clamp((first + end - length) >> 1, 0, total - length);
    return side === 'width'
      ? { x: start, y: 0, width: length, height: draft.height }
      : { x: 0, y: start, width: draft.width, height: length };
  }

  bandAt(x: number, y: number): number {
    const along = this.side === 'width' ? x + this.strays[y] : y + this.strays[x];
    const place = clamp(Math.floor((along * this.count) / this.draft[this.side]), 0, this.count - 1);
    return this.isReversed ? this.count - 1 - place : place;
  }
}
