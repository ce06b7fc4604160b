import * as everything from '.';

// Phaser's loader expects the global to be the plugin's class, so the other exports are properties of the class.
export default Object.assign(everything.DungeonPlugin, everything);
