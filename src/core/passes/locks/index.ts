import type { SharedSettings } from '../../kit/config';
import { option } from '../../kit/option';
import type { CorePart } from '../../kit/part';
import { working } from '../../kit/working-draft';
import { buildGates, LOCK_COLOURS, openEmptyZones } from './gates';
import { hideKeys } from './keys';

const when = ({ locks: count }: SharedSettings): boolean => count > 0;

/** The option `locks`: a chain of zones with a locked door between each two, and each key in the zone before its door. */
export const locks: CorePart = {
  name: 'locks',
  options: {
    locks: option.integer({
      about: 'How many locked doors bar the way to the stairs down, each with a key before it.',
      default: 0,
      min: 0,
      max: LOCK_COLOURS.length,
    }),
  },
  passes: [
    {
      name: 'build gates',
      phase: 'reserve',
      when,
      run: (draft, settings) => buildGates(working(draft), settings.locks, working(draft).look === 'cave'),
    },
    { name: 'open empty zones', phase: 'carve', when, run: (draft) => openEmptyZones(working(draft)) },
    { name: 'hide keys', phase: 'furnish', when, run: (draft) => hideKeys(working(draft)) },
  ],
};
