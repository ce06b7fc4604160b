import { BLANK_WORK, optionsOf, TABS, withDefaultOptions, withOption, type Work } from './work';

/** The work after opening a link. What a link cannot hold, such as files, stays as it was in `before`. */
export function readLink(hash: string, before: Work): Work {
  const {
    generator = BLANK_WORK.generator,
    seed = BLANK_WORK.seed,
    theme = '',
    overlays = '',
    tab,
    ...options
  } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const opened = withDefaultOptions({
    ...before,
    generator,
    seed,
    theme,
    overlays: overlays.split(' ').filter(Boolean),
    tab: TABS.find((name) => name === tab) ?? 'level',
  });
  return Object.entries(options).reduce((work, [name, text]) => withOption(work, name, readValue(text)), opened);
}

export function writeLink(work: Work): string {
  const { generator, seed, theme, overlays, tab, files } = work;
  const fields = new URLSearchParams({ generator, seed });
  for (const [name, value] of Object.entries(optionsOf(work))) fields.set(name, JSON.stringify(value));
  if (theme && !files.some(({ name }) => name === theme)) fields.set('theme', theme);
  if (overlays.length > 0) fields.set('overlays', overlays.join(' '));
  if (tab !== 'level') fields.set('tab', tab);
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
