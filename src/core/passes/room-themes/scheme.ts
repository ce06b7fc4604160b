import { listOf } from '../../kit/placement/rules';
import { type RoomTemplate, type RoomTheme, templateOf } from '../../kit/room-theme';
import { Stencil } from './stencil';

/** A room theme, with its defaults filled in and its templates made ready. */
export class Scheme {
  readonly name: string;
  /** Its name first. */
  readonly tags: readonly string[];
  readonly suits: readonly string[];
  readonly weight: number;
  readonly leastArea: number;
  readonly mostArea: number;
  readonly isFight: boolean;
  readonly floor?: string;
  readonly rugs: readonly string[];
  /** Of each list, the first that fits is used. */
  readonly stencils: readonly (readonly Stencil[])[];
  /** Something to hide behind: first in rows, then wherever it fits. */
  readonly cover: readonly [rows: Stencil, single: Stencil];
  /** The same, for floor that is still bare. */
  readonly filler: readonly [rows: Stencil, single: Stencil];
  readonly inhabitants?: readonly [usual: Stencil, fight: Stencil];

  constructor(theme: RoomTheme) {
    const { name, legend, templates, inhabitants } = theme;
    this.name = name;
    this.tags = [...new Set([name, ...listOf(theme.tags)])];
    this.suits = listOf(theme.suits);
    this.weight = theme.weight ?? 1;
    [this.leastArea, this.mostArea] = theme.area === undefined ? [0, Infinity] : [theme.area, theme.area].flat();
    this.isFight = this.tags.includes('fight');
    this.floor = theme.floor;
    this.rugs = listOf(theme.rug ?? 'red');
    this.stencils = templates.map((choices) => [choices].flat().map((one) => new Stencil(templateOf(one), legend)));
    const own = { c: theme.cover ?? 'pillar', m: { kind: 'monster', variant: inhabitants } };
    const stencilOf = (template: RoomTemplate): Stencil => new Stencil(template, own);
    const inRowsOrAlone = (drawing: string, step: number): [Stencil, Stencil] => [
      stencilOf({ drawing, every: [step, step] }),
      stencilOf({ drawing, place: 'once' }),
    ];
    this.cover = inRowsOrAlone('... .c. ...', 3);
    this.filler = inRowsOrAlone('::::: ::::: ::c:: ::::: :::::', 4);
    const crowd = (density: number): Stencil => stencilOf({ drawing: 'm', place: 'scatter', density });
    this.inhabitants = inhabitants === undefined ? undefined : [crowd(0.007), crowd(0.02)];
  }
}

const schemes = new WeakMap<RoomTheme, Scheme>();

export function schemeOf(theme: RoomTheme): Scheme {
  if (!schemes.has(theme)) schemes.set(theme, new Scheme(theme));
  return schemes.get(theme)!;
}
