// Runs in the browser.
import * as Lean from '../../../src/lean';
import '../support/page';

/** Starts a game whose plugin has only the generators, themes and parts that are named. */
function startLean({ generators = [], themes = [], parts = [] }, config = {}) {
  const find = (names) => names.map((name) => Lean[name]);
  const plugin = Lean.createPlugin({ generators: find(generators), themes: find(themes), parts: find(parts) });
  // Phaser remembers a plugin's class by its key, from one game to the next.
  Engine.Plugins.PluginCache.remove('Lean');
  return startGame({ plugins: { scene: [{ key: 'Lean', plugin, mapping: 'dungeon' }] }, ...config });
}

Object.assign(window, { startLean });
