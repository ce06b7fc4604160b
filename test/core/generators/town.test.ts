import { generate, Random } from '../../../src/core';
import { isInside, rollShape, seeds } from '../../support/configs';
import { brokenPromises, cellsOf, cellsUnder, flood, openness, SIDES } from '../../support/promises';

const random = new Random('towns');
const towns = seeds(40).map(() => generate(rollShape('town', random)));
const plainTowns = seeds(12).map((seed) => generate({ generator: 'town', seed }));

const within = (level, box, kind) => level.entities.filter((entity) => entity.kind === kind && isInside(box, entity));

describe('a town', () => {
  it('is walled but for a gate, where the player starts', () => {
    for (const level of towns) {
      const { width, height, start } = level;
      const gates = level.entities.filter(({ variant }) => variant === 'gate');
      const edge = cellsOf(level.bounds).filter(
        ({ x, y }) => x === 0 || y === 0 || x === width - 1 || y === height - 1,
      );
      expect(edge.filter(({ x, y }) => level.terrainAt(x, y) !== 'wall')).toEqual(gates.map(({ x, y }) => ({ x, y })));
      expect(gates).toHaveLength(level.config.passageWidth);
      if (!level.config.stairsUp)
        expect(Math.min(...gates.map(({ x, y }) => Math.abs(x - start.x) + Math.abs(y - start.y)))).toBe(1);
    }
    expect(plainTowns[0].entities.filter(({ variant }) => variant === 'down')).toEqual([]);
  });

  it('has floored buildings of 7 to 16 cells a side, 3 cells from each other and from the edge', () => {
    for (const level of [...towns, ...plainTowns]) {
      for (const building of level.rooms) {
        const { x, y, width, height, interior, kind } = building;
        expect(kind).toBe('building');
        for (const side of [interior.width + 2, interior.height + 2]) expect(side >= 7 && side <= 16).toBe(true);
        expect([width - interior.width, height - interior.height]).toEqual([
          2 * level.config.minWall.width,
          2 * level.config.minWall.height,
        ]);
        expect(cellsOf(interior).every((cell) => level.terrainAt(cell.x, cell.y) === 'floor')).toBe(true);
        expect(Math.min(x, y, level.width - x - width, level.height - y - height)).toBeGreaterThanOrEqual(3);
        const gapTo = (other) =>
          Math.max(other.x - x - width, x - other.x - other.width, other.y - y - height, y - other.y - other.height);
        expect(level.rooms.filter((other) => other !== building && gapTo(other) < 3)).toEqual([]);
      }
    }
  });

  it('gives each building one door, on any side, 2 cells or more from a corner', () => {
    const sides = new Set();
    for (const level of towns) {
      for (const building of level.rooms) {
        const doors = within(level, building, 'door');
        expect(doors).toHaveLength(1);
        for (const { x, y } of cellsUnder(doors[0])) {
          const insets = [
            x - building.x,
            building.x + building.width - 1 - x,
            y - building.y,
            building.y + building.height - 1 - y,
          ];
          sides.add(insets.indexOf(0));
          expect(insets.filter((inset) => inset < 2)).toEqual([0]);
        }
      }
    }
    expect(sides).toEqual(new Set([0, 1, 2, 3]));
  });

  it('has streets from the gate to a square and to every door', () => {
    for (const level of [...towns, ...plainTowns]) {
      const gate = level.entities.find(({ variant }) => variant === 'gate');
      const streets = flood(level, gate, (x, y) => level.terrainAt(x, y) === 'road');
      for (const { x, y } of level.entities.filter(({ kind }) => kind === 'door')) {
        expect(SIDES.some(([dx, dy]) => streets[(y + dy) * level.width + x + dx] >= 0)).toBe(true);
      }
    }
    for (const level of plainTowns) {
      const well = level.entities.find(({ variant }) => variant === 'well');
      const streets = flood(level, level.start, (x, y) => level.terrainAt(x, y) === 'road' && openness(level)(x, y));
      expect(
        cellsOf({ x: well.x - 3, y: well.y - 3, width: 7, height: 7 }).every(
          ({ x, y }) => level.terrainAt(x, y) === 'road',
        ),
      ).toBe(true);
      expect(streets[(well.y + 1) * level.width + well.x]).toBeGreaterThan(0);
    }
  });

  it('furnishes and staffs each building to match its role', () => {
    const expected = {
      inn: ['counter', 'innkeeper'],
      smithy: ['forge', 'smith'],
      shop: ['shelf', 'shopkeeper'],
      temple: ['altar', 'priest'],
      home: ['hearth', 'villager'],
    };
    for (const level of plainTowns)
      expect(new Set(level.rooms.map(({ role }) => role))).toEqual(new Set(Object.keys(expected)));
    for (const level of [...towns, ...plainTowns]) {
      for (const { role, interior } of level.rooms) {
        expect(within(level, interior, 'prop').map(({ variant }) => variant)).toContain(expected[role][0]);
        expect(within(level, interior, 'npc').map(({ data }) => data.role)).toEqual([expected[role][1]]);
      }
    }
  });

  it('gives every NPC a name of their own and lines to say', () => {
    const npcs = plainTowns[0].entities.filter(({ kind }) => kind === 'npc');
    expect(new Set(npcs.map(({ data }) => data.name)).size).toBe(npcs.length);
    expect(npcs.filter(({ data }) => !(data.lines.length > 0))).toEqual([]);
    expect(npcs.filter(({ variant }) => variant === 'guard')).toHaveLength(1);
  });

  it('lets the game replace roles, names and lines', () => {
    const level = generate({
      generator: 'town',
      seed: 1,
      buildings: 3,
      strollers: 0,
      buildingRoles: ['library', 'smithy'],
      npcRoles: { library: 'scribe', home: '' },
      npcNames: ['Kim', 'Lou'],
      npcLines: { scribe: ['Hush.'], smith: 'Clang.' },
    });
    const people = level.entities.filter(({ kind }) => kind === 'npc').map(({ data }) => data);
    expect(level.rooms.map(({ role }) => role)).toEqual(['library', 'smithy', 'home']);
    expect(people.map(({ role, lines }) => [role, lines])).toEqual([
      ['scribe', ['Hush.']],
      ['smith', ['Clang.']],
    ]);
    expect(people.map(({ name }) => name).sort()).toEqual(['Kim', 'Lou']);
  });

  it('has a random number of buildings within the range', () => {
    const counts = seeds(25).map((seed) => generate({ generator: 'town', seed, buildings: [4, 7] }).rooms.length);
    expect(new Set(counts)).toEqual(new Set([4, 5, 6, 7]));
  });

  it('says how many buildings fit, and then fits that many', () => {
    expect(() => generate({ generator: 'town', buildings: 500 })).toThrow(
      /"buildings" asks for 500, but at most 23 fit in a town of 64 x 48/,
    );
    for (const seed of seeds(5)) {
      const level = generate({ generator: 'town', seed, buildings: 23 });
      expect([level.rooms.length, brokenPromises(level)]).toEqual([23, []]);
    }
  });
});
