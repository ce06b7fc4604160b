import type { Entity } from '../../../core/model/entity';
import type { EntityArt, SpriteArt } from '../../entity-art';
import { Atlas, type Draw } from '../atlas';
import { ENTITY_ART } from '../entities';
import { Picture } from '../picture';
import { type Figure, STRIDES, TOWNSPEOPLE, VILLAGERS, wearing } from '../sprites/people';
import type { Dressing } from './dressing';

/** The inks of hair, clothes and trim, and what is worn over them. */
const TRADES: Record<string, [inks: string, outfit: string]> = {
  baker: ['nwl', '..wwww| .wwwww| .wwwww| ..llll| ......| ......| ......| ......| ....rr| ......| ...ttt| ...ttt|'],
  apothecary: ['EGE', '....EE| ..EEGG| .EGGGG| EGGEEE| EG....| EG....| EG....| .E....| ......| ......| ..nnce|'],
  librarian: ['lUP', '......| ......| ......| ......| ..yyy.| ..y.yy| ..yyy.| ......| ......| ...Rww| ...Rww|'],
  porter: ['bwu', '......| ..uuuu| .uuuuu| ......| ......| ......| ......| ...bbb| ......| .fuuuu| ......| ..uuuu|'],
  farmer: ['ntn', '....ii| ...iii| ...ggg| Aiiiii| .AAAAA| ......| ......| ......| ...G..| ...g..| ...ggg| ..gggg|'],
  steward: ['sUy', '......| ......| ......| ......| ......| ......| ......| ....ss| ....ws| ...y..| ....yy|'],
  mayor: ['lRw', '...ddd| ...ddd| ...yyy| .ddddd| ......| ......| ......| ....ll| ......| ...y..| ....yy| .....y|'],
};

const LONG_HAIR =
  '......| ......| ......| ......| 1.....| 11....| 11....| 11....| 1.....| ......| ......| .22222| 233333|';
const BEARD = '......| ......| ......| ......| ......| ......| ......| ..1111| ...111| ....11|';

/** With the three on the shared sheet, there is a villager for each last digit of an id. */
const CROWD = [
  ['bpP', LONG_HAIR],
  ['lnb', BEARD],
  ['dyo', '.'],
  ['orR', LONG_HAIR],
  ['nuU', BEARD],
  ['wsd', LONG_HAIR],
  ['yrb', '.'],
];

/** A head on a pillow. The bed is drawn under it. */
const ASLEEP = '..111| .1111| 111ff| 1ffff| fkkff| .Ffff|';
const SNORE = 'www ..w .w. www';

/** The hair of each keeper who is on the shared sheet, and of the three kinds of villager. */
const HAIR: Record<string, string> = { innkeeper: 'f', smith: 'b', shopkeeper: 'o', priest: 'l', guard: 's' };
const VILLAGERS_HAIR = 'nyo';

function entityArt(): Record<string, EntityArt> {
  // A sheet is drawn whole, and only a game that sets the hour needs the second.
  const [standers, day] = ['townsfolk', 'daily-life'].map((name) => new Atlas(`dungeon-${name}`, 24, 1));
  const add = (atlas: Atlas, frameRate: number, ...frames: Draw[]): SpriteArt => ({
    sheet: atlas.sheet,
    frame: frames.map((draw) => atlas.add(draw)),
    frameRate,
  });
  const looksOf = (figure: Figure, inks: string, standing: (entity: Entity) => SpriteArt) => {
    const head = (): Picture => new Picture().stamp(ASLEEP, { y: 1, inks });
    const asleep = add(
      day,
      1,
      () => head().outline(),
      () => head().stamp(SNORE, { x: 12, y: 1 }).outline(),
    );
    const walking = add(day, 6, ...STRIDES.map((legs) => () => figure(legs)));
    return (npc: Entity): SpriteArt =>
      npc.data.doing === 'sleep' ? asleep : npc.data.doing === 'walk' ? walking : standing(npc);
  };
  const villagers = VILLAGERS.map((figure, at) =>
    looksOf(figure, VILLAGERS_HAIR[at], (npc) =>
      (ENTITY_ART.npc as (npc: Entity) => SpriteArt)({ ...npc, id: `${at}` }),
    ),
  );
  const ownLooks = (inks: string, outfit: string): ((npc: Entity) => SpriteArt) => {
    const standing = add(standers, 1, wearing(inks, outfit));
    return looksOf(wearing(inks, outfit), inks, () => standing);
  };
  villagers.push(...CROWD.map(([inks, outfit]) => ownLooks(inks, outfit)));
  const art: Record<string, EntityArt> = {
    npc: (npc) => villagers[Number(/\d$/.exec(npc.id))](npc),
  };
  for (const [role, figure] of Object.entries(TOWNSPEOPLE))
    art[`npc.${role}`] = looksOf(figure, HAIR[role], () => ENTITY_ART[`npc.${role}`] as SpriteArt);
  for (const [role, [inks, outfit]] of Object.entries(TRADES)) art[`npc.${role}`] = ownLooks(inks, outfit);
  return art;
}

let art: Record<string, EntityArt> | undefined;

/** The keepers of the rarer buildings, and everyone walking and asleep. */
export const townsfolk: Dressing = () => ({ entities: (art ??= entityArt()) });
