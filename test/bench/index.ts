/** `npm run bench -- [part...] [moving-ai.map] [graphs.json] [other/core/index.js]` prints the figures of docs/performance.md. */
import { cpus } from 'node:os';
import { benchAction } from './browser-action';
import { benchBrowserStage } from './browser-stage';
import { benchStore } from './browser-store';
import { benchBrowserWalk } from './browser-walk';
import { benchFirstSave } from './first-save';
import { benchFlows } from './flows';
import { benchGenerators, benchGrowth, benchPauses } from './generators';
import { benchBeside } from './other-build';
import { benchQueries } from './queries';
import { reportSize } from './size';

const words = process.argv.slice(2);
const movingAiMap = words.find((word) => word.endsWith('.map'));
const otherBuild = words.find((word) => word.endsWith('.js'));
const graphsFile = words.find((word) => word.endsWith('.json'));
const parts = {
  generators: benchGenerators,
  beside: () => benchBeside(otherBuild),
  growth: benchGrowth,
  pauses: benchPauses,
  flows: () => benchFlows(graphsFile),
  queries: () => benchQueries(movingAiMap),
  stage: benchBrowserStage,
  walk: benchBrowserWalk,
  action: benchAction,
  store: benchStore,
  save: () => benchFirstSave(otherBuild),
  size: reportSize,
};
const named = words.filter((word) => ![movingAiMap, graphsFile, otherBuild].includes(word));

async function main() {
  const unknown = named.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(parts).join(', ')}.`);
  console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0].model}`);
  for (const name of named.length > 0 ? named : Object.keys(parts)) await parts[name]();
}

main().catch((error) => {
  console.error(error);
  // A browser or a server may still be open.
  process.exit(1);
});
