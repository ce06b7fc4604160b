import { type Draft, furnishRooms, option, type SharedSettings, type Steps } from '../../kit';

export const doorsOption = option.boolean({ about: 'Whether doorways get doors.', default: true });

export const furnitureOption = option.boolean({
  about:
    'Whether rooms are furnished. By default they are, unless `populate` leaves out the defaults and `roomThemes` names none.',
  default: ({ populate, roomThemes }) =>
    populate.includes('defaults') || roomThemes.some((theme) => theme !== 'defaults'),
});

export function* furnishCastle(draft: Draft, settings: SharedSettings & { furniture: boolean }): Steps {
  if (settings.furniture) yield* furnishRooms(draft, settings) ?? [];
}
