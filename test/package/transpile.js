const { transformSync } = require('esbuild');
const { compilerOptions } = require('../../tsconfig.json');

/** Jest's transform. Each file is compiled alone, so a const enum of another file is read as a plain object. */
exports.process = (source, sourcefile) =>
  transformSync(source, {
    sourcefile,
    loader: 'ts',
    format: 'cjs',
    target: 'node20',
    sourcemap: true,
    supported: { 'dynamic-import': false },
    tsconfigRaw: { compilerOptions },
  });
