import { byId, messageOf } from '../../common/dom';
import { jobOf } from '../job';
import { tell } from '../notices';
import { writeLink } from '../state/link';
import { store } from '../state/store';
import { isAbort, Task } from '../tasks';
import { download, FORMATS } from './downloads';
import { sceneOf } from './scene';

/** Each export is of the work as it was at the click, and goes on whatever is changed meanwhile. */
export function listenForExports(): void {
  onClick('copy-code', () => copy(sceneOf(jobOf(store.work)), 'Copied a whole scene.'));
  onClick('copy-link', () =>
    copy(new URL(writeLink(store.work), location.href).href, 'Copied the link. It holds everything but your files.'),
  );
  for (const [name, format] of Object.entries(FORMATS)) {
    onClick(`download-${name}`, () => {
      const task = new Task();
      return task.show(() => download(format, jobOf(store.work), task));
    });
  }
}

async function copy(text: string, news: string): Promise<string> {
  if (!navigator.clipboard) throw new Error('A browser lets only a page on https or localhost copy.');
  await navigator.clipboard.writeText(text);
  return news;
}

function onClick(id: string, work: () => Promise<string>): void {
  byId(id).onclick = async () => {
    tell();
    try {
      tell({ text: await work() });
    } catch (error) {
      tell(isAbort(error) ? { text: 'Cancelled.' } : { text: messageOf(error), isFault: true });
    }
  };
}
