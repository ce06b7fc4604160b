import { generate, levelFromAscii } from '../../src/core';
import { Painter } from '../../src/themes';
import { toPixels, toTiled } from '../../src/tiled';
import { rowsOf, themeOf } from './support';

const theme = themeOf({ wall: 1, water: 2, tree: 3 });

/** The level as it looks, with `#` for a wall tile and `$` for a sprite. */
function look(level) {
  const painter = new Painter(level, theme);
  const glyphAt = (tile, x, y) =>
    level.entitiesAt(x, y).some((entity) => painter.spriteOf(entity)) ? '$' : '.?#~T'[tile + 1];
  return rowsOf(painter).walls.map((row, y) => row.map((tile, x) => glyphAt(tile, x, y)).join(''));
}

test('a room of any shape is hidden with all that is in it, and one behind it waits for its own door', () => {
  const level = levelFromAscii(['##########', '@.S.$~#.$#', '####T.S..#', '##########'].join('\n'));
  expect(look(level)).toEqual(['##########', '..########', '##########', '##########']);
  level.remove(level.entitiesAt(2, 1)[0]);
  expect(look(level)).toEqual(['##########', '....$~####', '####T.####', '##########']);
});

test.each(['floor', 'water'])('a room that can be reached or seen across %s is no secret', (terrain) => {
  const level = levelFromAscii(['@S$', '.#.'].join('\n'));
  expect(look(level)).toEqual(['.##', '.##']);
  level.setTerrain(1, 1, terrain);
  expect(look(level)[0]).toBe('.#$');
});

test.each(['rooms', 'cave', 'maze'])(
  'a picture of a %s floor is the same with its secret rooms filled in',
  (generator) => {
    const make = () => generate({ generator, seed: 4, width: 44, height: 34, secrets: 2 });
    const [level, filled] = [make(), make()];
    for (const vault of filled.rooms.filter(({ kind }) => kind === 'vault')) {
      // A torch on the outside of its wall belongs to the corridor.
      for (const entity of filled.entitiesIn(vault)) if (!entity.mounted) filled.remove(entity);
      for (let at = 0; at < vault.width * vault.height; at++)
        filled.setTerrain(vault.x + (at % vault.width), vault.y + Math.floor(at / vault.width), 'wall');
    }
    const isSame = (options?) =>
      Buffer.from(toPixels(level, undefined, options).data).equals(Buffer.from(toPixels(filled).data));
    expect([isSame(), isSame({ secrets: true })]).toEqual([true, false]);
  },
);

test('a Tiled map holds a secret room whole, under layers that cover it', () => {
  const level = levelFromAscii('@S.$#');
  const tiles = (options?) =>
    Object.fromEntries(
      toTiled(level, theme, options).layers.flatMap(({ name, data }) => (data?.some(Boolean) ? [[name, data]] : [])),
    );
  const shown = { ground: [201, 201, 201, 201, 0], walls: [0, 0, 0, 0, 2] };
  expect(tiles({ secrets: true })).toEqual(shown);
  expect(tiles()).toEqual({ ...shown, 'secret walls': [0, 2, 2, 2, 0] });
  expect(toTiled(level, theme).layers.find(({ name }) => name === 'entities').objects).toHaveLength(2);
});
