import { type IDBPDatabase, openDB } from 'idb';
import type { KeptFile } from '../state/work';
import { type Content, readContent } from './content';

/** A file that was removed stays this long, for Undo and for other tabs of the browser. */
const KEEP_MS = 30 * 24 * 3600 * 1000;

const contents = new Map<string, Content | undefined>();
let opening: Promise<IDBPDatabase> | undefined;

const database = async (): Promise<IDBPDatabase> =>
  (opening ??= openDB('phaser-dungeon workbench', 1, { upgrade: (made) => void made.createObjectStore('files') }));

/** The bytes of every dropped file, in memory and in IndexedDB. An id always means the same bytes. */
export const shelf = {
  /** Returns the content's id, which begins with the time. */
  add(content: Content): string {
    const id = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
    contents.set(id, content);
    return id;
  },

  /** Undefined if the browser has lost it, or it is not loaded yet. */
  get: (id: string): Content | undefined => contents.get(id),

  hasLoaded: (files: readonly KeptFile[]): boolean => files.every(({ id }) => contents.has(id)),

  /** Rejects if the browser's storage is full or forbidden. */
  async save(id: string): Promise<void> {
    await (await database()).put('files', contents.get(id)!.bytes, id);
  },

  async load(files: readonly KeptFile[]): Promise<void> {
    for (const { id, name } of files.filter((file) => !contents.has(file.id))) {
      const stored = database().then((opened) => opened.get('files', id));
      contents.set(id, await stored.then((bytes) => bytes && readContent(new File([bytes], name))).catch(() => {}));
    }
  },

  /** Deletes the old files that are not among those `inUse`. */
  async sweep(inUse: readonly KeptFile[]): Promise<void> {
    const opened = await database();
    for (const id of (await opened.getAllKeys('files')) as string[]) {
      const isOld = parseInt(id) < Date.now() - KEEP_MS;
      if (isOld && !inUse.some((file) => file.id === id)) await opened.delete('files', id);
    }
  },
};
