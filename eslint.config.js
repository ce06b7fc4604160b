const js = require('@eslint/js');
const ts = require('typescript-eslint');

/** The import arrows between the folders: each may only reach the ones below it. */
const forbidImports = (files, group, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});

/** The layers of the core. Each may import, types included, only from those before it. */
const LAYERS = ['base', 'model', 'kit', 'passes', 'pipeline', 'generators', 'save', 'world'];
const OUTSIDE_THE_CORE = '^phaser$|\\.\\./(phaser|themes|tiled|ldtk|files|store)(/|$)';

const READERS = ['tiled', 'ldtk', 'files'].flatMap((folder) => [`**/${folder}`, `**/${folder}/**`]);

const coreLayers = LAYERS.map((layer, index) => {
  const later = [...LAYERS.slice(index + 1), 'presets', 'calls', 'common', 'index'].join('|');
  const patterns = [
    { regex: OUTSIDE_THE_CORE, message: 'The core stands alone.' },
    {
      regex: `^(\\.\\./)+(${later})(/|$)|^\\.\\.(/\\.\\.)*$`,
      message: `"${layer}" may import only from the layers before it.`,
    },
  ];
  const publicOnly = {
    regex: '(^|/)\\.\\./(base|model|passes|pipeline|kit/)',
    message: 'A built-in generator uses the public kit alone, as any other must.',
  };
  return {
    files: [`src/core/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: layer === 'generators' ? [...patterns, publicOnly] : patterns }],
    },
  };
});

const ENGINE_DEPENDENT_MATHS =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log2 log10 log1p cbrt hypot';
const SAME_EVERYWHERE = 'A seed must give the same level on every engine, at any time.';

module.exports = ts.config(
  { ignores: ['dist', 'site', 'coverage'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['src/**', 'demo/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      // The types declare a global that Phaser's ES builds never set.
      'no-restricted-globals': ['error', { name: 'Phaser', message: "Write import * as Phaser from 'phaser'." }],
    },
  },
  {
    files: ['src/core/**', 'src/themes/**', 'src/ldtk/**'],
    rules: {
      'no-restricted-globals': ['error', 'Phaser', 'window', 'document', 'Date', 'performance', 'Intl'],
      'no-restricted-properties': [
        'error',
        ...ENGINE_DEPENDENT_MATHS.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: SAME_EVERYWHERE,
        })),
        { property: 'localeCompare', message: SAME_EVERYWHERE },
      ],
      'no-restricted-syntax': ['error', { selector: '[operator="**"], [operator="**="]', message: SAME_EVERYWHERE }],
    },
  },
  forbidImports(
    ['src/core/**'],
    ['phaser', '**/phaser/**', '**/themes', '**/themes/**', ...READERS],
    'The core stands alone.',
  ),
  coreLayers,
  forbidImports(['src/themes/**'], ['phaser', '**/phaser/**', ...READERS], 'Themes use only the core.'),
  forbidImports(['src/files/**'], ['phaser', '**/phaser/**', '**/tiled/**', '**/ldtk/**'], 'Both readers use this.'),
  forbidImports(['src/tiled/**'], ['phaser', '**/phaser/**', '**/ldtk/**'], 'Tiled support needs no engine or LDtk.'),
  forbidImports(['src/ldtk/**'], ['phaser', '**/phaser/**', '**/tiled/**'], 'LDtk support needs no engine or Tiled.'),
  forbidImports(['src/phaser/**'], READERS, 'The Tiled and LDtk readers must cost other users nothing.'),
  {
    files: ['src/phaser/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '\\./store(/|$)',
              allowTypeImports: true,
              message: 'A game with no slot must not bundle the store.',
            },
          ],
        },
      ],
    },
  },
  forbidImports(['demo/**'], ['**/src', '**/src/**'], "The demo uses only the package's public entries."),
  {
    files: ['*.js', 'test/**'],
    rules: { 'no-undef': 'off', '@typescript-eslint/no-require-imports': 'off' },
  },
);
