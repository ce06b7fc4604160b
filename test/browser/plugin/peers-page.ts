// Runs in the browser: the plugin's page, with the other plugins that it must work beside.
import { GridEngine } from 'grid-engine';
// Its "exports" field lacks the leading "./", so bundlers refuse the package's name.
import PhaserRaycaster from '../../../node_modules/phaser-raycaster/src/main-esm.js';
import './page';

const plugins = {
  scene: [
    { key: 'DungeonPlugin', plugin: Dungeon.DungeonPlugin, mapping: 'dungeon' },
    { key: 'gridEngine', plugin: GridEngine, mapping: 'gridEngine' },
    { key: 'PhaserRaycaster', plugin: PhaserRaycaster, mapping: 'raycasterPlugin' },
  ],
};

window.startWithPeers = (config) => startGame({ plugins, ...config });
