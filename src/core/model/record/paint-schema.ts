import * as v from 'valibot';
import { count, text } from './fields';

const animation = v.object({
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
      margin: count,
      spacing: count,
      transparentColor: v.optional(v.pipe(count, v.maxValue(0xffffff))),
      animations: v.optional(v.pipe(v.array(animation), v.readonly())),
    }),
  ),
  stacks: v.array(v.array(v.tuple([count, count, count]))),
  cells: v.array(count),
});
