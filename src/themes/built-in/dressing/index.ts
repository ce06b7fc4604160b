import type { BuiltInTheme } from '../../theme';
import { buildingArt } from './buildings';
import { dress, type Dressing } from './dressing';
import { featureArt } from './features';
import { floorArt } from './floor-wear';
import { landArt } from './land';
import { lend } from './lend';
import { roomArt } from './rooms';
import { setPieceArt } from './set-pieces';
import { townThings } from './town-things';

/** A later one is drawn over an earlier one. */
const DRESSINGS: readonly Dressing[] = [floorArt, roomArt, featureArt, setPieceArt, townThings, landArt, buildingArt];

const dressedThemes = new WeakMap<BuiltInTheme, BuiltInTheme>();

/** A built-in theme with all the art that the lean entry's bare themes leave out. */
export function dressed(theme: BuiltInTheme): BuiltInTheme {
  if (!dressedThemes.has(theme)) {
    const made = Object.assign(dress(theme, DRESSINGS), { lend });
    dressedThemes.set(theme, made).set(made, made);
  }
  return dressedThemes.get(theme)!;
}
