import { DungeonError, generate, loadLevel, Random } from '../../../src/core';

const finite = generate({ seed: 1, width: 30, height: 20 });
const streamed = generate({ seed: 1, stream: true });
for (const level of [finite, streamed]) level.reveal(level.start, 4);
const text = JSON.stringify(finite.save());

function altered(level, change) {
  const saved = level.save();
  change(saved.level, saved);
  return saved;
}

function refusalOf(saved) {
  try {
    loadLevel(saved);
  } catch (error) {
    return error instanceof DungeonError ? error.message : `crashed: ${error.stack}`;
  }
  return 'opened';
}

test('a save cut off anywhere is called truncated', () => {
  for (let length = 0; length < text.length; length += 7)
    expect(refusalOf(text.slice(0, length))).toMatch(/is truncated/);
});

test.each([
  [null],
  [undefined],
  [7],
  [[]],
  [{}],
  ['null'],
  ['<html>'],
  ['{"format":"tiled"}'],
  [{ type: 'map', version: 1 }],
])('%j is called foreign', (saved) => expect(refusalOf(saved)).toMatch(/is foreign/));

test('a newer version is called so, whatever else it holds', () => {
  expect(refusalOf({ format: 'phaser-dungeon', version: 3, kind: 'galaxy' })).toMatch(/newer release.*version 3/);
});

test('a world’s save is sent to the right call', () => {
  expect(refusalOf({ format: 'phaser-dungeon', version: 1, kind: 'world' })).toMatch(/holds a world.*createWorld/);
});

test.each([
  ['broken JSON', text.replace(':', ';'), /not valid JSON/],
  ['text after the end', `${text}}`, /not valid JSON/],
  ['a version in quotes', altered(finite, (_, saved) => (saved.version = '1')), /"version" cannot be "1"/],
  ['a missing field', altered(finite, (level) => delete level.start), /"level.start" is missing/],
  ['a vast map', altered(finite, (level) => (level.config.width = 1e9)), /"level.config.width"/],
  ['a size that the cells lack', altered(finite, (level) => (level.config.height = 4096)), /"cells" does not hold/],
  ['a vast run', altered(finite, (level) => (level.grid.cells = 'a99999999999')), /"cells" does not hold 600/],
  ['an unknown terrain', altered(finite, (level) => (level.grid.cells = 'z600')), /the value 25/],
  ['a start off the map', altered(finite, (level) => (level.start = [30, 0])), /"start"/],
  ['an entity twice', altered(finite, ({ entities: { list } }) => list.push(list[0])), /listed twice/],
  ['an id to be used again', altered(finite, (level) => (level.idsUsed = 0)), /"idsUsed"/],
  ['a vast room', altered(finite, (level) => (level.rooms[0][3][2] = 1e9)), /"level.rooms.0.3.2"/],
  ['a room off the map', altered(finite, (level) => (level.rooms[0][3][2] = 4000)), /room "r0"/],
  ['fog off the map', altered(finite, (level) => (level.discovered.blocks[0][0] = 9)), /"discovered"/],
  ['a short chunk', altered(streamed, (level) => (level.stream.chunks[0].cells = 'a')), /does not hold 1024/],
  ['a chunk twice', altered(streamed, ({ stream: { chunks } }) => chunks.push(chunks[0])), /listed twice/],
  [
    'a bad option',
    altered(streamed, (level) => (level.config.passageWidth = 99)),
    /"level.config.passageWidth" cannot be 99/,
  ],
])('%s is called malformed', (_, saved, message) => {
  expect(refusalOf(saved)).toMatch(/is malformed/);
  expect(refusalOf(saved)).toMatch(message);
});

test('a byte-order mark, other spacing and fields of the game’s own make no difference', () => {
  const saved = `\uFEFF${JSON.stringify({ player: 1, ...finite.save() }, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
  expect(loadLevel(saved).save()).toEqual(finite.save());
});

test('with any one value spoilt, a save is refused or opens as a level that works', () => {
  const random = new Random('spoil');
  const junk = [null, -1, 1e12, 0.5, '', '__proto__', [], {}, true, undefined];
  for (let i = 0; i < 400; i++) {
    const saved = altered(i % 4 ? finite : streamed, (holder) => {
      let key = random.pick(Object.keys(holder));
      while (typeof holder[key] === 'object' && Object.keys(holder[key] ?? {}).length > 0 && random.chance(0.85)) {
        holder = holder[key];
        key = random.pick(Object.keys(holder));
      }
      holder[key] = random.pick(junk);
    });
    const outcome = refusalOf(saved);
    expect(outcome).not.toMatch(/crashed/);
    if (outcome !== 'opened') continue;
    const level = loadLevel(saved);
    level.reveal(level.start, 6);
    expect(refusalOf(level.save())).toBe('opened');
  }
});

test('a generator of null is called malformed, in a finite save and in a streamed one', () => {
  for (const saved of [finite, streamed]) {
    const spoilt = altered(saved, (level) => (level.config.generator = null));
    expect(refusalOf(spoilt)).toMatch(/malformed: "level.config.generator" cannot be null/);
  }
});
