import { DungeonError, unknownName } from '../core/base/errors';
import { setAside } from '../core/base/faults';
import { knownTerrains, MOST_TERRAINS, type Palette } from '../core/model/terrain';
import type { Layout } from './layouts/layout';
import { Layer, LAYER_NAMES, type LayerName } from './rule';
import { checkIndex } from './sheet';
import type { FullRule, Theme } from './theme';
import { INDEX_BITS, NO_TILE } from './tile';
import type { Tileset, Tilesets } from './tilesets';

/** A rule made ready for one level. */
export interface Brush {
  readonly owner: string;
  readonly pick: Layout['pick'];
  readonly tileset: Tileset;
  /** Copied from the tileset, for speed. */
  readonly firstId: number;
  readonly count: number;
  readonly layer: Layer;
  readonly dx: number;
  readonly dy: number;
  /** The bit of its layer if it draws a tile on its own cell, and else 0. */
  readonly covers: number;
  readonly salt: number;
  /** 1 for each terrain code that joins. */
  readonly joined: Uint8Array;
}

/**
 * The number of tiles in a sheet that each layout has been checked against. A theme has thousands of tiles, which is
 * too many to check for every stage.
 */
const checkedAgainst = new WeakMap<Layout, number>();

/** The brushes of one theme, with all that it inherits. */
export class Brushes {
  readonly roof: readonly Brush[];
  /** How far from its cell a brush may draw. */
  readonly spread: number;
  /** By terrain code; undefined where the theme has no art. */
  readonly byCode: (readonly Brush[] | undefined)[] = [];
  private readonly terrain = new Map<string, readonly FullRule[]>();

  constructor(
    lineage: readonly Theme[],
    private readonly palette: Palette,
    private readonly tilesets: Tilesets,
    /** Art for terrains that the lineage may lack. */
    spare: Iterable<[string, readonly FullRule[]]> = [],
  ) {
    for (const theme of lineage) {
      for (const [name, rules] of theme.terrain) if (!this.terrain.has(name)) this.terrain.set(name, rules);
    }
    for (const [name, rules] of spare) if (!this.terrain.has(name)) this.terrain.set(name, rules);
    const known = [...new Set([...knownTerrains(), ...palette.terrains].map(({ name }) => name))];
    // Terrains that the level lacks are checked too, since an edit or a streamed chunk may bring them.
    for (const [name, rules] of this.terrain) {
      for (const named of [name, ...rules.flatMap((rule) => rule.joins)]) {
        if (!known.includes(named)) throw unknownName('terrain', named, known);
      }
      this.prepare(name, rules, 'ground');
    }
    const roof = lineage.find((theme) => theme.roof)?.roof ?? [];
    this.roof = topFirst(this.prepare('roof', roof, 'overhead'));
    const offsets = [...this.terrain.values(), roof].flat().map(({ offset }) => offset);
    this.spread = Math.max(0, ...offsets.flatMap(({ x, y }) => [x, -x, y, -y]));
    this.followPalette();
  }

  /** Adds brushes for terrains that have been added to the level since the last call. */
  followPalette(): void {
    if (this.byCode.length === this.palette.terrains.length) return;
    this.palette.terrains.forEach(({ name, walkable }, code) => {
      const rules = this.terrain.get(name);
      const brushes = rules && topFirst(this.prepare(name, rules, walkable ? 'ground' : 'walls'));
      const onWalls = brushes?.filter(({ layer }) => layer === Layer.Walls);
      if (onWalls && (onWalls.length > 0 === walkable || onWalls.some(({ dx, dy }) => dx || dy))) {
        const wanted = walkable ? 'nothing' : 'its own cell, and no other,';
        setAside(new DungeonError(`The theme's "${name}" must draw ${wanted} on the "walls" layer.`));
      }
      this.byCode[code] = brushes;
    });
  }

  /** The terrains that it has art for. With a tile's id, only those that draw that tile on the walls layer. */
  terrainsDrawn(walkable: boolean, id?: number): string[] {
    const draws = ({ layout, sheet, layer = 'walls' }: FullRule): boolean => {
      const index = id! - this.tilesets.include(sheet).firstId;
      return layer === 'walls' && layout.tiles.some((tile) => tile !== NO_TILE && (tile & INDEX_BITS) === index);
    };
    return [...this.palette.terrains, ...knownTerrains()]
      .filter(
        (terrain, at, all) =>
          all.findIndex(({ name }) => name === terrain.name) === at && terrain.walkable === walkable,
      )
      .filter(({ name }) => this.terrain.has(name) && (id === undefined || this.terrain.get(name)!.some(draws)))
      .map(({ name }) => name);
  }

  /** The error for a terrain that has no art. */
  lack(name: string): DungeonError {
    return new DungeonError(
      `The theme has no tiles for terrain "${name}". Add it to "terrain", or extend a theme that has it.`,
    );
  }

  private prepare(name: string, rules: readonly FullRule[], usualLayer: LayerName): Brush[] {
    let salt = 0;
    return rules.flatMap(({ layout, sheet, layer = usualLayer, joins, on, offset }) => {
      const owner = `"${name}"`;
      const { setUps = [] } = layout;
      for (const setUp of setUps) setUp(this.tilesets, sheet);
      const tileset = this.tilesets.include(sheet);
      if (checkedAgainst.get(layout) !== tileset.count)
        for (const tile of layout.tiles) if (tile !== NO_TILE) checkIndex(tileset, tile & INDEX_BITS, owner);
      checkedAgainst.set(layout, tileset.count);
      this.tilesets.animate(tileset, owner, layout.animations);
      const joined = new Uint8Array(MOST_TERRAINS);
      this.palette.terrains.forEach((other, code) => (joined[code] = +[name, ...joins].includes(other.name)));
      const [dx, dy] = [offset.x | 0, offset.y | 0];
      if (!dx && !dy) salt++;
      const { firstId, count } = tileset;
      const brush = {
        owner,
        pick: layout.pick,
        tileset,
        firstId,
        count,
        layer: LAYER_NAMES.indexOf(layer),
        dx,
        dy,
        covers: dx || dy || setUps[0] ? 0 : 1 << LAYER_NAMES.indexOf(layer),
        salt,
        joined,
      };
      return on === undefined ? brush : [...this.groundOf(on, brush.joined), brush];
    });
  }

  private groundOf(name: string, above: Uint8Array): Brush[] {
    const rules = this.terrain.get(name);
    if (!rules) throw this.lack(name);
    const plain = rules.map((rule) => ({ ...rule, on: undefined }));
    // The ground continues under whatever stands on it, so it shows no border there.
    const brushes = this.prepare(name, plain, 'ground').filter(({ layer }) => layer === Layer.Ground);
    for (const { joined } of brushes) this.palette.terrains.forEach((_, code) => (joined[code] |= above[code]));
    return brushes;
  }
}

/** A later rule is drawn over an earlier one. With the top one first, no tile is picked only to be covered. */
function topFirst(brushes: readonly Brush[]): Brush[] {
  return [...brushes.filter(({ covers }) => covers).reverse(), ...brushes.filter(({ covers }) => !covers)];
}
