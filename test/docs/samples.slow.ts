import { useSamples } from './runner';
import { distinctSamples } from './samples';

for (const { page, line, place, run } of useSamples(distinctSamples())) {
  if (place === 'page') test(`${page}:${line} runs on Phaser 3`, () => run(3));
}
