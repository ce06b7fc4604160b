/**
 * Every depth that a stage uses lies from `min` up to `max`. That is below 0, Phaser's default, so whatever else a game
 * adds is drawn over the stage. `hud` is also over a stage whose layers grid-engine has renumbered from 0.
 */
export const DEPTH = { min: -100, max: -1, hud: 100 } as const;
