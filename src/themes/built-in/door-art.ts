import { doorKindOf } from '../../core/model/door';
import { type Direction, DIRECTIONS, type Entity } from '../../core/model/entity';
import type { SpriteArt } from '../entity-art';
import { Atlas } from './atlas';
import type { Picture } from './picture';
import { addArrows, frontBars, frontDoor, IRON_INKS, LOCK_INKS, sideBars, sideDoor, WOOD_INKS } from './sprites/doors';

const WIDEST = 3;

/** Draws a door of some span, as seen from the front or else from above. */
type Leaf = (span: number, isFront: boolean) => Picture;

const boards =
  (inks: string, isOpen = false): Leaf =>
  (span, isFront) =>
    (isFront ? frontDoor : sideDoor)(span, inks, isOpen);
const bars =
  (isOpen: boolean): Leaf =>
  (span, isFront) =>
    (isFront ? frontBars : sideBars)(span, isOpen);

/** Those that most levels have share a sheet. */
const USUAL: Record<string, Leaf> = {
  open: boards(WOOD_INKS, true),
  wood: boards(WOOD_INKS),
  ...Object.fromEntries(Object.entries(LOCK_INKS).map(([lock, inks]) => [lock, boards(inks)])),
};
const RARE: Record<string, Leaf> = { iron: boards(IRON_INKS), bars: bars(false), raised: bars(true) };

/** The arrow on a door that can be passed in only one direction, either permanently or only the first time. */
interface Sign {
  readonly toward: Direction;
  readonly isForGood: boolean;
}

const sheets = new Map<string, (leaf: string, isFront: boolean) => SpriteArt>();

/** A door's look follows from how it behaves, so the variants that a game defines have art too. */
export function doorArt(door: Entity): SpriteArt {
  const { axis, span = 1, toward } = door.data;
  const [leaf, sign, width] = [leafOf(door), signOf(door), Math.min(span, WIDEST)];
  const isUsual = leaf in USUAL;
  const signName = sign ? `-${sign.isForGood ? 'one-way' : 'shortcut'}-${sign.toward}` : '';
  const key = `dungeon-${isUsual ? 'doors' : 'gates'}-${width}${signName}`;
  if (!sheets.has(key)) sheets.set(key, sheetOf(key, isUsual ? USUAL : RARE, width, sign));
  const isFront = axis ? axis === 'x' : span > 1 || (toward !== 'east' && toward !== 'west');
  return sheets.get(key)!(leaf, isFront);
}

function leafOf(door: Entity): string {
  const { opener, opaque } = doorKindOf(door);
  if (door.data.open) return opener === 'switch' || !opaque ? 'raised' : 'open';
  const { lock = '' } = door.data;
  // A lock with a name that is not a built-in colour must still look locked.
  if (opener === 'key') return Object.hasOwn(LOCK_INKS, lock) ? lock : 'red';
  if (!opaque) return 'bars';
  return opener === 'touch' ? 'wood' : 'iron';
}

function signOf(door: Entity): Sign | undefined {
  const { oneWay } = doorKindOf(door);
  const { toward, open } = door.data;
  const isOneWay = oneWay === true || (oneWay && !open);
  return isOneWay && DIRECTIONS.includes(toward!) ? { toward: toward!, isForGood: oneWay === true } : undefined;
}

/** Each span and each sign has sheets to itself, since a level seldom needs many. */
function sheetOf(key: string, leaves: Record<string, Leaf>, span: number, sign?: Sign) {
  const atlas = new Atlas(key, 18, 1);
  const { sheet } = atlas;
  const [fronts, sides] = [true, false].map((isFront) => {
    const add = (leaf: Leaf): SpriteArt => {
      const draw = (): Picture =>
        sign ? addArrows(leaf(span, isFront), sign.toward, sign.isForGood) : leaf(span, isFront);
      const [columns, rows] = isFront ? [span, 1] : [1, span];
      return { sheet, frame: atlas.add(draw, columns, rows), columns, rows };
    };
    return new Map(Object.entries(leaves).map(([name, leaf]) => [name, add(leaf)]));
  });
  return (leaf: string, isFront: boolean): SpriteArt => (isFront ? fronts : sides).get(leaf)!;
}
