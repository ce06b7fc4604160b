import { byId, messageOf } from '../../common/dom';
import { jobOf } from '../job';
import { type Notice, tell } from '../notices';
import { store } from '../state/store';
import type { KeptFile } from '../state/work';
import { isAbort, Task } from '../tasks';
import { admit, refusalOf } from './admit';
import { readContent } from './content';
import { withoutPieceName } from './faults';
import { nameOf } from './library';
import { shelf } from './shelf';

/** Drops are taken one after another, so that the later of two versions wins. */
let lastDrop: Promise<void> = Promise.resolve();

export function listenForFiles(): void {
  const picker = byId<HTMLInputElement>('files');
  byId('choose-files').onclick = () => picker.click();
  picker.onchange = () => {
    take([...picker.files!], []);
    // So that choosing the same file again, after an edit, counts as a change.
    picker.value = '';
  };
  window.ondragover = (event) => event.preventDefault();
  window.ondrop = (event) => {
    const { files, items } = event.dataTransfer!;
    if (files.length === 0 && event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    const entries = Array.from(items, (item) => item.webkitGetAsEntry());
    const folders = entries.flatMap((entry) => (entry?.isDirectory ? entry.name : []));
    if (files.length > 0) take([...files], folders);
    else tell({ text: 'That was not a file. Save it first, and then drop the file.', isFault: true });
  };
}

function take(files: readonly File[], folders: readonly string[]): void {
  const [task, earlier] = [new Task(), lastDrop];
  lastDrop = task
    .show(() => earlier.then(() => read(files, folders, task)))
    .then(
      (notices) => tell(...notices),
      (error) => tell(isAbort(error) ? { text: 'Cancelled.' } : { text: messageOf(error), isFault: true }),
    );
}

async function read(files: readonly File[], folders: readonly string[], task: Task): Promise<Notice[]> {
  const dropped: KeptFile[] = [];
  const faults: Notice[] = [];
  for (const file of files) {
    const { name } = file;
    try {
      if (folders.includes(name)) throw new Error('It is a folder. Open it, and drop the files in it.');
      if (dropped.some((other) => nameOf(other.name) === nameOf(name)))
        throw new Error('Two files of this name were dropped, and only the first was taken. Rename one.');
      dropped.push({ name, id: shelf.add(await task.wait(`Reading ${name}`, readContent(file))) });
    } catch (error) {
      if (isAbort(error)) throw error;
      faults.push(refusalOf(name, messageOf(error), store.work));
    }
  }
  for (const { name, id } of dropped) {
    const text = `${name}: The browser would not store it, so it will be gone after a reload.`;
    const saving = shelf.save(id).catch(() => faults.push({ text, isFault: true }));
    await task.wait(`Storing ${name}`, saving);
  }
  await shelf.load(store.work.files);
  const [work, notices] = admit(store.work, dropped);
  if (work !== store.work) store.change(work);
  return [...faults, ...notices, ...misfitsAmong(dropped)];
}

/** The new rooms that are sound, but do not suit the level as it is now. */
function misfitsAmong(dropped: readonly KeptFile[]): Notice[] {
  try {
    const { misfits } = jobOf(store.work);
    const names = dropped.map(({ name }) => name).filter((name) => misfits.has(name));
    return names.map((name) => ({
      text: `${name} is left out for now: ${withoutPieceName(misfits.get(name)!)}`,
      isFault: true,
    }));
  } catch {
    // The theme is at fault, and the bench says so.
    return [];
  }
}
