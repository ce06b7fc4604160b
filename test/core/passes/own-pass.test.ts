import {
  builtInGenerators,
  createWorld,
  defineGenerator,
  definePass,
  defineTerrain,
  generate,
  generateAsync,
  generateSteps,
  loadLevel,
  Random,
} from '../../../src/core';
import { contentsOf, GENERATORS, LOCKABLE, rollShape, seeds, shareOf } from '../../support/configs';
import { brokenPromises, cellsOf } from '../../support/promises';
import { brokenLocks } from '../../support/solver';
import { faultsIn, stream, STREAMING } from '../stream/support';

defineTerrain({ name: 'chasm', walkable: false, opaque: false, bridge: 'bridge' });

const rift = definePass({
  name: 'rift',
  phase: 'carve',
  run: (draft) => draft.fill({ x: 12, y: 0, width: 4, height: draft.height }, 'chasm'),
});

/** It respects nothing: walls, doors, streets and the edge are all hit. */
const craters = definePass({
  name: 'craters',
  phase: 'carve',
  run(draft) {
    const random = draft.random.fork('craters');
    for (let left = 16; left > 0; left--) {
      const [x, y] = [random.int(-2, draft.width), random.int(-2, draft.height)];
      draft.fill({ x, y, width: random.int(1, 7), height: random.int(1, 7) }, random.pick(['chasm', 'wall', 'floor']));
    }
  },
});

const urns = definePass({
  name: 'urns',
  phase: 'furnish',
  run(draft) {
    const random = draft.random.fork('urns');
    for (const cell of cellsOf(draft)) if (random.chance(0.1)) draft.place({ kind: 'urn', solid: true, ...cell });
  },
});

const countOf = (level, kind) => level.entities.filter((entity) => entity.kind === kind).length;

