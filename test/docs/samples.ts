import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../browser/support/bundle';

const RELEASED = 'test/docs/released';

/** The README and the pages under docs/, by their paths from the project's root. */
export function manualPages() {
  const docs = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', ...docs.map((name) => `docs/${name}`)];
}

/** A page's fenced blocks, each with the line that it starts on and the label that follows its language, if any. */
export function blocksOf(page: string) {
  const text = readFileSync(join(ROOT, page), 'utf8').replaceAll('\r\n', '\n');
  return [...text.matchAll(/^( *)```(\w*) *(.*)\n([^]*?)^\1```$/gm)].map((block) => {
    const [, , language, label, code] = block;
    return { page, line: text.slice(0, block.index).split('\n').length, language, label, code };
  });
}

/** The blocks in one language that stand alone. One with a label is a file of the tutorial, which has a test of its own. */
export const samplesOf = (page: string, language = 'ts') =>
  blocksOf(page).filter((block) => block.language === language && block.label === '');

/** The TypeScript samples of today's manual, and those of each release, which must keep working. */
export function sampleSets() {
  const releases = readdirSync(join(ROOT, RELEASED)).map((name) => [name, samplesOf(`${RELEASED}/${name}`)]);
  return [['the manual', manualPages().flatMap((page) => samplesOf(page))], ...releases];
}

/** A name for a sample's file that says where it stands. */
export const fileNameOf = ({ page, line }) => `${page.replaceAll('/', '-')}-line-${line}`;

/** The samples of every set. A released one that today's manual still shows is there once. */
export const distinctSamples = () =>
  sampleSets()
    .flatMap(([, samples]) => samples)
    .filter(({ code }, at, all) => all.findIndex((other) => other.code === code) === at);
