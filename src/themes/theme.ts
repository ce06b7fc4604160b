import { parseInteger, parseRecord } from '../core/base/check';
import { DungeonError, unknownName } from '../core/base/errors';
import type { Cell, Size } from '../core/base/geometry';
import type { Level } from '../core/model/level';
import type { TerrainName } from '../core/model/terrain';
import type { Look } from './built-in/look';
import type { EntityArt } from './entity-art';
import { type Layout, thickest, type Tiles, toLayout } from './layouts/layout';
import { LAYER_NAMES, type Rule, type TerrainArt } from './rule';
import { type FullSheet, type Sheet, toSize } from './sheet';

/** The themes that come with the package. */
export type BuiltInThemeName = 'castle' | 'cave' | 'forest' | 'town' | 'crypt' | 'sewer' | 'ice' | 'volcanic';

/** A theme that comes with the package. */
export interface BuiltInTheme extends Theme {
  readonly name: BuiltInThemeName;
  /** @internal The sheet of the texture `'dungeon-hero'`. */
  readonly hero: Sheet;
  /** @internal What it is drawn from. */
  readonly look: Look;
  /** @internal Lends its art for feature terrains to a theme that may lack them. */
  readonly lend?: (theme: Theme, level: Level) => [string, readonly FullRule[]][];
}

/** A theme, or the name of a built-in one. */
export type ThemeChoice = Theme | BuiltInThemeName;

/** What `defineTheme` takes: the art for each terrain and each kind of entity. */
export interface ThemeSpec {
  /** A theme that draws whatever this one leaves out. */
  readonly extends?: ThemeChoice;
  /** The tile size in pixels. The default is that of its sheet, or of the theme that it extends, or 16. */
  readonly tileSize?: number | Size;
  /** The tileset that tile indexes refer to: the key of a loaded image, or a `Sheet` object. */
  readonly sheet?: string | Sheet;
  readonly terrain?: { readonly [name in TerrainName]?: TerrainArt };
  /** Drawn over each building of a town; null for none. */
  readonly roof?: TerrainArt | null;
  /**
   * The sprite for each entity, looked up by `'kind.variant'`, then `'kind'`, then `'*'`, and then in the built-in art.
   * An open door tries `'door.open'` first, a pulled switch `'switch.pulled'`, and a sprung trap `'trap.sprung'`.
   */
  readonly entities?: Readonly<Record<string, EntityArt>>;
  /** Other themes for the regions of a mixed floor, by the name of their look. */
  readonly looks?: Readonly<Record<string, ThemeChoice>>;
  /** The thinnest wall that the art can draw. The default is what the wall's layout needs. */
  readonly minWall?: Size;
  /**
   * The thinnest strip of each other terrain that the art can draw, such as a river. The default is what their layouts
   * need.
   */
  readonly minThickness?: { readonly [name in TerrainName]?: Partial<Size> };
  /**
   * The terrains that the default features may use. By default, those for which the theme has art that matches its
   * walls and floor.
   */
  readonly featureTerrains?: readonly TerrainName[];
}

/** A rule with its defaults filled in. */
export interface FullRule extends Pick<Rule, 'layer' | 'on'> {
  readonly layout: Layout;
  readonly sheet: FullSheet;
  readonly joins: readonly string[];
  readonly offset: Cell;
}

const LONGEST_OFFSET = 16;

/** The tileset and sprites that a level is drawn with. Make one with `defineTheme`. */
export class Theme {
  readonly tileSize: Size;
  /** The thinnest wall that the theme can draw. Pass it to `generate` as `minWall`. The plugin does that for you. */
  readonly minWall: Size;
  /** @internal */
  readonly terrain = new Map<string, readonly FullRule[]>();
  /** @internal */
  readonly roof?: readonly FullRule[];
  private readonly sheet?: FullSheet;

