import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toCode } from '../../demo/workbench/code';
import { builtInGenerators, generate, sharedOptions, sizesOf } from '../../src/core';
import { ROOT } from '../browser/support/bundle';

export const GENERATORS_PAGE = join(ROOT, 'docs/generators.md');

const LONGEST_DEFAULT = 60;
const AS_IT_IS = '<!-- prettier-ignore -->';

function valuesOf({ type, min, max, choices }) {
  const limits = `${min} to ${max?.toLocaleString('en')}`;
  if (type === 'choice') return choices.map((choice) => `\`'${choice}'\``).join(', ');
  return (
    { integer: `whole, ${limits}`, number: limits, range: `\`[least, most]\`, ${limits}`, boolean: 'true or false' }[
      type
    ] ?? ''
  );
}

/** `config` holds the defaults as they are worked out for the usual size. */
function tableOf(options, config) {
  const rows = Object.entries(options).map(([name, declared]) => {
    const code = toCode(config[name]);
    const shown = code.length > LONGEST_DEFAULT ? 'built in' : `\`${code}\``;
    const isWorkedOut = typeof declared.default === 'function' && code.length <= LONGEST_DEFAULT;
    return `| \`${name}\` | ${valuesOf(declared)} | ${shown}${isWorkedOut ? ' †' : ''} | ${declared.about.replaceAll('|', '\\|')} |`;
  });
  return [AS_IT_IS, '| Option | Values | Default | Meaning |', '|---|---|---|---|', ...rows].join('\n');
}

function summaryOf(generator) {
  const sizes = Object.values(sizesOf(generator)).map(({ width, height }) => `${width} x ${height}`);
  const yesOrNo = (holds) => (holds ? 'yes' : 'no');
  const { name, stream, lockable, layOut } = generator;
  return `| [\`${name}\`](#${name}) | ${layOut ? 'as needed' : sizes[0]} | ${sizes[1]} to ${sizes[2]} | ${yesOrNo(stream)} | ${yesOrNo(lockable !== false)} |`;
}

/** The text that belongs between each pair of markers, by their name. */
function madeSections() {
  const generators = Object.values(builtInGenerators);
  const describe = (generator) => {
    const { name, about, options } = generator;
    return [
      name,
      `${about}\n\n![A level made by ${name}](images/${name}.png)\n\n${tableOf(options, generate({ generator, seed: 1 }).config)}`,
    ];
  };
  return {
    summary: [
      AS_IT_IS,
      '| Generator | Default size | Sizes | Streams | Locks |',
      '|---|---|---|---|---|',
      ...generators.map(summaryOf),
    ].join('\n'),
    shared: tableOf(sharedOptions, generate({ seed: 1 }).config),
    ...Object.fromEntries(generators.map(describe)),
  };
}

/** The generators' page with every marked section made afresh from the declarations. */
export function freshGeneratorsPage() {
  let page = readFileSync(GENERATORS_PAGE, 'utf8').replaceAll('\r\n', '\n');
  for (const [name, text] of Object.entries(madeSections())) {
    const marked = new RegExp(`(<!-- made: ${name} -->)[^]*?(<!-- end -->)`);
    if (!marked.test(page)) throw new Error(`docs/generators.md needs a section marked <!-- made: ${name} -->.`);
    page = page.replace(marked, (_, start, end) => `${start}\n\n${text}\n\n${end}`);
  }
  return page;
}
