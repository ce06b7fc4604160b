import { around, biomeOf, type Box, type Cell, centreOf, intersect, type Random } from '../../kit';
import { Climate } from './climate';
import type { Districts } from './districts';
import { Relief, type ReliefOptions } from './relief';
import { Rivers } from './rivers';
import { Seas } from './seas';

export interface CountryOptions extends ReliefOptions {
  rivers: number;
  biomes: readonly string[];
  biomeSize: number;
}

/** The natural features of the land, before any road is built: seas, relief, rivers and climate. */
export class Country {
  readonly seas: Seas;
  readonly relief: Relief;
  readonly rivers: Rivers;
  readonly climate: Climate;

  constructor(options: CountryOptions, bounds: Box, districts: Districts, random: Random) {
    const biomes = options.biomes.map(biomeOf);
    const hasSeas = options.lakes > 0 && biomes.some(({ shore }) => shore);
    const sampled = intersect(bounds, around(centreOf(bounds), 12 * options.scale));
    this.seas = new Seas(districts, bounds, hasSeas, random.fork('seas'));
    this.relief = new Relief(options, sampled, this.seas, random.fork('relief'));
    this.rivers = new Rivers(this.relief, districts.inner, options.rivers, random.fork('rivers'));
    this.climate = new Climate(biomes, options.biomeSize, bounds, random.fork('climate'));
  }

  /** Whether a cell is in a river or on its bank. */
  isRiver(x: number, y: number): boolean {
    return this.rivers.wetnessAt(Math.round(x), Math.round(y)) > 0;
  }

  /** How unsuitable a cell is for a road or a town: 0 on an open plain. */
  drawback(x: number, y: number, mindsRivers = true): number {
    const steepness = Math.max(0, Math.abs(this.relief.height(x, y) - 0.5) - 0.38);
    return 14 * steepness + (mindsRivers && this.isRiver(x, y) ? 4 : 0);
  }

  /** Above 0 on a beach. */
  shoreAt(x: number, y: number, height: number): number {
    return Math.min(this.seas.depthAt(x, y) - 0.04, 0.34 - height);
  }

  /** The biome of a cell, ignoring the noise that makes biome edges ragged. */
  biomeNear({ x, y }: Cell): string {
    const { climate } = this;
    const isShore = this.shoreAt(x, y, this.relief.height(x, y)) > 0;
    return climate.biomes[climate.choose(climate.temperature(x, y), climate.moisture(x, y), isShore)].name;
  }
}
