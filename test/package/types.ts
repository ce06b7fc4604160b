/** A module that compiles only if each marked line is an error, and no other line is. */
export const TYPE_CHECKS = `
import * as Phaser from 'phaser';
import { createWorld, defineGenerator, definePlan, generate, option, type Plan } from 'phaser-dungeon';

declare const scene: Phaser.Scene;
const mine = defineGenerator({
  name: 'mine',
  options: { shafts: option.integer({ about: '', default: 1, min: 1, max: 9 }) },
  carve() {},
});

generate({ generator: 'cave', walkers: 3 });
// @ts-expect-error
generate({ generator: 'cave', walkrs: 3 });

createWorld({ places: { pit: { generator: 'cave', walkers: 3, theme: 'cave', exits: ['oak'] }, oak: { generator: 'town' } } });
createWorld({ places: { pit: { generator: mine, shafts: 3 }, other: { generator: 'registered', anything: 1 } } });
createWorld({ places: { pit: { generator: 'cave', floors: 3, floor: (depth) => ({ walkers: depth }) } } });
createWorld({ places: { pit: { floors: 3, loops: 0, floor: (depth) => (depth > 1 ? { generator: 'cave', walkers: 2 } : { deadEnds: 0 }) } } });
createWorld({ places: { pit: { floors: 3, floor: (depth) => ({ generator: depth > 1 ? 'cave' : 'rooms', locks: 1 }) } } });
// @ts-expect-error
createWorld({ places: { pit: { generator: 'cave', walkrs: 3 } } });
// @ts-expect-error
createWorld({ places: { pit: { generator: 'cave', floors: 3, floor: (depth) => ({ walkrs: depth }) } } });
// @ts-expect-error
createWorld({ places: { pit: { generator: mine, shfts: 3 } } });
// @ts-expect-error
createWorld({ places: { pit: { generator: 'cave', theme: 42 } } });
// @ts-expect-error
createWorld({ places: { pit: { generator: 'cave', exits: ['nowhere'] } } });
// @ts-expect-error
const misspelt: Plan = { places: { pit: { generator: 'cave', walkrs: 3 } } };
// @ts-expect-error
const numbered: Plan = { places: { pit: { generator: 'cave', theme: 42 } } };
// @ts-expect-error
definePlan({ start: 'nowhere', places: { pit: { generator: 'cave' } } });
// @ts-expect-error
scene.dungeon.play({ places: { pit: { generator: 'cave', walkrs: 3 } } });
// @ts-expect-error
scene.dungeon.play({ places: { pit: { generator: 'cave', exits: ['nowhere'] } } });
// @ts-expect-error
scene.dungeon.playAndSave({ places: { pit: { generator: 'cave', walkrs: 3 } } });
// @ts-expect-error
scene.dungeon.generate({ theme: 42 });

generate({ generator: 'mixed', generators: [{ generator: 'cave', walkers: 3 }, { generator: mine }, 'rooms'] });
// @ts-expect-error
generate({ generator: 'mixed', generators: [{ generator: 'cave', walkrs: 3 }, 'rooms'] });
`;
