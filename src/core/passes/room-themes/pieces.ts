import type { WorkingDraft } from '../../kit/working-draft';
import { isInRoom, type Room } from '../../model/room';
import { hangTorch } from './torches';

/** The floor pattern of each built-in prefab that is a room, by its name and its tag. */
const FLOORS: Readonly<Record<string, string | undefined>> = {
  'cell/small': 'slabs',
  'store/small': 'planks',
  'octagon/hall': 'tiles',
  'rotunda/hall': 'marble',
  'diamond/hall': 'glazed',
  'cloister/hall': 'cobbles',
  'great hall/hall': 'chequer',
  'chapel/shrine': 'marble',
  'shrine/shrine': 'obsidian',
  'throne room/boss': 'chequer',
  'arena/boss': 'sand',
  'library/living': 'boards',
  'barracks/living': 'planks',
  'mess/living': 'tiles',
  'smithy/living': 'bricks',
  'crypt/tomb': 'slabs',
  'prison/tomb': 'slabs',
  'treasury/treasure': 'chequer',
  'pool/water': 'glazed',
  'moat/water': 'marble',
  'sluice/water': 'cobbles',
  'ruin/ruin': 'earth',
};

const TORCH_SPACING = 4;

/**
 * Gives a built-in prefab a floor pattern and torches. Its furniture is already drawn. A game's own prefab is left as
 * it is.
 */
export function dressPiece(draft: WorkingDraft, room: Room): void {
  const floor = room.tags?.map((tag) => FLOORS[`${room.name}/${tag}`]).find(Boolean);
  if (!floor) return;
  Object.assign(room, { floor });
  const { x: left, y: top, width, height } = room.interior;
  // Every fourth column from the middle, so that they hang evenly.
  for (let x = left + (((width >> 1) + 2) % TORCH_SPACING); x < left + width; x += TORCH_SPACING) {
    for (let y = top; y < top + height; y++)
      if (isInRoom(room, x, y) && !isInRoom(room, x, y - 1)) hangTorch(draft, x, y - 1);
  }
}
