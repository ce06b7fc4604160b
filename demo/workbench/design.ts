import { builtInGenerators, type Generator } from 'phaser-dungeon/core';

/** What the designer has chosen. All of it lives in the URL. */
export interface Design {
  generator: string;
  seed: string;
  /** Only those that differ from their defaults. */
  options: Map<string, unknown>;
  /** A built-in theme, `OWN_THEME`, or empty for the one that suits the generator. */
  theme: string;
  overlays: Set<string>;
}

export const OWN_THEME = 'your tileset';

export const generators = new Map<string, Generator>(Object.entries(builtInGenerators));

export function readDesign(hash: string): Design {
  const {
    generator = 'rooms',
    seed = 'oakvale',
    theme = '',
    overlays = '',
    ...options
  } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  return {
    generator,
    seed,
    options: new Map(Object.entries(options).map(([name, text]) => [name, readValue(text)])),
    theme,
    overlays: new Set(overlays.split(' ').filter(Boolean)),
  };
}

export function writeDesign({ generator, seed, options, theme, overlays }: Design): string {
  const fields = new URLSearchParams({ generator, seed });
  for (const [name, value] of options) fields.set(name, JSON.stringify(value));
  if (theme && theme !== OWN_THEME) fields.set('theme', theme);
  if (overlays.size > 0) fields.set('overlays', [...overlays].join(' '));
  return `#${fields}`;
}

/** What is not JSON is passed on as text, so that the option's own check says what it expected. */
export function readValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text.trim() || undefined;
  }
}
