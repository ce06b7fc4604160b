import { leftOut } from '../core/base/errors';
import { plainRooms } from '../core/generators/rooms/finite';
import { defineGenerator } from '../core/kit/generator';
import { option, type Option } from '../core/kit/option';
import { finite } from './finite';

/** An option of `shapedRooms`, which here takes only the value that gives a plain floor. */
function onlyPlain<Value>(plain: Value): Option<Value> {
  return option.custom<Value>({
    about: '',
    default: plain,
    parse(value, name) {
      if (`${value}` && `${value}` !== `${plain}`) throw leftOut(`The option "${name}"`, 'shapedRooms', 'generators');
      return plain;
    },
  });
}

/** The generator `rooms`, for finite levels of rectangles. For more, list `shapedRooms` or `streamedRooms` in its place. */
export const rooms = finite(
  defineGenerator({
    ...plainRooms,
    options: { ...plainRooms.options, shapes: onlyPlain(['rectangle']), corridorVariety: onlyPlain(0) },
  }),
  'streamedRooms',
);