  constructor(readonly spec: ThemeSpec) {
    parseRecord(spec, 'theme', [
      'extends',
      'tileSize',
      'sheet',
      'terrain',
      'roof',
      'entities',
      'looks',
      'minWall',
      'minThickness',
      'featureTerrains',
    ]);
    const base = spec.extends instanceof Theme ? spec.extends : undefined;
    this.tileSize = toSize(
      spec.tileSize ?? (spec.sheet as Sheet | undefined)?.tileSize ?? base?.tileSize ?? 16,
      'tileSize',
    );
    this.sheet = spec.sheet === undefined ? base?.sheet : this.sheetOf(spec.sheet);
    for (const [name, art] of Object.entries(spec.terrain ?? {})) {
      if (art !== undefined) this.terrain.set(name, this.rulesOf(art, name));
    }
    if (spec.roof !== undefined) this.roof = spec.roof === null ? [] : this.rulesOf(spec.roof, 'roof');
    const needs = [
      ...(this.terrain.get('wall')?.map((rule) => rule.layout) ?? [base]),
      ...Object.values(spec.looks ?? {}),
    ].map((part) => (part as Partial<Layout> | undefined)?.minWall);
    this.minWall = toSize(spec.minWall ?? thickest(needs), 'minWall');
  }

  /** @internal The sheet that a rule or a sprite names, or else the theme's own. */
  sheetOf(given: string | Sheet | undefined): FullSheet {
    const sheet = typeof given === 'string' ? { key: given } : (given ?? this.sheet);
    if (typeof sheet?.key !== 'string') {
      throw new DungeonError('A theme that uses indexes needs a "sheet": the key of a loaded image, or { key }.');
    }
    parseRecord(sheet, 'sheet', ['key', 'margin', 'spacing', 'transparentColor', 'tileSize', 'size', 'draw']);
    if (sheet.transparentColor !== undefined) parseInteger(sheet.transparentColor, 'transparentColor', 0, 0xffffff);
    if (![sheet.margin ?? 0, sheet.spacing ?? 0].every((gap) => Number.isInteger(gap) && gap >= 0)) {
      throw new DungeonError(`Sheet "${sheet.key}" needs whole pixels from 0 as its "margin" and "spacing".`);
    }
    return { ...sheet, tileSize: toSize(sheet.tileSize ?? this.tileSize, 'tileSize') };
  }

  private rulesOf(art: TerrainArt, owner: string): FullRule[] {
    const isStack = Array.isArray(art) && art.some((part) => typeof part !== 'number');
    try {
      return ((isStack ? art : [art]) as (Tiles | Rule)[]).map((part) => {
        const rule = isRule(part) ? part : { tiles: part };
        parseRecord(rule, 'rule', ['tiles', 'layer', 'sheet', 'joins', 'on', 'offset']);
        const { layer, on, joins = [], offset = { x: 0, y: 0 } } = rule;
        if (layer && !LAYER_NAMES.includes(layer)) throw unknownName('layer', layer, LAYER_NAMES);
        if (![offset.x, offset.y].every((step) => Number.isInteger(step) && Math.abs(step) <= LONGEST_OFFSET)) {
          throw new DungeonError(`An "offset" needs x and y in whole cells, ${LONGEST_OFFSET} at most.`);
        }
        return {
          layout: toLayout(rule.tiles),
          sheet: this.sheetOf(rule.sheet),
          layer,
          on,
          joins: [joins].flat(),
          offset,
        };
      });
    } catch (error) {
      throw error instanceof DungeonError ? new DungeonError(`The theme's "${owner}": ${error.message}`) : error;
    }
  }
}

/**
 * Creates a theme, which maps terrain to tiles and entities to sprite frames. It loads nothing, so it may be called
 * before the game starts.
 */
export function defineTheme(spec: ThemeSpec): Theme {
  return new Theme(spec);
}

function isRule(part: Tiles | Rule): part is Rule {
  return typeof part === 'object' && part !== null && !Array.isArray(part) && !('pick' in part);
}

export function isBuiltIn(theme: Theme): theme is BuiltInTheme {
  return 'hero' in theme;
}
