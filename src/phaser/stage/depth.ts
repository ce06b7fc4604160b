/**
 * Every depth that a stage uses is between `min` and `max`. These are below 0, Phaser's default, so anything else that
 * a game adds is drawn over the stage. `hud` is also above a stage whose layers grid-engine has renumbered from 0.
 */
export const DEPTH = { min: -100, max: -1, hud: 100 } as const;
