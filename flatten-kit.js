// TypeScript re-exports a name in CommonJS through a getter. The generators reach the kit by such names inside their hot
// loops, which makes some of them half as slow again. No cycle runs through the kit, so plain values do as well.
const { readFileSync, writeFileSync } = require('node:fs');

const KIT = 'dist/cjs/core/kit/index.js';
const GETTER =
  /Object\.defineProperty\(exports, "(\w+)", \{ enumerable: true, get: function \(\) \{ return (\S+); \} \}\)/g;

writeFileSync(KIT, readFileSync(KIT, 'utf8').replace(GETTER, 'exports.$1 = $2'));
