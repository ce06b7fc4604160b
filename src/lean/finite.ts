import { leftOut } from '../core/base/errors';
import { defineGenerator, type Generator } from '../core/kit/generator';

/** A generator without its streamed form. If it is asked to stream, it throws an error that says what to import. */
export function finite<Made extends Generator>(generator: Made, streamedName: string): Made {
  const stream = (): never => {
    throw leftOut(`The streamed form of "${generator.name}"`, streamedName, 'generators');
  };
  return defineGenerator({ ...generator, stream }) as Made;
}
