import * as v from 'valibot';
import { isObject, type Json } from '../entity';
import { count, flag, text } from './fields';

const number = v.pipe(v.number(), v.finite());
const length = v.pipe(number, v.minValue(0));
const color = v.pipe(count, v.maxValue(0xffffff));

/** What only some tiles have. */
const more = v.partial(
  v.object({
    opacity: v.pipe(length, v.maxValue(1)),
    tint: color,
    crop: v.object({ x: count, y: count, width: count, height: count }),
    place: v.object({ x: number, y: number, width: length, height: length, angle: v.optional(number) }),
    stands: flag,
    order: number,
    class: text,
    properties: v.custom<Record<string, Json>>(isObject),
  }),
);

const animation = v.object({
  tile: v.optional(count),
  frames: v.pipe(v.array(count), v.nonEmpty(), v.readonly()),
  frameRate: v.pipe(v.number(), v.gtValue(0)),
});

export const paint = v.object({
  sheets: v.array(
    v.object({
      name: text,
      image: text,
      imageWidth: count,
      imageHeight: count,
      tileWidth: count,
      tileHeight: count,
      cellSize: v.optional(v.object({ width: count, height: count })),
      margin: count,
      spacing: count,
      transparentColor: v.optional(color),
      animations: v.optional(v.pipe(v.array(animation), v.readonly())),
    }),
  ),
  stacks: v.array(v.array(v.tupleWithRest([count, count, count], more))),
  cells: v.array(count),
});
