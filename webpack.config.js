const { resolve } = require('node:path');
const { paths } = require('./tsconfig.json').compilerOptions;

const fromRoot = (path) => resolve(__dirname, path);

/** The built plugin as one file, for a page that has the global `Phaser`. The global `DungeonPlugin` is the class itself. */
const scriptTag = {
  name: 'script-tag',
  mode: 'production',
  context: __dirname,
  entry: { 'phaser-dungeon.min': './dist/esm/script-tag.js' },
  output: {
    path: fromRoot('dist'),
    library: { name: 'DungeonPlugin', type: 'window', export: 'default' },
  },
  externals: { phaser: 'Phaser' },
  performance: false,
  stats: 'errors-warnings',
};

/** The demo games and the workbench, which reach the source through the package's public names. */
const site = {
  name: 'site',
  mode: 'production',
  context: __dirname,
  entry: {
    game: ['./demo/game/main.ts', './demo/index.html', './demo/game/game.css'],
    roguelite: ['./demo/roguelite/main.ts', './demo/roguelite.html', './demo/roguelite/roguelite.css'],
    workbench: [
      './demo/workbench/main.ts',
      './demo/workbench.html',
      './demo/workbench/workbench.css',
      './demo/workbench/controls/controls.css',
      './demo/workbench/editors.css',
      './demo/common/base.css',
    ],
  },
  output: { path: fromRoot('site'), clean: true },
  resolve: {
    extensions: ['.ts', '.js'],
    // Without 'development', which would bring in a lit-html that warns of itself in the console.
    conditionNames: ['browser', 'import', 'module', 'require'],
    alias: {
      ...Object.fromEntries(Object.entries(paths).map(([name, [path]]) => [`${name}$`, fromRoot(path)])),
      phaser$: fromRoot('node_modules/phaser/dist/phaser.esm.min.js'),
    },
  },
  module: {
    rules: [
      { test: /\.ts$/, loader: 'ts-loader', options: { transpileOnly: true, compilerOptions: { noEmit: false } } },
      { test: /\.(html|css)$/, type: 'asset/resource', generator: { filename: '[name][ext]' }, sideEffects: true },
    ],
  },
  optimization: {
    // The demo is an example, so it stays readable in the browser. Phaser comes minified.
    minimize: false,
    splitChunks: {
      cacheGroups: {
        phaser: { test: /phaser\.esm/, name: 'phaser', chunks: 'all' },
        defaultVendors: false,
        default: false,
      },
    },
  },
  devServer: { host: 'localhost', static: false, hot: false },
  performance: false,
  stats: 'errors-warnings',
};

module.exports = [scriptTag, site];
