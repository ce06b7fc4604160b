import { listOf } from '../../kit/placement/rules';
import { type RoomTemplate, type RoomTheme, templateOf } from '../../kit/room-theme';
import { Sheet } from '../../kit/templates/sheet';
import { Stencil } from '../../kit/templates/stencil';

/** How many inhabitants there are for each cell of a room, and of a fight room. */
const CROWDING = [0.007, 0.02];

/** The templates of a room theme, compiled for matching. */
export interface Stencils {
  /** Of each list, the first that fits is used. */
  readonly furniture: readonly (readonly Stencil[])[];
  /** Something to hide behind: first in rows, then wherever it fits. */
  readonly cover: readonly [rows: Stencil, single: Stencil];
  /** The cover prop again, for floor that is still bare. */
  readonly filler: readonly [rows: Stencil, single: Stencil];
  /** The cover prop by the walls or in the open, for a room whose shape few of the templates fit. */
  readonly spares: readonly Stencil[];
}

/** A room theme, with its defaults filled in. */
export class Scheme {
  readonly name: string;
  /** The tags for its rooms, starting with its name. */
  readonly tags: readonly string[];
  readonly suits: readonly string[];
  readonly weight: number;
  readonly leastArea: number;
  readonly mostArea: number;
  readonly isFight: boolean;
  readonly floor?: string;
  readonly rugs: readonly string[];
  private readonly inhabitants: Exclude<RoomTheme['inhabitants'], string | undefined>;
  private crowdDepth = 0;
  private crowds: readonly Stencil[] = [];

  private ready?: Stencils = undefined;

  constructor(private readonly theme: RoomTheme) {
    const { name, inhabitants } = theme;
    this.name = name;
    this.tags = [...new Set([name, ...listOf(theme.tags)])];
    this.suits = listOf(theme.suits);
    this.weight = theme.weight ?? 1;
    [this.leastArea, this.mostArea] = theme.area === undefined ? [0, Infinity] : [theme.area, theme.area].flat();
    this.isFight = this.tags.includes('fight');
    this.floor = theme.floor;
    this.rugs = listOf(theme.rug ?? 'red');
    this.inhabitants = listOf(inhabitants);
  }

  /**
   * Compiled for the first room that needs them. Compiling those of all the room themes at once would take a whole
   * frame.
   */
  get stencils(): Stencils {
    return (this.ready ??= stencilsOf(this.theme));
  }

  /** The stencil that spawns its monsters at this depth, or `undefined` if it has none there. */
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

function stencilsOf({ templates, legend, cover = 'pillar' }: RoomTheme): Stencils {
  const sheet = new Sheet();
  const stencilOf = (template: RoomTemplate): Stencil => new Stencil(template, { c: cover }, sheet);
  const inRowsOrAlone = (drawing: string, step: number): [Stencil, Stencil] => [
    stencilOf({ drawing, every: [step, step] }),
    stencilOf({ drawing, place: 'once' }),
  ];
  return {
    furniture: templates.map((choices) => [choices].flat().map((one) => new Stencil(templateOf(one), legend, sheet))),
    cover: inRowsOrAlone('... .c. ...', 3),
    filler: inRowsOrAlone('::::: ::::: ::c:: ::::: :::::', 4),
    spares: ['#c.', '. c #', '# c .', '... .c. ...'].map((drawing) => stencilOf({ drawing, every: [4, 4] })),
  };
}

let nooks: readonly Stencil[] | undefined;

/** Stencils that keep a place by a wall free for a chest, with open floor around it. The best is first. */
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
