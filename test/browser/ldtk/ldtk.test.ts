import { ldtkOnStage } from './on-stage';

ldtkOnStage(4, 'CANVAS');
