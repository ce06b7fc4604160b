import { around, clamp, movedBox, type Size } from '../../base/geometry';
import type { Random, Range } from '../../base/random';
import type { Steps } from '../../base/steps';
import type { SharedSettings } from '../../kit/config';
import type { Settings } from '../../kit/generator';
import { Mark } from '../../kit/marks';
import type { Annex, CorePart, Solver } from '../../kit/part';
import { findTravelledSquares } from '../../kit/placement/exits';
import type { Prefab } from '../../kit/prefab/prefab';
import type { CountedSetPiece, SetPiece, SetPieceName } from '../../kit/prefab/set-piece';
import { isThickEnough } from '../../kit/prefab/thick-enough';
import { Setback } from '../../kit/setback';
import type { WorkingDraft } from '../../kit/working-draft';
import { featureTerrainsOption } from '../features/terrains-option';
import { findPlace } from '../include';
import { build } from './build';
import { builtInSetPiece, hasFitMoat } from './built-in';
import { type Forms, formsOf } from './forms';
import { NAMES, setPiecesOption } from './option';
import { RockSearch, type RockPocket } from './sites';

/** A floor gets one set piece for this many cells, which is about the default size of a floor. */
const CELLS_EACH = 4000;
const MOST_UNASKED = 8;
/** Rock is reserved for an optional set piece only if the map's area is at least this many times its area. */
const ROOM_TO_SPARE = 12;

/** The option `setPieces`. */
export const setPieces: CorePart = {
  name: 'setPieces',
  options: { setPieces: setPiecesOption, featureTerrains: featureTerrainsOption },
  annex: (draft, settings, solver) =>
    settings.setPieces.length > 0 ? new SetPieces(draft, settings, solver()) : undefined,
};

/** The set pieces of one floor. They are dug into unused rock once the start and the stairs are placed. */
class SetPieces implements Annex {
  readonly name = 'build set pieces';
  private readonly random: Random;
  /** The set pieces that can still be chosen. Each is removed once it has been tried. */
  private pool: SetPiece[];
  /** How many more to choose. */
  private left: number;
  private readonly plots: [SetPiece, RockPocket][] = [];
  /** The set pieces that have a `count` but no reserved plot. `shortfall` is the error to give if one does not fit. */
  private readonly waiting: [SetPiece, shortfall: string | undefined][] = [];
  private search?: RockSearch = undefined;

  constructor(
    private readonly draft: WorkingDraft,
    private readonly settings: SharedSettings,
    private readonly solver: Solver,
  ) {
    this.random = draft.random.fork('set pieces');
    this.pool = this.fullPool();
    this.left = clamp(Math.round((draft.width * draft.height) / CELLS_EACH), 1, MOST_UNASKED);
    // Report a game's own prefab that can never be built. Otherwise it would silently never appear.
    for (const choice of settings.setPieces) if (typeof choice === 'object' && 'prefabs' in choice) this.check(choice);
  }

  /**
   * Reserves rock for the set pieces that have a `count`, and also for the others if the generator would leave no rock.
   */
  *reserve(): Steps {
    const { generator } = this.draft.request!;
    const counted = this.settings.setPieces.filter((each) => typeof each === 'object' && 'setPiece' in each);
    for (const { setPiece: given, count } of counted as CountedSetPiece[]) {
      const setPiece = setPieceOf(given);
      if (!setPiece.prefabs.some((prefab) => this.suitsDepth(prefab))) continue;
      this.check(setPiece);
      const [least, most] = count as Range;
      const shortfall =
        `Option "setPieces" asks for ${least} of "${setPiece.name}", but fewer fit. ` +
        'Ask for fewer, or use a larger "width" and "height".';
      for (let copy = 0, wanted = this.random.int(least, most); copy < wanted; copy++) {
        // A generator with `layOut` has already decided where its rooms go, so nothing can be reserved.
        if (generator.layOut) this.waiting.push([setPiece, copy < least ? shortfall : undefined]);
        else if (yield* this.keepPlot(setPiece, copy < least)) continue;
        else if (copy < least) throw new Setback(shortfall);
        else this.waiting.push([setPiece, undefined]);
      }
    }
    if (!generator.fillsMap) return;
    for (let next; this.left > 0 && (next = this.draw());) if (yield* this.keepPlot(next, false)) this.left--;
  }

