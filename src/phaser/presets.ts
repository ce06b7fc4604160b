import { streaming } from '../core/pipeline/stream/stream-level';
import { builtInGenerators, builtInParts } from '../core/presets';
import { featuresFor } from '../themes/feature-terrains';
import { thicknessFor } from '../themes/min-thickness';
import { builtInThemes } from '../themes/presets';
import * as pluginParts from './parts';
import { createPlugin } from './plugin';
import { hero } from './stage/hero';

/** The plugin, with every built-in. */
export class DungeonPlugin extends createPlugin({
  generators: Object.values(builtInGenerators),
  themes: builtInThemes,
  parts: [
    { name: 'themed features', configFor: featuresFor },
    { name: 'themed thickness', configFor: thicknessFor },
    ...builtInParts,
    streaming,
    hero,
    ...Object.values(pluginParts),
  ],
}) {}
