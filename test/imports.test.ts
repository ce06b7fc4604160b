import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { preProcessFile } from 'typescript';

const SOURCE = join(__dirname, '../src');
const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.ts'));

/** For the folders just inside one folder of the source: the others that each imports from, types included. */
function importsAmong(parent: string) {
  const folderOf = (file) => /^(\w[^/]*)\//.exec(relative(parent, file).replaceAll(sep, '/'))?.[1];
  const imports = new Map();
  for (const file of files.filter(folderOf)) {
    const from = folderOf(file);
    for (const { fileName } of preProcessFile(readFileSync(join(SOURCE, file), 'utf8')).importedFiles) {
      const path = join(dirname(file), fileName);
      const to = fileName.startsWith('.') && folderOf(files.includes(`${path}.ts`) ? path : join(path, 'index'));
      if (to && to !== from) imports.set(from, (imports.get(from) ?? new Set()).add(to));
    }
  }
  return imports;
}

test('no cycle of imports joins two folders that lie side by side', () => {
  const inCycles = [...new Set(files.map(dirname))].flatMap((parent) => {
    const imports = importsAmong(parent);
    return [...imports].flatMap(([folder, direct]) => {
      const reached = new Set(direct);
      for (const each of reached) for (const next of imports.get(each) ?? []) reached.add(next);
      return reached.has(folder) ? join(parent, folder) : [];
    });
  });
  expect([...importsAmong('core').get('kit')].sort()).toEqual(['base', 'model']);
  expect(inCycles).toEqual([]);
});
