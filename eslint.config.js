const js = require('@eslint/js');
const ts = require('typescript-eslint');

/** The import arrows between the folders: each may only reach the ones below it. */
const forbidImports = (files, group, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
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
    files: ['src/core/**', 'src/themes/**'],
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
    ['phaser', '**/phaser/**', '**/themes', '**/themes/**', '**/tiled', '**/tiled/**'],
    'The core stands alone.',
  ),
  forbidImports(['src/themes/**'], ['phaser', '**/phaser/**', '**/tiled', '**/tiled/**'], 'Themes use only the core.'),
  forbidImports(['src/tiled/**'], ['phaser', '**/phaser/**'], 'Tiled support uses only the core and themes.'),
  forbidImports(['src/phaser/**'], ['**/tiled', '**/tiled/**'], 'The Tiled parsers must cost other users nothing.'),
  forbidImports(['demo/**'], ['**/src', '**/src/**'], "The demo uses only the package's public entries."),
  {
    files: ['*.js', 'test/**'],
    rules: { 'no-undef': 'off', '@typescript-eslint/no-require-imports': 'off' },
  },
);
