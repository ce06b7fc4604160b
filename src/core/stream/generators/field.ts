import { repeat } from '../../generation/steps';
import { borderOf, type Landscape, landscapeOf } from '../../generators/landscape';
import { around, centreOf, grow } from '../../space/geometry';
import type { Streamer, StreamSetup } from '../streamer';

/** The landscape depends on position alone already, so each chunk simply reads its part. */
export function streamField(landscape: Landscape, { bounds, random, width }: StreamSetup): Streamer {
  const { underground } = landscape;
  const terrainAt = landscapeOf(random, landscape, bounds);
  const isBorder = width === Infinity ? undefined : borderOf(bounds, random);
  const clearing = around(centreOf(bounds), 2);
  return {
    *carve(draft) {
      draft.filler = underground ? 'rock' : 'tree';
      draft.paving = underground ? 'floor' : 'ground';
      const { x: left, y: top } = draft.origin;
      // It costs each cell about as much as ten cells of a plain pass, so a chunk pauses once.
      yield* repeat(draft.height, 10 * draft.width, (y) => {
        for (let x = 0; x < draft.width; x++) {
          draft.set(
            x,
            y,
            isBorder?.(left + x, top + y) ? (underground ? 'wall' : 'tree') : terrainAt(left + x, top + y),
          );
        }
      });
      for (const box of [grow(clearing, 1, -1), grow(clearing, -1, 1), clearing])
        draft.fill(draft.fromLevel(box), draft.paving);
    },
  };
}
