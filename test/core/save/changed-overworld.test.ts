import { builtInGenerators, defineGenerator, findPath, loadLevel } from '../../../src/core';
import { faultsIn, stream } from '../stream/support';

const { overworld } = builtInGenerators;

/** The overworld as one release makes it: with dice of its own, so lakes, roads and sites all lie elsewhere. */
const release = (number) =>
  defineGenerator({
    ...overworld,
    name: 'land',
    stream: (options, setup) => overworld.stream(options, { ...setup, random: setup.random.fork(`release ${number}`) }),
  });

test.each([1, 6, 12])('a saved overworld meets the land of a later release: seed %i', (seed) => {
  const sites = ['town', 'dungeon', 'town', 'dungeon'];
  const options = { seed, sites, siteDistance: 100, lakes: 0.3, mountains: 0.3, passageWidth: 1 + (seed % 2) };
  const level = stream({ generator: release(1), ...options });
  const visited = { x: -32, y: -32, width: 64, height: 64 };
  level.reveal(level.start, { box: visited });
  level.reveal(level.start, 1);
  const context = { generators: [release(2)] };
  const loaded = loadLevel(JSON.stringify(level.save()), context);
  const around = { x: -96, y: -96, width: 192, height: 192 };
  expect(loaded.toAscii(visited)).toBe(level.toAscii(visited));
  expect(loaded.toAscii(around)).not.toBe(level.toAscii(around));
  expect(faultsIn(loaded, around, 128).filter((fault) => /cut off/.test(fault))).toEqual([]);
  expect(loaded.exits).toHaveLength(sites.length);
  expect(loaded.exits.filter((exit) => !findPath(loaded, loaded.start, exit))).toEqual([]);
  loaded.reveal({ x: 40, y: 0 });
  expect(loadLevel(loaded.save(), context).toAscii(around)).toBe(loaded.toAscii(around));
});
