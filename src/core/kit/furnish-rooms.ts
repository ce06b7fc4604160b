import type { Steps } from '../base/steps';
import type { SharedSettings } from './config';
import type { Draft } from './draft';
import { working } from './working-draft';

/**
 * Gives each plain room one of the `roomThemes`, and hangs torches in the corridors. Call it from a generator's
 * `furnish`. In a lean game without the part `roomThemes` it does nothing.
 */
export function furnishRooms(draft: Draft, settings: SharedSettings): Steps | undefined {
  const whole = working(draft);
  return whole.parts.find((part) => part.furnishRooms)?.furnishRooms?.(whole, settings);
}
