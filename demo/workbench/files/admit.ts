import { likeliestTheme } from '../mapper/guess';
import type { Notice } from '../notices';
import { roomsOptionOf } from '../job';
import type { KeptFile, Work } from '../state/work';
import { Library, nameOf, type Reading } from './library';

/** The work with newly dropped files in it, and a word on each of them. A file that works is never spoilt by a drop. */
export function admit(work: Work, dropped: readonly KeptFile[]): [Work, Notice[]] {
  const before = Library.of(work.files);
  const refusals: Notice[] = [];
  for (let taken = dropped; ;) {
    const files = merged(work.files, taken);
    const after = Library.of(files);
    const spoilt = after.readings.filter(({ name, isFaulty }) => isFaulty && isSound(before.reading(name)));
    const faultsOf = ({ name }: KeptFile): Reading[] => spoilt.filter((reading) => reading === after.reading(name));
    if (spoilt.length === 0) {
      const notices = taken.map(({ name }) => noticeOf(after.reading(name)!, before.reading(name)));
      return [taken.length > 0 ? turnedTowards({ ...work, files }, before, after) : work, [...refusals, ...notices]];
    }
    // First those that are faulty themselves, then those that replace a file, and then the rest.
    const blamed = [
      taken.filter((file) => faultsOf(file).length > 0),
      taken.filter(({ name }) => before.reading(name)),
      taken,
    ].find((suspects) => suspects.length > 0)!;
    for (const file of blamed) {
      const [own] = faultsOf(file);
      const cause = own?.about ?? `It would break ${spoilt[0].name}: ${spoilt[0].about}`;
      refusals.push(refusalOf(file.name, cause, work));
    }
    taken = taken.filter((file) => !blamed.includes(file));
  }
}

export function refusalOf(name: string, cause: string, { files }: Work): Notice {
  const hasEarlier = files.some((file) => nameOf(file.name) === nameOf(name));
  return { text: `${name}: ${cause}${hasEarlier ? ' The earlier file of that name is kept.' : ''}`, isFault: true };
}

const isSound = (reading?: Reading): boolean => !!reading && !reading.isFaulty;

/** A new version of a file takes the place and the settings of the old. */
function merged(kept: readonly KeptFile[], dropped: readonly KeptFile[]): KeptFile[] {
  const files = new Map(kept.map((file) => [nameOf(file.name), file]));
  for (const file of dropped) files.set(nameOf(file.name), { ...file, ...files.get(nameOf(file.name)), id: file.id });
  return [...files.values()];
}

function noticeOf({ name, about, isFaulty }: Reading, earlier?: Reading): Notice {
  if (isFaulty) return { text: `${name}: ${about}`, isFault: true };
  return { text: `${earlier ? 'Updated' : 'Added'} ${name}: ${about}` };
}

/** Shows the first rooms or the first tileset, unless that would hide something that the designer has chosen. */
function turnedTowards(work: Work, before: Library, after: Library): Work {
  const hasRooms = ({ readings }: Library): boolean => readings.some(({ rooms, isTheme }) => rooms && !isTheme);
  if (hasRooms(after) && !hasRooms(before)) {
    const isTuned = Object.keys(work.tuning[work.generator] ?? {}).length > 0;
    return isTuned && roomsOptionOf(work) ? work : { ...work, generator: 'prefab' };
  }
  // An image that comes with a map or a project is its paint, and no theme by itself.
  const hasOwners = after.readings.some(({ kind }) => kind === 'map' || kind === 'project');
  const fresh = after.readings.filter(
    ({ name, isTheme, project }) => isTheme && !isSound(before.reading(name)) && (project || !hasOwners),
  );
  const theme = likeliestTheme(fresh, after);
  // A project takes over from one of its own images, which may have been dropped first.
  const isFree = !work.theme || Object.values(theme?.images ?? {}).some(({ name }) => name === work.theme);
  return theme && isFree ? { ...work, theme: theme.name } : work;
}
