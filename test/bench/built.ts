/** The core as users get it. Run from source, every closure would carry the transpiler's bookkeeping. */
export const built: typeof import('../../src/core') = require('../../dist/cjs/core');
