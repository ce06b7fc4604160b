const { mkdirSync, rmSync, writeFileSync } = require('node:fs');

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
writeFileSync('dist/index.html', '<!doctype html><script defer src="bundle.js"></script>');

module.exports = ({ loaders }) => ({
  mode: 'production',
  entry: './src/main.ts',
  output: { filename: 'bundle.js' },
  resolve: { extensions: ['.ts', '.js', '.json'] },
  resolveLoader: { modules: [loaders] },
  module: {
    rules: [{ test: /\.ts$/, exclude: /node_modules/, loader: 'ts-loader', options: { transpileOnly: true } }],
  },
  // Minifying Phaser takes far longer than the rest of the test.
  optimization: { minimize: false },
  performance: false,
});
