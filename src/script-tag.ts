import * as everything from '.';

// Phaser's loader takes the global for the plugin's class, so the other public names hang on the class.
export default Object.assign(everything.DungeonPlugin, everything);