describe("a game's own pass", () => {
  it.each(GENERATORS)('changes %s, and the promises hold after it', (generator) => {
    const random = new Random(generator);
    let [chasm, placed] = [0, 0];
    for (const config of seeds(10).map(() => rollShape(generator, random))) {
      const level = generate({ ...config, passes: [craters, rift, urns] });
      expect({ config, faults: brokenPromises(level) }).toEqual({ config, faults: [] });
      placed += countOf(level, 'urn');
      chasm += shareOf(level, 'chasm');
    }
    expect(chasm / 10).toBeGreaterThan(0.01);
    expect(placed).toBeGreaterThan(50);
  });

  it.each(LOCKABLE)('opens no way around the locks of %s', (generator) => {
    for (const seed of seeds(4)) {
      const level = generate({ generator, seed, locks: 3, secrets: 1, passes: [craters, rift, urns] });
      expect([seed, ...brokenPromises(level), ...brokenLocks(level)]).toEqual([seed]);
    }
  });

  it.each(STREAMING)('runs for each chunk of a streamed %s, whichever is made first', (generator) => {
    for (const passageWidth of [1, 2]) {
      const config = { generator, passageWidth, passes: [craters, urns] };
      const [level, other] = [stream(config), stream(config)];
      const box = { x: -40, y: -40, width: 80, height: 80 };
      const terrainsIn = (from, cells) => cells.map(({ x, y }) => from.terrainAt(x, y));
      level.reveal(level.start, { sight: 20 });
      expect(faultsIn(level, box)).toEqual([]);
      expect(countOf(level, 'urn')).toBeGreaterThan(0);
      expect(terrainsIn(level, cellsOf(box))).toContain('chasm');
      expect(terrainsIn(other, cellsOf(box).reverse()).reverse()).toEqual(terrainsIn(level, cellsOf(box)));
    }
  });

  it('goes on running when a streamed level is opened from a save', () => {
    const config = { generator: 'cave', seed: 1, stream: true, passes: [rift] };
    const level = generate(config);
    level.reveal(level.start);
    const opened = loadLevel(JSON.stringify(level.save()), { config });
    const far = { x: 500, y: 500, width: 64, height: 64 };
    expect(opened.toAscii(far)).toBe(level.toAscii(far));
    expect(opened.toAscii(far)).toContain('%');
  });

  it('runs in a world, before and after a save', () => {
    const plan = { seed: 1, places: { pit: { generator: 'cave', floors: 2, passes: [rift] } } };
    const world = createWorld(plan);
    const first = world.level('pit', 1);
    const opened = createWorld(plan, JSON.stringify(world.save()));
    expect(opened.level('pit', 1).toAscii()).toBe(first.toAscii());
    for (const depth of [1, 2]) expect(shareOf(opened.level('pit', depth), 'chasm')).toBeGreaterThan(0.02);
  });

  it('is a step of its own, phase by phase, and gives the same level across frames', async () => {
    const named = (phase) => definePass({ name: `my ${phase}`, phase, run() {} });
    const config = { seed: 1, passes: [urns, named('refine'), rift, named('reserve')] };
    const names = [...new Set([...generateSteps(config)].map(({ name }) => name))];
    const order = ['my reserve', 'place rooms', 'rift', 'connect', 'my refine', 'urns', 'verify'];
    expect(names.filter((name) => order.includes(name))).toEqual(order);
    expect(contentsOf(await generateAsync(config))).toEqual(contentsOf(generate(config)));
  });

  it('may be part of a generator, and may run for some settings only', () => {
    const generator = defineGenerator({
      ...builtInGenerators.cave,
      passes: [definePass({ ...rift, when: ({ depth }) => depth > 1 })],
    });
    const hasChasm = (depth) => shareOf(generate({ generator, seed: 1, depth }), 'chasm') > 0;
    expect([1, 2].map(hasChasm)).toEqual([false, true]);
  });

  it('takes the props that it buries, and leaves other things their ground', () => {
    const generator = defineGenerator({
      name: 'three',
      carve(draft) {
        draft.fill(draft, 'floor');
        ['prop', 'chest', 'key'].forEach((kind, i) => draft.add({ kind, x: 13, y: 10 * (i + 1) }));
      },
    });
    const level = generate({ generator, seed: 1, passes: [rift], stairsDown: false });
    expect(brokenPromises(level)).toEqual([]);
    expect(level.entities.map(({ kind }) => kind)).toEqual(['chest', 'key']);
    expect([10, 20, 30].map((y) => level.terrainAt(13, y))).toEqual(['chasm', 'floor', 'floor']);
  });

  it('may open walls once the parts are joined', () => {
    const holes = definePass({
      name: 'holes',
      phase: 'refine',
      run: (draft) => cellsOf(draft).forEach(({ x, y }) => x % 9 < 4 && y % 9 < 4 && draft.set(x, y, 'floor')),
    });
    const minWall = { width: 2, height: 2 };
    for (const seed of seeds(5)) expect(brokenPromises(generate({ seed, minWall, passes: [holes] }))).toEqual([]);
    expect(faultsIn(stream({ passes: [holes] }), { x: -40, y: -40, width: 80, height: 80 })).toEqual([]);
  });

  it('is refused if it blocks a cell once the parts are joined', () => {
    const passes = [definePass({ ...rift, phase: 'refine' })];
    const message = /Pass "rift" blocks cells after the parts are joined; give it the phase "carve"/;
    expect(() => generate({ generator: 'field', seed: 1, passes })).toThrow(message);
    expect(() => stream({ generator: 'field', passes })).toThrow(message);
  });

  it('is refused when it is not well formed', () => {
    expect(() => definePass({ phase: 'carve', run() {} })).toThrow(/needs a "name"/);
    expect(() => definePass({ name: 'mine', phase: 'carv', run() {} })).toThrow(/"phase".*"carve"/);
    expect(() => definePass({ name: 'mine', phase: 'carve' })).toThrow(/needs a "run"/);
    expect(() => generate({ passes: rift })).toThrow(/"passes" must be a list/);
  });
});

describe('a wrapped generator', () => {
  it.each(STREAMING)('has its furnish run when %s streams', (name) => {
    const base = builtInGenerators[name];
    const generator = defineGenerator({
      ...base,
      *furnish(draft, options) {
        yield* base.furnish(draft, options) ?? [];
        urns.run(draft, options);
      },
    });
    const level = stream({ generator });
    level.reveal(level.start, { sight: 20 });
    expect(countOf(level, 'urn')).toBeGreaterThan(0);
  });
});

describe('draft.retry', () => {
  const choosy = (chance) =>
    defineGenerator({
      name: 'choosy',
      stream: true,
      carve(draft) {
        if (!draft.random.chance(chance)) draft.retry('The omens are bad.');
        draft.fill(draft, 'floor');
      },
    });

  it('begins a level or a chunk again with other dice', () => {
    for (const seed of seeds(10)) {
      expect(brokenPromises(generate({ generator: choosy(0.3), seed }))).toEqual([]);
      expect(stream({ generator: choosy(0.3), seed }).isWalkable(100, 100)).toBe(true);
    }
  });

  it('throws its reason when no attempt succeeds', () => {
    expect(() => generate({ generator: choosy(0) })).toThrow('The omens are bad.');
    expect(() => stream({ generator: choosy(0) })).toThrow('The omens are bad.');
  });
});
