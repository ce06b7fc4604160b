import { DungeonError, quote } from '../base/errors';
import { finish } from '../base/steps';
import type { GenerateContext } from '../kit/config';
import type { Generator } from '../kit/generator';
import type { Level } from '../model/level';
import type { LevelRecord } from '../model/record/schema';
import { stepsFor } from '../pipeline/generate';
import { findGenerator } from '../pipeline/resolve';
import type { Toolset } from '../pipeline/toolset';
import { unpackLevel } from '../save/load-level';
import { type Blueprint, blueprintOf, type Generators, type Link, styleOf } from './blueprint';
import { checkDrawnOptions, drawLevel } from './drawn';
import {
  type Address,
  DEEPEST,
  findPlace,
  type FloorConfig,
  inPlace,
  placeOfStoreys,
  type Plan,
  type PlannedPlace,
  readPlan,
  renamesOf,
} from './plan';
import { nameOfStoreys, type Storeys, storeysNamed } from './storey-name';

/** What a world may need beside its plan. */
export interface WorldContext extends GenerateContext {
  /** Makes final changes to each floor's config. The plugin uses it to add the `minWall` of the floor's theme. */
  adapt?(config: FloorConfig): FloorConfig;
}

export type WorldTools = Toolset & WorldContext;

/** How many floors of each place have their config checked before play begins. */
const FLOORS_CHECKED = 100;
/** How many seeds are tried for a floor. A player may get a failing seed that the developer never saw. */
const SEEDS_TRIED = 5;

/** A checked plan: which floors there are, how they link, and how each is generated. It holds no game state. */
export class Atlas {
  readonly start: Address;
  /** The start comes first. The only storeys listed here are cellars that lead to another place. */
  readonly places: ReadonlyMap<string, PlannedPlace>;
  private readonly renames: ReadonlyMap<string, string>;

  constructor(
    plan: Plan,
    readonly seed: string,
    private readonly tools: WorldTools,
  ) {
    this.places = readPlan(plan, this.generators.of);
    this.renames = renamesOf(this.places);
    this.start = { place: [...this.places.keys()][0], depth: 1 };
    // Creating the steps without running them checks the config and generates nothing.
    for (const { name, floors, floor, storeys } of this.places.values()) {
      for (let depth = 1; !storeys && depth <= Math.min(floors, FLOORS_CHECKED); depth++) {
        this.withBlueprint({ place: name, depth }, ({ config, links }) => {
          const adapted = this.adapt(config);
          if (this.generators.of(config)) return stepsFor(adapted, tools);
          // A drawn floor among generated ones ignores the options that those floors share.
          if (!floor) checkDrawnOptions(adapted);
          return drawLevel(adapted, links, tools);
        });
      }
    }
  }

  /** How many floors a place has: 0 if there is no such place. */
  floorsOf(place: string): number {
    return Math.min(this.find(place)?.floors ?? 0, DEEPEST);
  }

  /** If a place is a building's upper storeys or cellar, which ones it is. */
  storeysOf(place: string): Storeys | undefined {
    return this.find(place)?.storeys;
  }

  /** The style of a town, which its icon on the land shows. */
  styleOf(address: Address): string | undefined {
    return styleOf(this.check(address), address.depth, this.generators);
  }

  /** The generator that made a town, which the plan may since have replaced. */
  generatorOfStoreys(address: Address, town: Level): Generator {
    const planned = this.withBlueprint(address, ({ config }) => this.generators.of(config));
    const generator = planned?.storey ? planned : findGenerator(town.config.generator, this.tools);
    if (generator.storey) return generator;
    throw new DungeonError(`Generator ${quote(generator.name)} has stairs with a "storey", but no "storey" function.`);
  }

  has({ place, depth }: Address): boolean {
    return depth <= this.floorsOf(place);
  }

