import * as v from 'valibot';
import { isObject, type Json } from '../entity';
import { count, flag, text } from './fields';

const number = v.pipe(v.number(), v.finite());
const positive = v.pipe(number, v.gtValue(0));
const color = v.pipe(count, v.maxValue(0xffffff));
const size = { width: count, height: count };
const crop = v.optional(v.object({ x: count, y: count, ...size }));

const animation = v.object({
  tile: v.optional(count),
  frames: v.pipe(v.array(count), v.nonEmpty(), v.readonly()),
  frameRate: positive,
});

const sheet = v.object({
  name: text,
  image: text,
  imageWidth: count,
  imageHeight: count,
  tileWidth: count,
  tileHeight: count,
  cellSize: v.optional(v.object(size)),
  margin: count,
  spacing: count,
  transparentColor: v.optional(color),
  color: v.optional(color),
  animations: v.optional(v.pipe(v.array(animation), v.readonly())),
});

/** What only some tiles have. */
const more = v.partial(
  v.object({
    opacity: v.pipe(number, v.minValue(0), v.maxValue(1)),
    tint: color,
    crop,
    place: v.object({ x: number, y: number, width: positive, height: positive, angle: v.optional(number) }),
    stands: flag,
    frames: v.pipe(v.array(v.object({ sheet, crop })), v.nonEmpty(), v.readonly()),
    frameRate: positive,
    order: number,
    class: text,
    properties: v.custom<Record<string, Json>>(isObject),
  }),
);

export const paint = v.object({
  sheets: v.array(sheet),
  stacks: v.array(v.array(v.tupleWithRest([count, count, count], more))),
  cells: v.array(count),
});
