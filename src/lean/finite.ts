import { leftOut } from '../core/base/errors';
import { defineGenerator, type Generator } from '../core/kit/generator';

/** A generator without its streamed form, which says what to import if it is asked to stream. */
export function finite<Made extends Generator>(generator: Made, streamedName: string): Made {
  const stream = (): never => {
    throw leftOut(`The streamed form of "${generator.name}"`, streamedName, 'generators');
  };
  return defineGenerator({ ...generator, stream }) as Made;
}