  /** An address from a save, under the name that its place has now. */
  renamed({ place, depth }: Address): Address {
    const { places, renames } = this;
    const storeys = !places.has(place) && storeysNamed(place, (name) => places.has(name) || renames.has(name));
    const moved = storeys ? nameOfStoreys({ ...storeys, town: this.renamed(storeys.town) }) : place;
    return { place: renames.get(place) ?? moved, depth };
  }

  /** Returns the place, and throws for an address that the plan does not have. */
  check({ place: name, depth }: Address): PlannedPlace {
    const place = this.find(name) ?? findPlace(this.places, name);
    if (Number.isInteger(depth) && depth >= 1 && this.has({ place: name, depth })) return place;
    const floors = place.floors === 1 ? 'only floor 1' : `floors 1 to ${this.floorsOf(name)}`;
    throw new DungeonError(`Place ${quote(name)} has ${floors}, and no floor ${quote(depth)}.`);
  }

  /** Runs `work` on a floor's blueprint, and adds that floor's name to any error. */
  withBlueprint<Result>(address: Address, work: (blueprint: Blueprint) => Result): Result {
    const place = this.check(address);
    const { depth } = address;
    const town = place.storeys && this.withBlueprint(place.storeys.town, ({ config }) => config);
    return inPlace(
      place.name,
      () => work(blueprintOf(this.seed, place, depth, this.generators, town)),
      place.floors > 1 ? depth : undefined,
    );
  }

  /** Makes a new level and has `finishLevel` complete it. If either fails, further seeds are derived from the floor's own. */
  make<Result>(planned: FloorConfig, links: readonly Link[], finishLevel: (level: Level) => Result): Result {
    const config = this.adapt(planned);
    if (!this.generators.of(config)) return finishLevel(drawLevel(config, links, this.tools));
    for (let attempt = 1; ; attempt++) {
      const seed = attempt === 1 ? config.seed : `${config.seed}/seed ${attempt}`;
      const steps = stepsFor({ ...config, seed }, this.tools);
      try {
        return finishLevel(finish(steps));
      } catch (error) {
        if (!(error instanceof DungeonError) || attempt === SEEDS_TRIED) throw error;
      }
    }
  }

  /** Opens a saved level. If it is streamed, its new chunks use as much of the plan's config as can be streamed. */
  open(planned: FloorConfig, record: LevelRecord): Level {
    return unpackLevel(record, this.tools, (saved) => {
      const config = this.adapt(planned);
      const { generator, seed, width, height, stream, sites, passageWidth, minWall } = saved;
      // These fix where the saved chunks and exits lie.
      const fixed = {
        seed,
        width,
        height,
        sites,
        stairsDown: config.stairsDown,
        ...(!!saved.biome && { biome: config.biome ?? saved.biome }),
      };
      const plain = { generator, stream, passageWidth, minWall, ...fixed };
      const configs: Record<string, unknown>[] = [
        { ...config, ...fixed },
        { ...config, ...fixed, stream, locks: 0, secrets: 0, include: [], setPieces: [] },
        { ...saved, ...fixed },
        plain,
        // As a last resort, with no generator that can stream, the joins between chunks are still dug.
        { ...plain, generator: { name: generator, carve: () => {}, stream: true } },
      ];
      return configs.filter((each) => each.stream);
    });
  }

  private readonly generators: Generators = {
    of: ({ generator, map }) => {
      if (map !== undefined && generator === undefined) return undefined;
      const found = findGenerator(generator ?? 'rooms', this.tools);
      return map === undefined || found.options.map ? found : undefined;
    },
    isBuiltIn: (option) => this.tools.builtIn.some(({ options }) => Object.values(options).includes(option!)),
  };

  private find(name: string): PlannedPlace | undefined {
    const { places } = this;
    const storeys = !places.has(name) && storeysNamed(name, (other) => places.has(other));
    return storeys && this.has(storeys.town) ? placeOfStoreys(storeys) : places.get(name);
  }

  private adapt(config: FloorConfig): FloorConfig {
    return this.tools.adapt?.(config) ?? config;
  }
}
