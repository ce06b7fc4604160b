import { defineGenerator, generate, generateSteps } from '../../../src/core';
import { Scratch } from '../../../src/core/base/scratch';
import { finish } from '../../../src/core/base/steps';
import { contentsOf, GENERATORS } from '../../support/configs';

describe('scratch memory', () => {
  it('is lent again, zeroed, once the work that took it is over', () => {
    const scratch = new Scratch(400);
    let dirty;
    finish(scratch.during(() => void (dirty = scratch.ints(100).fill(-1))));
    const bytes = scratch.bytes(399);
    expect(bytes.buffer).toBe(dirty.buffer);
    expect([...bytes]).toEqual(Array(399).fill(0));
  });

  it('is never lent twice at once, and goes on past its size', () => {
    const scratch = new Scratch(80);
    const kept = scratch.ints(8).fill(7);
    finish(scratch.during(() => void scratch.ints(8).fill(1)));
    const halves = [scratch.bytes(13).fill(2), scratch.list(4).fill(3), scratch.ints(8).fill(4)];
    expect([kept, ...halves].map((array) => [...new Set(array)])).toEqual([[7], [2], [3], [4]]);
  });

  it('is not shared by levels that are made side by side', () => {
    const configs = GENERATORS.map((generator) => ({ generator, seed: 5 }));
    const alone = configs.map((config) => contentsOf(generate(config)));
    const runs = configs.map((config) => generateSteps(config));
    const levels = [];
    while (runs.some((_, i) => !levels[i])) {
      runs.forEach((run, i) => {
        const step = levels[i] ? undefined : run.next();
        if (step?.done) levels[i] = step.value;
      });
    }
    expect(levels.map(contentsOf)).toEqual(alone);
  });

  it('holds nothing of a finished level', () => {
    const levels = GENERATORS.map((generator) => generate({ generator, seed: 5 }));
    const saved = JSON.stringify(levels.map((level) => level.save()));
    for (const generator of GENERATORS) generate({ generator, seed: 6 });
    expect(JSON.stringify(levels.map((level) => level.save()))).toBe(saved);
  });

  it('is not shared with a level that a generator makes while it carves', () => {
    const nesting = defineGenerator({
      name: 'nesting',
      carve(draft) {
        const mine = draft.scratch.ints(4000).fill(7);
        generate({ seed: 1 });
        expect(mine.every((value) => value === 7)).toBe(true);
        draft.fill(draft, 'floor');
      },
    });
    expect(generate({ generator: nesting, seed: 1 }).isWalkable(5, 5)).toBe(true);
  });
});
