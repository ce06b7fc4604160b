import { DungeonError, quote } from '../core/base/errors';
import type { PaintSheet } from '../core/model/paint';
import type { Sheet } from '../themes/sheet';
import { namesAmong, type OverheadOption, overheadTest } from './options';
import type { Project } from './project';
import { AutoRule, choicesOf } from './rule';
import type { GroupDef, LayerDef } from './schema';

/** Which rules apply. In LDtk, each level chooses this. */
export interface RuleOptions extends OverheadOption {
  /** The names of the optional rule groups to turn on. */
  groups?: string | readonly string[];
  /**
   * Which values of the biome enum are active. The default is the level field's default value, or else the first biome
   * that a rule group requires.
   */
  biomes?: string | readonly string[];
}

/** A layer with the rules that apply, in LDtk's order. */
export interface AutoLayer {
  readonly def: LayerDef;
  /** The IntGrid layer that its rules read. */
  readonly source: LayerDef;
  readonly sheet: Sheet;
  readonly rules: readonly AutoRule[];
}

/** The layers that rules draw, from the bottom up. */
export function autoLayersOf(project: Project, choice: RuleOptions): AutoLayer[] {
  const { layers } = project.defs;
  const all = layers.flatMap((layer) => layer.autoRuleGroups);
  const optional = all.filter(({ isOptional }) => isOptional).map(({ name }) => name);
  const groups = namesAmong(choice.groups ?? [], 'groups', 'optional rule group', optional);
  const known = all.flatMap((group) => group.requiredBiomeValues);
  const chosen =
    choice.biomes === undefined
      ? undefined
      : namesAmong(choice.biomes, 'biomes', 'biome', [...known, ...project.biomes]);

  const isOverhead = overheadTest(project, choice);
  let order = 0;

  return [...layers].reverse().flatMap((def) => {
    const source = def.type === 'IntGrid' ? def : layers.find(({ uid }) => uid === def.autoSourceLayerDefUid);
    const tileset = project.tileset(def.tilesetDefUid ?? def.autoTilesetDefUid);
    if (!source || !tileset) return [];
    const field = project.defs.levelFields.find(({ uid }) => uid === def.biomeFieldUid);
    const biomes = field && (chosen ?? field.defaultOverride?.params ?? known.slice(0, 1));
    const used = def.autoRuleGroups
      .filter((group) => applies(group, groups, biomes))
      .flatMap(({ name, rules }) => rules.map((rule) => ({ name, rule })))
      .filter(({ rule }) => rule.active && rule.chance > 0 && choicesOf(rule).length > 0);
    if (used.length === 0 || def.displayOpacity === 0) return [];
    const title = quote(def.identifier);
    if (def.parallaxFactorX || def.parallaxFactorY) {
      throw new DungeonError(`Layer ${title} has parallax, which a theme cannot draw. Set that, or its opacity, to 0.`);
    }
    const sheet = sheetOf(project.sheetOf(tileset, `Layer ${title}`));
    const layer = isOverhead(def.identifier) ? 'overhead' : 'ground';
    order += used.length;
    const rules = used.map(({ name, rule }, at) => {
      const style = { sheet, layer, order: order - at } as const;
      return new AutoRule(rule, def, source, tileset, style, `A rule of group ${quote(name)} on layer ${title}`);
    });
    return { def, source, sheet, rules };
  });
}

/**
 * Whether a rule group applies. As in LDtk, if it requires any biomes then only they decide. `biomes` is undefined if
 * the layer has no biome field.
 */
function applies(group: GroupDef, turnedOn: readonly string[], biomes?: readonly unknown[]): boolean {
  const { name, active, isOptional, requiredBiomeValues: required, biomeRequirementMode: needsAll } = group;
  if (active && biomes && required.length > 0)
    return required[needsAll ? 'every' : 'some']((one) => biomes.includes(one));
  return isOptional ? turnedOn.includes(name) : active;
}

function sheetOf({ name: key, margin, spacing, tileWidth, imageWidth: width, imageHeight: height }: PaintSheet): Sheet {
  return { key, margin, spacing, tileSize: tileWidth, size: { width, height } };
}
