import { defineFeature, type Feature } from '../../kit/feature/feature';

export const BUILT_IN_FEATURES: readonly Feature[] = /* @__PURE__ */ (
  [
    { name: 'lake', terrain: 'water', shore: 'shallows', size: [10, 14], weight: 3 },
    { name: 'stream', terrain: 'water', shore: 'shallows', form: 'band', weight: 2 },
    { name: 'chasm', terrain: 'chasm', size: [9, 13], weight: 1.5 },
    { name: 'rift', terrain: 'chasm', shore: 'rubble', form: 'band', size: [3, 4], weight: 1.5 },
    { name: 'lava', terrain: 'lava', shore: 'rubble', size: [9, 12], weight: 2 },
    { name: 'shallows', terrain: 'shallows', size: [6, 10] },
    { name: 'rubble', terrain: 'rubble', size: [5, 8] },
    { name: 'overgrowth', terrain: 'overgrowth', size: [7, 12], weight: 2 },
  ] as const
).map(defineFeature);
