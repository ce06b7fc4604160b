import { likeliestTheme } from '../mapper/guess';
import type { Notice } from '../notices';

import { BLANK_WORK, type KeptFile, type Work } from '../state/work';
import { Library, nameOf, type Reading } from './library';

/** Of more files than this, only the count is told. */
const MOST_NEWS = 3;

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
      const notices = noticesOf(taken, before, after);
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

/** Each fault is told, and so is each file that was waiting for one of these. */
function noticesOf(taken: readonly KeptFile[], before: Library, after: Library): Notice[] {
  const isTaken = (reading: Reading): boolean => taken.some(({ name }) => after.reading(name) === reading);
  const changed = after.readings.filter((each) => isTaken(each) || each.about !== before.reading(each.name)?.about);
  const faults = changed
    .filter((each) => !isSound(each))
    .map(({ name, about }) => ({ text: `${name}: ${about}`, isFault: true }));
  const news = changed.filter(isSound).map(({ name, about }) => ({
    text: `${isSound(before.reading(name)) ? 'Updated' : 'Added'} ${name}: ${about}`,
  }));
  return [...faults, ...(news.length > MOST_NEWS ? [{ text: `Took ${news.length} files.` }] : news)];
}

/** Shows the first rooms and the first tileset, unless that would hide something that the designer has chosen. */
function turnedTowards(work: Work, before: Library, after: Library): Work {
  const hasRooms = ({ readings }: Library): boolean => readings.some(({ rooms, isTheme }) => rooms && !isTheme);
  const isTuned =
    work.generator !== BLANK_WORK.generator ||
    Object.keys(work.tuning[work.generator] ?? {}).length > 0 ||
    work.shared.stream;
  const generator = hasRooms(after) && !hasRooms(before) && !isTuned ? 'prefab' : work.generator;

  const fresh = after.readings.filter(({ name, isTheme }) => isTheme && !isSound(before.reading(name)));
  const theme = likeliestTheme(fresh, after);
  // A project takes over from one of its own images, which may have been dropped first.
  const isFree = !work.theme || Object.values(theme?.images ?? {}).some(({ name }) => name === work.theme);
  return { ...work, generator, theme: theme && isFree ? theme.name : work.theme };
}
