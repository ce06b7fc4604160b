import { ldtkOnStage } from './on-stage';

describe.each([
  [3, 'CANVAS'],
  [3, 'WEBGL'],
  [4, 'WEBGL'],
] as const)('Phaser %i on %s', (version, renderer) => ldtkOnStage(version, renderer));
