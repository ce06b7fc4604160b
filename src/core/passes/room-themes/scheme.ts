import { listOf } from '../../kit/placement/rules';
import { type RoomTemplate, type RoomTheme, templateOf } from '../../kit/room-theme';
import { Sheet } from './sheet';
import { Stencil } from './stencil';

/** How many inhabitants there are for each cell of a room, and of a fight room. */
const CROWDING = [0.007, 0.02];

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
  /** The same once more, by the walls or in the open, for a room whose shape few of the templates fit. */
  readonly spares: readonly Stencil[];
  private readonly inhabitants: Exclude<RoomTheme['inhabitants'], string | undefined>;
  private crowdDepth = 0;
  private crowds: readonly Stencil[] = [];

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
    const sheet = new Sheet();
    this.stencils = templates.map((choices) =>
      [choices].flat().map((one) => new Stencil(templateOf(one), legend, sheet)),
    );
    const stencilOf = (template: RoomTemplate): Stencil => new Stencil(template, { c: theme.cover ?? 'pillar' }, sheet);
    const inRowsOrAlone = (drawing: string, step: number): [Stencil, Stencil] => [
      stencilOf({ drawing, every: [step, step] }),
      stencilOf({ drawing, place: 'once' }),
    ];
    this.cover = inRowsOrAlone('... .c. ...', 3);
    this.filler = inRowsOrAlone('::::: ::::: ::c:: ::::: :::::', 4);
    this.spares = ['#c.', '. c #', '# c .', '... .c. ...'].map((drawing) => stencilOf({ drawing, every: [4, 4] }));
    this.inhabitants = listOf(inhabitants);
  }

  /** What scatters its inhabitants on a floor, if it has any there. */
  crowdOn(depth: number, isFight: boolean): Stencil | undefined {
    if (depth !== this.crowdDepth) {
      const variant = this.inhabitants.flatMap((each) => {
        if (typeof each === 'string') return each;
        const [least, most] = [each.depth, each.depth].flat();
        return depth >= least && depth <= most ? each.variant : [];
      });
      const crowd = (density: number): Stencil =>
        new Stencil({ drawing: 'm', place: 'scatter', density }, { m: { kind: 'monster', variant } });
      this.crowds = variant.length > 0 ? CROWDING.map(crowd) : [];
      this.crowdDepth = depth;
    }
    return this.crowds[isFight ? 1 : 0];
  }
}

let nooks: readonly Stencil[] | undefined;

/** The ways to keep a place by a wall free for a chest, with open floor around it. The best is first. */
export function nooksForAChest(): readonly Stencil[] {
  return (nooks ??= ['#.. #g. ?##', '?## #g. #..', '... .g. ###', '#.. #g. #..'].map(
    (drawing) => new Stencil({ drawing, place: 'once' }, { g: ['', ''] }),
  ));
}

const schemes = new WeakMap<RoomTheme, Scheme>();

export function schemeOf(theme: RoomTheme): Scheme {
  if (!schemes.has(theme)) schemes.set(theme, new Scheme(theme));
  return schemes.get(theme)!;
}
