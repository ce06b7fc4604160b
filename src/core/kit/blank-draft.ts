import type { Draft } from './draft';
import { WorkingDraft } from './working-draft';

/** A draft of solid wall with the size and settings of another, to try something out in. */
export function blankDraft({ width, height, passageWidth, minWall, depth, random }: Draft): Draft {
  return new WorkingDraft({ width, height, passageWidth, minWall, depth, random: random.fork('blank') });
}
