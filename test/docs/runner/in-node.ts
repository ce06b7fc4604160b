// Runs one sample as a Node process, which ends once the sample's own work has.
import { FIXTURES } from './fixtures';
import { seedMathRandom, supply } from './supply';

const { file, needs } = JSON.parse(process.argv[2]);
seedMathRandom();
globalThis.watchCall = (result) => result;
await supply(needs, FIXTURES);
await import(file);
