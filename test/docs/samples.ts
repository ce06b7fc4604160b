import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../browser/support/bundle';

/** The README and the pages under docs/, by their paths from the project's root. */
export function manualPages() {
  const docs = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', ...docs.map((name) => `docs/${name}`)];
}

/** A page's fenced blocks in one language, each with the line that it starts on. */
export function samplesOf(page: string, language = 'ts') {
  const text = readFileSync(join(ROOT, page), 'utf8').replaceAll('\r\n', '\n');
  return [...text.matchAll(/^( *)```(\w*).*\n([^]*?)^\1```$/gm)]
    .filter((block) => block[2] === language)
    .map((block) => ({ page, line: text.slice(0, block.index).split('\n').length, code: block[3] }));
}

/** Every TypeScript sample of the manual as a module of its own, by a file name that says where it stands. */
export function sampleModules() {
  return Object.fromEntries(
    manualPages()
      .flatMap((page) => samplesOf(page))
      .map(({ page, line, code }) => [`${page.replace('/', '-')}-line-${line}.ts`, `${code}\nexport {};\n`]),
  );
}
