import type { Tidying } from '../kit/part';
import { mendCorners } from '../kit/terrain/corners';
import { removeThinWalls } from '../kit/terrain/thin-walls';
import { guardDoorways, tidyDoors } from './doors';

/** Gives each way into a room one door, and mends the places where open cells meet only at a corner. */
export const tidying: Tidying = {
  name: 'tidying',
  guardDoorways,
  tidyDoors,
  mendCorners: (draft) => mendCorners(draft, () => removeThinWalls(draft), true),
};
