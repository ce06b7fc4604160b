import {
  around,
  type Biome,
  biomeOf,
  type Box,
  type Cell,
  centreOf,
  contains,
  grow,
  overlaps,
  type Random,
  Scatter,
  type SharedSettings,
  stepped,
  type Steps,
  type StreamSetup,
} from '../../kit';
import { Country, type CountryOptions } from './country';
import { Covers, SHEET } from './cover';
import { Districts } from './districts';
import { Groundworks } from './groundworks';
import { Roads } from './roads';
import { type Sheet, VALLEY, Wilderness } from './sheet';
import { type SiteSpec, specOf } from './site-option';
import { placeSites, type Site } from './sites';
import { Waysides } from './waysides';

export interface LandOptions extends CountryOptions, SharedSettings {
  sites: readonly (SiteSpec['variant'] | SiteSpec)[];
  siteDistance: number;
}

type SavedExit = StreamSetup['savedExits'][number];

/** A saved exit keeps the name and style from the config, unless the config now has another kind of site there. */
function asSite({ x, y, variant }: SavedExit, { name, style, variant: wanted }: SiteSpec): Site {
  return variant === wanted
    ? { x, y, variant, name, style }
    : { x, y, variant: variant === 'town' ? 'town' : 'dungeon' };
}

/** The terrain of an overworld before unreachable ground is filled in. It depends only on position. */
export class Land {
  readonly covers = new Covers();
  readonly wilderness: Wilderness;
  readonly roads: Roads;
  readonly scatter: Scatter;
  readonly waysides: Waysides;
  /** The start, and then the sites. */
  private readonly places: Site[] = [];
  /** Where roads and sites may lie. */
  private readonly inner: Box;
  private readonly country: Country;
  /** How wide a road is, and how far the open ground around the start and each site reaches. */
  private readonly clearing: number;
  private readonly trailWidth: number;

  /** `saved` lists the exits that were generated with the terrain, if the level was loaded from a save. */
  static *of(options: LandOptions, bounds: Box, random: Random, saved: readonly SavedExit[] = []): Steps<Land> {
    const land = new Land(options, bounds, random);
    const { country, roads, inner } = land;
    yield;
    const specs = options.sites.map(specOf);
    const room = { inner, reach: options.siteDistance, gap: land.clearing + 1 };
    const [start, ...sites] = yield* placeSites(specs, room, country, roads, random);
    const exits = saved.filter(({ x, y }) => contains(inner, x, y));
    const isOwn = (exit: Cell): boolean => sites.some(({ x, y }) => x === exit.x && y === exit.y);
    // If another release chose the saved sites, roads and signposts must lead to those, and not to where this release
    // would put them.
    const isMoved = exits.length > 0 && sites.length > 0 && !exits.some(isOwn);
    land.places.push(
      start,
      ...(isMoved ? exits.slice(0, sites.length).map((exit, at) => asSite(exit, specs[at])) : sites),
    );
    for (const site of land.places) {
      const strays = (way: number): boolean => country.biomeNear(stepped(site, way, 3)) !== site.biome;
      if (site.biome && [0, 1, 2, 3].some(strays)) country.climate.bend(site, biomeOf(site.biome));
      yield* roads.addSpur(site);
    }
    return land;
  }

  private constructor(options: LandOptions, bounds: Box, random: Random) {
    this.trailWidth = options.passageWidth;
    this.clearing = Math.max(2, options.passageWidth);
    const border = Math.min(7, Math.min(bounds.width, bounds.height) / 10);
    const inner = (this.inner = grow(bounds, -Math.max(this.clearing + 1, Math.ceil(border) + 2)));
    const districts = new Districts(inner);
    const country = (this.country = new Country(options, bounds, districts, random));
    this.wilderness = new Wilderness(country, bounds, border, options, random.salt());
    this.roads = new Roads(country, districts, random.fork('roads'));
    this.scatter = new Scatter(options.pointsOfInterest, options);
    this.waysides = new Waysides(this.scatter, country, this.roads, inner, this.places, random.fork('waysides'));
  }

  get biomes(): readonly Biome[] {
    return this.country.climate.biomes;
  }

  get start(): Cell {
    return this.places[0];
  }

  get sites(): readonly Site[] {
    return this.places.slice(1);
  }

  /** Does, a little at a time, the planning that the sheets of a box need. */
  *prepare(box: Box): Steps {
    yield* this.country.rivers.prepare(box);
    yield* this.roads.prepare(grow(box, VALLEY + 1));
    yield* this.waysides.prepare(grow(box, VALLEY + 1));
  }

  /** One sheet, and the top left cells of the squares of road that start in it. */
  sheetAt(at: Cell): Sheet & { road: Cell[] } {
    const { clearing, trailWidth } = this;
    const box = { x: at.x * SHEET, y: at.y * SHEET, width: SHEET, height: SHEET };
    const near = grow(box, VALLEY + 1);
    const road = this.roads.cellsIn(near);
    const plots = this.waysides.near(near);
    const trails = plots.flatMap(({ trail }) => trail).filter(({ x, y }) => contains(near, x, y));
    const sites = this.places.filter((site) => overlaps(around(site, 12), near));
    const ports = sites.filter(({ harbour }) => harbour !== undefined);
    // Every other cell of road is enough to tell how near it is.
    const tamed = [...road, ...trails].filter(({ x, y }) => (x ^ y) & 1);
    for (const plot of plots)
      for (const { x, y } of [-2, 2].flatMap((side) => [0, 1].map((way) => stepped(centreOf(plot), way, side))))
        tamed.push({ x, y });
    const sheet = this.wilderness.sheetOf(box, tamed, ports);
    const works = new Groundworks(sheet, box);
    // A road may have levelled the mountain that a river comes from.
    for (const crag of this.country.rivers.cragsNear(box)) works.raiseCrag(crag, this.wilderness.stone);
    for (const port of ports) works.digCove(port, clearing);
    for (const site of sites) {
      works.clearSite(site, clearing);
      // The climate is adjusted to suit a site's biome, but a shore or another site may override that.
      if (site.biome)
        works.setBiomeAround(
          site,
          this.biomes.findIndex(({ name }) => name === site.biome),
        );
    }
    for (const plot of plots) works.clearPlot(plot, this.inner);
    for (const cell of trails) works.pave(cell, trailWidth);
    for (const plot of plots) works.stampPlot(plot, this.covers);
    for (const cell of road) works.pave(cell, clearing);
    for (const site of sites) if (site !== this.start) works.pave(around(site, 1), 3);
    return { ...sheet, road: road.filter(({ x, y }) => contains(box, x, y)) };
  }
}
