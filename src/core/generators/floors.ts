import { cave } from './cave';
import { cavern } from './cavern';
import { field } from './field';
import { halls } from './halls';
import { maze } from './maze';
import { prefab } from './prefab';
import { rooms } from './rooms';

/** The built-in generators that make a dungeon floor by themselves, and so can make a part of a mixed one. */
export const floorGenerators = { rooms, halls, cave, cavern, field, maze, prefab };
