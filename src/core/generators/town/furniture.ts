import type { Box, Draft, Random } from '../../kit';

/** How a room is furnished, by prop variant. In each pattern `''` leaves a gap. */
export interface Furnishing {
  /** Repeated along the back wall, mirrored about its middle. */
  back?: readonly string[];
  /** Repeated down both side walls, from the front. */
  sides?: readonly string[];
  corners?: string;
  /** A group that is repeated over the open floor. */
  group?: readonly string[];
}

export function placeProp(draft: Draft, variant: string, x: number, y: number): boolean {
  if (variant === '') return false;
  const isSolid = variant !== 'rug' && variant !== 'bones' && variant !== 'rubble';
  if (!draft.canPlace(x, y, isSolid)) return false;
  draft.put('prop', variant, x, y, isSolid);
  return true;
}

function placeByWall(draft: Draft, variant: string, x: number, y: number, wallX: number, wallY: number): void {
  if (!draft.isWalkable(x + wallX, y + wallY)) placeProp(draft, variant, x, y);
}

/** Lays out furniture in a room's interior. Any piece that would be in the way is left out. */
export function furnishRoom(draft: Draft, interior: Box, furnishing: Furnishing, random: Random): void {
  const [x, y, width, height] = [interior.x | 0, interior.y | 0, interior.width | 0, interior.height | 0];
  const { back, sides, corners, group } = furnishing;
  const right = x + width - 1;
  const bottom = y + height - 1;
  for (let step = 0; back && 2 * step < width - 2; step++) {
    placeByWall(draft, back[step % back.length], x + (width >> 1) + step, y, 0, -1);
    if (step > 0) placeByWall(draft, back[step % back.length], x + (width >> 1) - step, y, 0, -1);
  }
  for (let corner = 0; corners && corner < 4; corner++) {
    placeByWall(draft, corners, corner & 1 ? right : x, corner & 2 ? bottom : y, corner & 1 ? 1 : -1, 0);
  }
  for (let step = 0; sides && step < height - 2; step++) {
    if (random.chance(0.8)) placeByWall(draft, sides[step % sides.length], x, bottom - step, -1, 0);
    if (random.chance(0.8)) placeByWall(draft, sides[step % sides.length], right, bottom - step, 1, 0);
  }
  if (group) {
    const count = Math.max(1, Math.floor((width - 2) / (group.length + 2)));
    const first = x + ((width - count * (group.length + 2) + 2) >> 1);
    for (let row = y + 2 + (((height - 5) % 3) >> 1); row < bottom - 1; row += 3) {
      for (let i = 0; i < count; i++) {
        const left = first + i * (group.length + 2);
        for (let offset = 0; offset < group.length; offset++) placeProp(draft, group[offset], left + offset, row);
      }
    }
  }
}
