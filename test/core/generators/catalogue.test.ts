import { createHash } from 'node:crypto';
import { generate } from '../../../src/core';
import { contentsOf, GENERATORS, LOCKABLE } from '../../support/configs';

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
      ...(LOCKABLE.includes(generator) && { locked: { locks: 3, secrets: 1 } }),
    };
    const digestOf = (config) =>
      createHash('sha1')
        .update(JSON.stringify(contentsOf(generate({ generator, seed: 1, ...config }))))
        .digest('hex')
        .slice(0, 12);
    expect(
      Object.fromEntries(Object.entries(configs).map(([name, config]) => [name, digestOf(config)])),
    ).toMatchSnapshot();
  });
});
