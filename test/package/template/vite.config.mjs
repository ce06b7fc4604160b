export default {
  base: './',
  build: {
    // Minifying Phaser takes far longer than the rest of the test.
    minify: false,
    rollupOptions: { output: { entryFileNames: 'bundle.js', manualChunks: { phaser: ['phaser'] } } },
  },
};
