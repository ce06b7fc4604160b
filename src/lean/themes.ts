import { hero } from '../phaser/stage/hero';
import { castle as bareCastle } from '../themes/built-in/themes/castle';
import { caveTheme as bareCaveTheme } from '../themes/built-in/themes/cave';
import { crypt as bareCrypt } from '../themes/built-in/themes/crypt';
import { ice as bareIce } from '../themes/built-in/themes/ice';
import { sewer as bareSewer } from '../themes/built-in/themes/sewer';
import { volcanic as bareVolcanic } from '../themes/built-in/themes/volcanic';
import { forest as bareForest } from '../themes/built-in/themes/forest';
import { townTheme as bareTownTheme } from '../themes/built-in/themes/town';
import type { BuiltInTheme } from '../themes/theme';

/** The built-in hero comes with the built-in themes, so a game with only its own art bundles no code for it. */
function withHero(theme: BuiltInTheme): BuiltInTheme {
  return Object.assign(theme, { needs: [hero] });
}

/** The built-in theme `castle`. */
export const castle: BuiltInTheme = /* @__PURE__ */ withHero(bareCastle);
/** The built-in theme `cave`. */
export const caveTheme: BuiltInTheme = /* @__PURE__ */ withHero(bareCaveTheme);
/** The built-in theme `crypt`. */
export const crypt: BuiltInTheme = /* @__PURE__ */ withHero(bareCrypt);
/** The built-in theme `ice`. */
export const ice: BuiltInTheme = /* @__PURE__ */ withHero(bareIce);
/** The built-in theme `sewer`. */
export const sewer: BuiltInTheme = /* @__PURE__ */ withHero(bareSewer);
/** The built-in theme `volcanic`. */
export const volcanic: BuiltInTheme = /* @__PURE__ */ withHero(bareVolcanic);
/** The built-in theme `forest`. */
export const forest: BuiltInTheme = /* @__PURE__ */ withHero(bareForest);
/** The built-in theme `town`. */
export const townTheme: BuiltInTheme = /* @__PURE__ */ withHero(bareTownTheme);
