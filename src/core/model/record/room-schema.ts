import * as v from 'valibot';
import type { RoomData } from '../room';
import { anyObject, wholeNumber } from './envelope';
import { box, count, flag, side, text } from './fields';

const texts = v.array(text);

/** A room's fields other than its id, kind and boxes. The list ends early if the rest are unset. */
const roomFacts = v.tuple([
  v.nullish(texts),
  v.nullish(text),
  v.nullish(count),
  v.nullish(texts),
  v.nullish(wholeNumber(0, 1)),
  v.nullish(v.array(count)),
  v.nullish(v.array(v.tuple([text, count, count, side, side]))),
  v.nullish(text),
  v.nullish(text),
  v.nullish(text),
  v.nullish(anyObject<RoomData>()),
  v.nullish(text),
  v.nullish(v.array(v.tuple([count, count]))),
]);

export function withoutUnsetEnd<List extends unknown[]>(list: List): List {
  while (list.length > 0 && list.at(-1) === undefined) list.pop();
  return list;
}

/** The same fields as version 1 of the format stored them, by name. */
const namedRoomFacts = v.object({
  role: v.optional(text),
  name: v.optional(text),
  tags: v.optional(texts),
  depth: v.optional(count),
  links: v.optional(texts),
  onMainPath: v.optional(flag),
});

export const rooms = v.array(
  v.tuple([
    text,
    text,
    v.lazy((bounds) => (bounds === 1 ? v.literal(1) : box)),
    box,
    v.lazy((facts) => (Array.isArray(facts) ? v.pipe(roomFacts, v.transform(withoutUnsetEnd)) : namedRoomFacts)),
  ]),
);

export type RoomFacts = v.InferOutput<typeof roomFacts>;
