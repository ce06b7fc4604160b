import { cave } from './generators/cave';
import { cavern } from './generators/cavern';
import { field } from './generators/field';
import { flow } from './generators/flow';
import { halls } from './generators/halls';
import { maze } from './generators/maze';
import { mixed } from './generators/mixed';
import { overworld } from './generators/overworld';
import { prefab } from './generators/prefab';
import { rooms } from './generators/rooms';
import { town } from './generators/town';
import type { GenerateContext } from './kit/config';
import type { Options } from './kit/option';
import { saveLevel } from './model/record/pack-level';
import { Seals } from './model/seals';
import { biomes } from './passes/biomes';
import { features } from './passes/features';
import { includes } from './passes/include';
import { locks } from './passes/locks';
import { pointsOfInterest } from './passes/points-of-interest';
import { tables } from './passes/population/tables';
import { roomThemes } from './passes/room-themes';
import { secrets } from './passes/secrets';
import { setPieces } from './passes/set-pieces';
import { thickness } from './passes/thickness';
import { solver } from './pipeline/play';
import { basicOptions } from './pipeline/shared-options';
import { streaming } from './pipeline/stream/stream-level';
import { tidying } from './pipeline/tidying';
import type { Toolset } from './pipeline/toolset';

/** The generators that come with the package, by name. Each lists its `options`. */
export const builtInGenerators = { rooms, halls, cave, cavern, field, maze, prefab, flow, mixed, town, overworld };

declare module './kit/config' {
  interface KnownGenerators {
    rooms: typeof rooms;
    halls: typeof halls;
    cave: typeof cave;
    cavern: typeof cavern;
    field: typeof field;
    maze: typeof maze;
    prefab: typeof prefab;
    flow: typeof flow;
    mixed: typeof mixed;
    town: typeof town;
    overworld: typeof overworld;
  }
}

/** In the order in which their passes run. */
export const builtInParts = [
  locks,
  includes,
  secrets,
  features,
  setPieces,
  thickness,
  roomThemes,
  pointsOfInterest,
  biomes,
  tables,
  tidying,
  solver,
];

/**
 * The declarations of the options that every generator takes, except `width` and `height`, whose limits depend on the
 * generator.
 */
export const sharedOptions: Options = /* @__PURE__ */ Object.assign(
  {},
  basicOptions,
  streaming.options,
  ...builtInParts.map(({ options }) => options),
);

const BUILT_INS: Toolset = {
  builtIn: /* @__PURE__ */ Object.values(builtInGenerators),
  parts: [...builtInParts, { name: 'saves', saveLevel }, { name: 'sealing', Seals }],
  streaming,
};

/** Adds everything that is built in to the context of a call. */
export function withBuiltIns<Context extends GenerateContext>(context?: Context): Context & Toolset {
  return (context ? { ...context, ...BUILT_INS } : BUILT_INS) as Context & Toolset;
}
