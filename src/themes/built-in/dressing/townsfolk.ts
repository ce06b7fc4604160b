import type { Entity } from '../../../core/model/entity';
import type { EntityArt, SpriteArt } from '../../entity-art';
import { Atlas, type Draw } from '../atlas';
import { ENTITY_ART } from '../entities';
import { Picture } from '../picture';
import { person, TOWNSPEOPLE } from '../sprites/people';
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

/** A head on a pillow. The bed is drawn under it. */
const ASLEEP = '..111| .1111| 111ff| 1ffff| fkkff| .Ffff|';
const SNORE = 'www ..w .w. www';

/** The hair of each role, and then of the three kinds of villager. */
const HAIR: Record<string, string> = { innkeeper: 'f', smith: 'b', shopkeeper: 'o', priest: 'l', guard: 's' };
const VILLAGERS_HAIR = 'nyo';

function entityArt(): Record<string, EntityArt> {
  // A sheet is drawn whole, and by day nobody needs the second.
  const [trades, night] = ['trades', 'sleepers'].map((name) => new Atlas(`dungeon-${name}`, 24, 1));
  const add = (atlas: Atlas, ...frames: Draw[]): SpriteArt => ({
    sheet: atlas.sheet,
    frame: frames.map((draw) => atlas.add(draw)),
    frameRate: 1,
  });
  const head = (inks: string): Picture => new Picture().stamp(ASLEEP, { y: 1, inks });
  const sleepers = new Map(
    [...'fbolsnyE'].map((hair) => [
      hair,
      add(
        night,
        () => head(hair).outline(),
        () => head(hair).stamp(SNORE, { x: 12, y: 1 }).outline(),
      ),
    ]),
  );
  const art: Record<string, EntityArt> = {
    npc: ({ id, data }: Entity) =>
      data.doing === 'sleep'
        ? sleepers.get(VILLAGERS_HAIR[id.charCodeAt(id.length - 1) % VILLAGERS_HAIR.length])
        : (ENTITY_ART.npc as (entity: Pick<Entity, 'id'>) => SpriteArt)({ id }),
  };
  for (const role of [...Object.keys(TOWNSPEOPLE), ...Object.keys(TRADES)]) {
    const awake = (ENTITY_ART[`npc.${role}`] as SpriteArt) ?? add(trades, () => person(...TRADES[role]));
    art[`npc.${role}`] = ({ data }) =>
      data.doing === 'sleep' ? sleepers.get(HAIR[role] ?? TRADES[role][0][0]) : awake;
  }
  return art;
}

let art: Record<string, EntityArt> | undefined;

/** The keepers of the rarer buildings, and everyone asleep. */
export const townsfolk: Dressing = () => ({ entities: (art ??= entityArt()) });