  *build(): Steps {
    const { draft, settings, random } = this;
    for (const [setPiece, site] of this.plots) {
      if (!build(draft, setPiece, site, settings, random))
        throw new Setback(
          `Option "setPieces": "${setPiece.name}" has no place for its lever. Use a larger "width" and "height".`,
        );
    }
    const isTravelled = draft.passageWidth > 1 ? yield* findTravelledSquares(draft, draft.start) : draft.isOpen;
    this.search = new RockSearch(draft, isTravelled, settings.stairsDistance);
    for (const [setPiece, shortfall] of this.waiting) {
      if (!(yield* this.dig(setPiece)) && shortfall) throw new Setback(shortfall);
      yield;
    }
    for (let next; this.left > 0 && (next = this.draw());) {
      if ((yield* this.dig(next)) && --this.left === 0) return;
      yield;
    }
  }

  private fullPool(): SetPiece[] {
    const pool: SetPiece[] = [];
    for (const choice of this.settings.setPieces) {
      if (choice === 'defaults') for (const name of NAMES) pool.push(builtInSetPiece(name));
      else if (typeof choice === 'string' || 'prefabs' in choice) pool.push(setPieceOf(choice));
    }
    return pool;
  }

  /** Picks the next set piece to try. None is picked twice for one floor. */
  private draw(): SetPiece | undefined {
    const drawn = this.random.pickByWeight(this.pool, weightOf);
    this.pool = this.pool.filter((each) => each !== drawn);
    return drawn;
  }

  private *dig(setPiece: SetPiece): Steps<boolean> {
    const { draft, settings, random } = this;
    for (const prefab of this.drawingsOf(setPiece)) {
      yield;
      const forms = this.formsOf(prefab);
      yield;
      const site = this.search!.find(forms, random);
      if (site && build(draft, setPiece, site, settings, random)) return true;
    }
    return false;
  }

  private *keepPlot(setPiece: SetPiece, isNeeded: boolean): Steps<boolean> {
    const { draft, random } = this;
    const side = draft.passageWidth;
    for (const join of draft.joins) draft.mark(around(join, side), Mark.Passable);
    for (const prefab of this.drawingsOf(setPiece)) {
      const { entrances } = this.formsOf(prefab);
      const pieces = [...new Set(entrances.map(({ piece }) => piece))];
      const isSpare = ({ width, height }: Size): boolean => ROOM_TO_SPARE * width * height <= draft.marks.length;
      if (pieces.length === 0 || !(isNeeded || isSpare(pieces[0]))) continue;
      const [placing, usable = []] = (yield* findPlace(draft, pieces, draft.zones, false, random, isNeeded)) ?? [];
      const doorway = random.pick(usable.filter((each) => entrances.some((entrance) => entrance.doorway === each)));
      if (!placing || !doorway) continue;
      const outside = movedBox({ ...doorway.landing, width: side, height: side }, placing);
      draft.fill(outside, 'floor');
      for (const box of [placing, outside]) draft.reserve(box);
      draft.keepClear(outside);
      draft.joins.push({ x: outside.x, y: outside.y });
      this.plots.push([setPiece, { placing, doorway, passage: 0, isPlot: true }]);
      return true;
    }
    return false;
  }

  /** The prefabs that suit this floor, in a random order where those with more weight tend to come first. */
  private drawingsOf(setPiece: SetPiece): Prefab[] {
    const { featureTerrains, setPieces: choices, lakes, minThickness } = this.settings as Settings;
    // A generator that is told to make no lakes makes no moat either.
    const drawn = lakes === 0 ? [] : featureTerrains;
    const isIsland = setPiece === builtInSetPiece('island');
    const isNamed = choices.some((each) => each === 'island' || (each as CountedSetPiece).setPiece === 'island');
    const suitsArt = (prefab: Prefab): boolean =>
      hasFitMoat(prefab, drawn, isNamed) && (isNamed || isThickEnough(prefab, minThickness));
    const left = setPiece.prefabs.filter((prefab) => this.suitsDepth(prefab) && (!isIsland || suitsArt(prefab)));
    const ordered: Prefab[] = [];
    for (let next; (next = this.random.pickByWeight(left, weightOf));)
      ordered.push(...left.splice(left.indexOf(next), 1));
    return ordered;
  }

  private check({ prefabs }: SetPiece): void {
    const faults = prefabs.map((prefab) => this.formsOf(prefab).fault);
    if (faults.every(Boolean)) throw faults[0]!;
  }

  private suitsDepth({ depth: [first, last] }: Prefab): boolean {
    return this.draft.depth >= first && this.draft.depth <= last;
  }

  private formsOf(prefab: Prefab): Forms {
    return formsOf(prefab, this.draft, this.solver);
  }
}

function setPieceOf(choice: SetPiece | SetPieceName): SetPiece {
  return typeof choice === 'string' ? builtInSetPiece(choice) : choice;
}

function weightOf({ weight }: { weight: number }): number {
  return weight;
}
