import type { StageOptions } from './phaser';

export * from './core';
export * from './phaser';
export * from './store';
export * from './themes';

declare module './core/world/plan' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- a place may say how its stage is shown
  interface PlaceOptions extends Omit<StageOptions, 'theme'> {}
}
