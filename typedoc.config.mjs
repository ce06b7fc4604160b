import { readFileSync } from 'node:fs';
import { JSX } from 'typedoc';

const DEMOS = { index: 'Play the adventure', roguelite: 'Play the roguelite', workbench: 'Open the workbench' };

/** The pages of the manual, in the order of the README's table. */
const PAGES = [...readFileSync('README.md', 'utf8').matchAll(/^\| \[.*?\]\((docs\/.*?\.md)\)/gm)].map(
  ([, path]) => path,
);

/** The pages of the manual are named after their files, which keeps their addresses short. Readers see their headings. */
function titleByHeading({ renderer }) {
  renderer.on('beginRender', ({ project }) => {
    for (const page of project.documents) page.name = /^# (.*)/.exec(page.content[0].text)[1];
  });
}

/** The demos are in the folder above the manual. */
function linkToDemos({ renderer }) {
  renderer.hooks.on('sidebar.begin', (page) => {
    const links = Object.entries(DEMOS).map(([name, text]) =>
      JSX.createElement('a', { href: page.relativeURL(`../${name}.html`) }, text),
    );
    return JSX.createElement('nav', { class: 'tsd-navigation' }, ...links);
  });
}

/** The manual and the reference, as one part of the site. */
export default {
  entryPoints: [
    'src/index.ts',
    'src/tiled/index.ts',
    'src/ldtk/index.ts',
    'src/core/kit/index.ts',
    'src/lean/index.ts',
  ],
  out: 'site/manual',
  readme: 'README.md',
  projectDocuments: PAGES,
  sort: ['documents-first', 'kind', 'alphabetical-ignoring-documents'],
  sortEntryPoints: false,
  searchInDocuments: true,
  headings: { readme: false, document: false },
  plugin: [titleByHeading, linkToDemos],
  excludeInternal: true,
  excludeProtected: true,
  excludeExternals: true,
  disableSources: true,
  skipErrorChecking: true,
  validation: { notExported: false },
};
