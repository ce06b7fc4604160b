import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../browser/support/bundle';
import { manualPages, samplesOf } from './samples';
import { freshGeneratorsPage, GENERATORS_PAGE } from './tables';

const read = (path) => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');
const linksOf = (page) =>
  [
    ...read(page)
      .replace(/```[^]*?```/g, '')
      .matchAll(/\]\((?!https?:)([^)]+)\)/g),
  ].map((link) => link[1]);
const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('the option tables match the declarations (npm run docs:tables remakes them)', () => {
  expect(readFileSync(GENERATORS_PAGE, 'utf8').replaceAll('\r\n', '\n')).toBe(freshGeneratorsPage());
});

test.each(manualPages())('every link in %s leads somewhere', (page) => {
  const broken = linksOf(page).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(manualPages().slice(1)));
});

test('no script in the manual escapes the type checker by naming another language', () => {
  const languages = ['js', 'javascript', 'typescript', 'tsx'];
  expect(manualPages().flatMap((page) => languages.flatMap((language) => samplesOf(page, language)))).toEqual([]);
});
