import { crypt, flooded, lair, ritual } from './forsaken';
import { barracks, bedroom, cellar, garden, kitchen, library, mess, storeroom } from './living';
import { gallery, shrine, throne, treasury } from './stately';
import { arena, armoury, forge, guardroom, laboratory, prison } from './working';

/** The room themes that come with the package, by name. Spread one to vary it. */
// prettier-ignore
export const builtInRoomThemes = {
  library, barracks, kitchen, mess, bedroom, storeroom, cellar, garden,
  forge, armoury, laboratory, prison, arena, guardroom,
  shrine, throne, gallery, treasury,
  crypt, flooded, lair, ritual,
};
