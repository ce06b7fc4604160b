import { builtInGenerators, type Cell, type Generator, sharedOptions } from 'phaser-dungeon/core';
import type { Mapping } from '../mapper/mapping';

export type Options = Readonly<Record<string, unknown>>;

export const TABS = ['level', 'flow', 'tiles', 'steps', 'seeds', 'statistics', 'walk'] as const;
export type Tab = (typeof TABS)[number];

/** A dropped file and its settings. A new version of the file changes only `id`. */
export interface KeptFile {
  readonly name: string;
  /** Where its bytes are on the shelf. */
  readonly id: string;
  /** For a Tiled map: the layers and tiles that block. */
  readonly walls?: readonly string[];
  /** Whether the rooms in it are left out of the level. */
  readonly isLeftOut?: boolean;
  /** For a sheet or an LDtk project: how it becomes a theme. Until the artist sets this, it is guessed. */
  readonly mapping?: Mapping;
}

/** All that the designer has made. It is plain data and is never changed in place, so any earlier one can come back. */
export interface Work {
  readonly generator: string;
  readonly seed: string;
  /** The options that were set among those that every generator takes. */
  readonly shared: Options;
  /** The options that were set among each generator's own, by the generator's name. */
  readonly tuning: Readonly<Record<string, Options>>;
  /** The name of a built-in theme or of a file, or empty for the theme that suits the generator. */
  readonly theme: string;
  readonly overlays: readonly string[];
  readonly tab: Tab;
  readonly files: readonly KeptFile[];
  /** Where the rooms of the flow stand in its editor. */
  readonly spots: Readonly<Record<string, Cell>>;
}

export const BLANK_WORK: Work = {
  generator: 'rooms',
  seed: 'oakvale',
  shared: {},
  tuning: {},
  theme: '',
  overlays: [],
  tab: 'level',
  files: [],
  spots: {},
};

export const generators = new Map<string, Generator>(Object.entries(builtInGenerators));

/** Whether the generator can use a shared option. One that it cannot use is kept for a generator that can. */
export function takes(work: Work, name: string): boolean {
  const generator = generators.get(work.generator);
  if (name === 'stream') return !!generator?.stream;
  if (name === 'include')
    return (generator?.stairs !== false || !!generator.includeWithin) && work.generator !== 'flow';
  if (name !== 'locks' && name !== 'secrets') return true;
  return generator?.lockable !== false && !work.tuning[work.generator]?.flow;
}

/** The options that are set and that count for the chosen generator. */
export function optionsOf(work: Work): Options {
  const shared = Object.entries(work.shared).filter(([name]) => takes(work, name) && isShared(work, name));
  return { ...Object.fromEntries(shared), ...work.tuning[work.generator] };
}

/** `undefined` gives an option its default back. */
export function withOption(work: Work, name: string, value: unknown): Work {
  const change = (options: Options = {}): Options =>
    value === undefined ? without(options, name) : { ...options, [name]: value };
  if (isShared(work, name)) return { ...work, shared: change(work.shared) };
  return { ...work, tuning: { ...work.tuning, [work.generator]: change(work.tuning[work.generator]) } };
}

/** Other generators keep their own options. */
export function withDefaultOptions(work: Work): Work {
  return { ...work, shared: {}, tuning: without(work.tuning, work.generator) };
}

export function withFileSettings(work: Work, name: string, settings: Partial<KeptFile>): Work {
  return { ...work, files: work.files.map((file) => (file.name === name ? { ...file, ...settings } : file)) };
}

export function withoutFiles(work: Work, names: readonly string[]): Work {
  const files = work.files.filter(({ name }) => !names.includes(name));
  return { ...work, files, theme: names.includes(work.theme) ? '' : work.theme };
}

export function without<Value>(fields: Readonly<Record<string, Value>>, ...names: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}

function isShared({ generator }: Work, name: string): boolean {
  if (Object.hasOwn(generators.get(generator)?.options ?? {}, name)) return false;
  return name === 'width' || name === 'height' || Object.hasOwn(sharedOptions, name);
}
