import type { Stage } from '../stage/stage';
import type { LightOptions } from './options';

export type LightSource = object;

export class Light {
  constructor(
    readonly stage: Stage,
    readonly options: true | LightOptions,
  ) {}
}
