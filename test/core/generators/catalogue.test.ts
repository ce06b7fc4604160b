import { createHash } from 'node:crypto';
import { builtInGenerators, generate } from '../../../src/core';
import { contentsOf, GENERATORS, LOCKABLE } from '../../support/configs';
import { KEEP } from '../../support/flows';

const digestOf = (contents) => createHash('sha1').update(JSON.stringify(contents)).digest('hex').slice(0, 12);

// Games share and store seeds. If a snapshot here changes, say so in the changelog, then run jest with -u.
describe.each(GENERATORS)('the seed catalogue of %s', (generator) => {
  it('is drawn as before', () => {
    expect(`\n${generate({ generator, seed: 'catalogue', width: 48, height: 30 }).toAscii()}\n`).toMatchSnapshot();
  });

  it('holds the same contents as before', () => {
    const configs = {
      plain: {},
      wide: { passageWidth: 2, minWall: { width: 2, height: 3 }, stairsUp: true },
      large: { width: 160, height: 120 },
      ...(generator === 'flow' && {
        written: { flow: KEEP },
        grid: { layout: 'grid', locks: 3, secrets: 1 },
      }),
      ...(LOCKABLE.includes(generator) && { locked: { locks: 3, secrets: 1 } }),
    };
    expect(
      Object.fromEntries(
        Object.entries(configs).map(([name, config]) => [
          name,
          digestOf(contentsOf(generate({ generator, seed: 1, ...config }))),
        ]),
      ),
    ).toMatchSnapshot();
  });
});

describe.each(GENERATORS.filter((name) => builtInGenerators[name].stream))(
  'the seed catalogue of streamed %s',
  (generator) => {
    /** A level after a walk to the east, and the box that was seen on the way. */
    function walk(config) {
      const level = generate({ generator, seed: 1, stream: { stairsAfter: { cells: 900 } }, ...config });
      const { x, y } = level.start;
      for (let step = 0; step <= 60; step += 4) level.reveal({ x: x + step, y }, 16);
      return [level, { x: x - 16, y: y - 16, width: 93, height: 33 }];
    }

    it('is drawn as before', () => {
      const [level, box] = walk({ seed: 'catalogue' });
      expect(`\n${level.toAscii(box)}\n`).toMatchSnapshot();
    });

    it('holds the same contents as before', () => {
      const configs = {
        plain: {},
        wide: { passageWidth: 2, minWall: { width: 2, height: 3 }, stairsUp: true },
        container: { width: 150, height: 70 },
      };
      const digests = Object.entries(configs).map(([name, config]) => {
        const [level, box] = walk(config);
        const { start, entities, rooms } = level;
        return [
          name,
          {
            terrain: digestOf(level.toAscii(box).replace(/[^#~=To]/g, '.')),
            contents: digestOf([start, entities, rooms]),
          },
        ];
      });
      expect(Object.fromEntries(digests)).toMatchSnapshot();
    });
  },
);
