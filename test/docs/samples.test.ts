import { useSamples } from './runner';
import { FAULTY_SAMPLES } from './runner/faulty-samples';
import { distinctSamples } from './samples';

const faulty = FAULTY_SAMPLES.map(([fault, code, message], line) => ({ page: 'faulty', line, code, fault, message }));

for (const { page, line, place, run, fault, message } of useSamples([...distinctSamples(), ...faulty])) {
  if (fault) test(`a sample fails if it ${fault}`, () => expect(run(4)).rejects.toThrow(message));
  else test(`${page}:${line} runs ${place === 'node' ? 'in Node' : 'on Phaser 4'}`, () => run(4));
}
