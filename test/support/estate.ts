import { generate } from '../../src/core';
import { defineGenerator, DIRECTIONS, option } from '../../src/core/kit';
import {
  buildingOptions,
  furnishBuildings,
  raiseBuilding,
  sizeOfBuilding,
} from '../../src/core/generators/town/buildings';

export const ROLES =
  'inn tavern temple smithy shop bakery apothecary library warehouse keep barracks manor farmhouse barn home'.split(
    ' ',
  );

/** Rows of buildings on a lawn, each of any size that its type allows, so that tests meet them all without a town. */
export const estate = defineGenerator({
  name: 'estate',
  stairs: false,
  look: () => 'town',
  populate: () => [],
  options: {
    roles: option.custom<readonly string[]>({ about: '', default: ROLES, parse: (roles) => roles }),
    facing: option.choice({ about: '', default: 'any', choices: ['any', ...DIRECTIONS] }),
    terraced: option.boolean({ about: '', default: false }),
    furniture: option.boolean({ about: '', default: true }),
    ...buildingOptions,
  },
  carve(draft, settings) {
    const { random, passageWidth } = draft;
    const gap = passageWidth + 2;
    draft.paving = 'ground';
    draft.fill({ x: 0, y: 0, width: draft.width, height: draft.height }, 'ground');
    draft.filler = 'tree';
    draft.start = { x: 2, y: 2 };
    let [x, y, tallest] = [gap + 1, gap + 1, 0];
    for (const role of settings.roles) {
      const facing = settings.facing === 'any' ? random.pick(DIRECTIONS) : settings.facing;
      const { least, most } = sizeOfBuilding(role, settings, facing);
      const [width, height] = [random.int(least.width, most.width), random.int(least.height, most.height)];
      if (x + width + gap >= draft.width) [x, y, tallest] = [gap + 1, y + tallest + gap, 0];
      const site = { bounds: { x, y, width, height }, facing, terraced: settings.terraced };
      draft.fill(raiseBuilding(draft, site, role, random, settings), 'road');
      x += width + (settings.terraced && (facing === 'north' || facing === 'south') ? 0 : gap);
      tallest = Math.max(tallest, height);
    }
  },
  furnish: furnishBuildings,
});

export function estateOf(seed: number, options: object = {}) {
  return generate({ generator: estate, seed, width: 110, height: 110, storeys: true, ...options });
}

export const buildingsOf = (level) => level.rooms.filter(({ kind }) => kind === 'building');
