import { builtInGenerators, createWorld, defineGenerator } from '../../../src/core';
import { contentsOf } from '../../support/configs';
import { linksOf } from './support';

const planWith = (land, town) => ({
  seed: 3,
  places: {
    land: { generator: land, exits: ['oak', 'crypt'] },
    oak: { generator: town },
    crypt: { generator: 'rooms' },
  },
});

describe('how a generator is entered', () => {
  it('does not depend on its name', () => {
    const realm = { ...builtInGenerators.overworld, name: 'realm' };
    const port = { ...builtInGenerators.town, name: 'port' };
    const [world, renamed] = [planWith('overworld', 'town'), planWith(realm, port)].map((plan) => createWorld(plan));
    for (const place of ['land', 'oak'])
      expect(contentsOf(renamed.level(place))).toEqual(contentsOf(world.level(place)));
    const exitsOf = (place) =>
      linksOf(renamed.level(place)).map(({ variant, data }) => `${variant} to ${data.to.place}`);
    expect([exitsOf('land').sort(), exitsOf('oak')]).toEqual([['dungeon to crypt', 'town to oak'], ['gate to land']]);
  });

  it("is declared by a game's own", () => {
    const camp = defineGenerator({
      name: 'camp',
      entrance: 'gate',
      stairs: false,
      carve(draft) {
        draft.fill(draft, 'ground');
        draft.add({ kind: 'exit', variant: 'gate', x: 10, y: 1 });
      },
    });
    const world = createWorld(planWith('overworld', camp));
    expect(world.level('oak').exits).toMatchObject([{ variant: 'gate', x: 10, data: { to: { place: 'land' } } }]);
    expect(world.level('land').exits.find(({ data }) => data.to.place === 'oak').variant).toBe('town');
    expect(() => defineGenerator({ ...camp, entrance: 'door' })).toThrow(/"entrance"/);
  });
});
