import { type Box, type Cell, contains, moved, type Size, stepped } from '../../base/geometry';
import type { Random } from '../../base/random';
import { knownBiomes } from '../../model/biome';
import { isDoor, isStairsDown } from '../../model/entity';
import { copyData } from '../../model/record/data';
import { findTerrain, type TerrainName } from '../../model/terrain';
import type { SharedSettings } from '../config';
import type { Draft } from '../draft';
import { writeLinks } from '../prefab/links';
import { Prefab } from '../prefab/prefab';
import { defaultSlotRules, fillSlot } from '../prefab/slots';
import { working } from '../working-draft';
import { builtInPointsOfInterest } from './drawings';
import { longFormOf, type PointsOfInterest } from './option';

/** A prefab in one orientation, surrounded by open ground that is `passageWidth` wide so that it cannot cut a route. */
export interface Plot extends Size {
  readonly prefab: Prefab;
  /** Row after row. `null` is open ground. */
  readonly terrain: readonly (TerrainName | null)[];
  /** Converts a cell of the prefab's drawing to its position in the plot. */
  placeOf(cell: Cell): Cell;
}

/** A plot and its position. */
export interface Scattered extends Plot, Box {}

/** The points of interest of one level. */
export class Scatter {
  readonly spacing: number;
  private readonly prefabs: readonly Prefab[];
  private readonly biomeNames = knownBiomes().map(({ name }) => name);

  constructor(
    choice: PointsOfInterest,
    private readonly settings: SharedSettings,
  ) {
    const { prefabs, spacing } = longFormOf(choice);
    const builtIn = (name: string): readonly Prefab[] =>
      builtInPointsOfInterest().filter((each) => name === 'defaults' || name === each.name);
    this.spacing = spacing;
    this.prefabs = prefabs
      .flatMap((each) => (typeof each === 'string' ? builtIn(each) : new Prefab(each)))
      .filter(({ depth, count }) => settings.depth >= depth[0] && settings.depth <= depth[1] && count[1] > 0);
  }

  /** Picks a prefab and an orientation. A prefab that is tagged with biomes is picked only in those. */
  pick(random: Random, biome?: string | null): Plot | undefined {
    const suits = ({ tags }: Prefab): boolean =>
      tags.includes(biome!) || !tags.some((tag) => this.biomeNames.includes(tag));
    const prefab = random.pickByWeight(this.prefabs, (each) => (suits(each) ? each.weight : 0));
    if (!prefab) return undefined;
    const turns = prefab.rotate ? random.int(0, 3) : 0;
    return plotOf(prefab, turns, prefab.mirror && random.chance(0.5), this.settings.passageWidth);
  }

  /** Adds a plot's room and contents to finished terrain. Whatever would block a route is left out. */
  furnish(into: Draft, plot: Scattered, random: Random): void {
    const draft = working(into);
    const { prefab, x, y, width, height } = plot;
    const { name, tags, entities, slots, paint, data, links } = prefab;
    const bounds = { x, y, width, height };
    const placed = <Thing extends Cell>(thing: Thing): Thing => ({ ...thing, ...moved(plot.placeOf(thing), plot) });
    const room = draft.addRoom({ interior: bounds, bounds, kind: 'landmark', name, role: name, tags, data });
    paint?.forEach((tiles, at) => {
      const cell = placed({ x: at % prefab.width, y: Math.floor(at / prefab.width) });
      if (tiles?.length && draft.grid.has(cell.x, cell.y) && draft.terrainAt(cell.x, cell.y) === prefab.terrain[at])
        draft.grid.paint.set(cell.y * draft.width + cell.x, tiles);
    });
    const copies = entities.map((entity) =>
      isDoor(entity) || isStairsDown(entity)
        ? undefined
        : draft.place({ ...placed(entity), data: copyData(entity.data, 'The data in a prefab') }),
    );
    writeLinks(links, copies, room.data);
    // As in any prefab, slots stay empty if `populate` leaves out `'defaults'`.
    const usual = defaultSlotRules(this.settings);
    const rules = usual.length === 0 && builtInPointsOfInterest().includes(prefab) ? [] : (prefab.slotRules ?? usual);
    for (const slot of slots)
      fillSlot(draft, { ...placed(slot), rules, fill: fillSlot }, random.fork(`${slot.x},${slot.y}`));
  }
}

function plotOf(prefab: Prefab, turns: number, isMirrored: boolean, rim: number): Plot {
  const [across, down] = turns & 1 ? [prefab.height, prefab.width] : [prefab.width, prefab.height];
  const [width, height] = [across + 2 * rim, down + 2 * rim];
  const placeOf = (cell: Cell): Cell => {
    const [along, aside] = turns & 1 ? [cell.y, cell.x] : [cell.x, cell.y];
    const isFlipped = (turns === 1 || turns === 2) !== isMirrored;
    return { x: rim + (isFlipped ? across - 1 - along : along), y: rim + (turns > 1 ? down - 1 - aside : aside) };
  };
  const terrain = new Array<TerrainName | null>(width * height).fill(null);
  const indexOf = (cell: Cell): number => placeOf(cell).y * width + placeOf(cell).x;
  prefab.terrain.forEach((name, at) => (terrain[indexOf({ x: at % prefab.width, y: (at / prefab.width) | 0 })] = name));
  const drawn = { x: 0, y: 0, width: prefab.width, height: prefab.height };
  const isWall = ({ x, y }: Cell): boolean =>
    contains(drawn, x, y) && !findTerrain(prefab.terrain[y * prefab.width + x] ?? 'ground').walkable;
  // Each doorway is opened, and widened along its wall for a wide hero.
  for (const doorway of prefab.doorways) {
    const way = isWall(stepped(doorway, 1, 1)) || isWall(stepped(doorway, 3, 1)) ? 1 : 2;
    for (let step = -((rim - 1) >> 1); step <= rim >> 1; step++) {
      const cell = stepped(doorway, way, step);
      if (isWall(cell)) terrain[indexOf(cell)] = null;
    }
  }
  return { prefab, width, height, terrain, placeOf };
}
