module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  moduleNameMapper: { '^phaser-dungeon/kit$': '<rootDir>/src/core/kit', '^phaser-dungeon/(.*)$': '<rootDir>/src/$1' },
  // Tests are only transpiled: the type checker runs on the source by itself.
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
  globalSetup: '<rootDir>/test/browser/support/global-setup.ts',
  // A global is slow to look up inside the sandbox, and the generators call Math all the time.
  sandboxInjectedGlobals: ['Math'],
  testSequencer: '<rootDir>/test/package/slowest-first.js',
  // Jest would use one worker on two cores, though these tests often wait for a browser or for npm.
  maxWorkers: Math.max(3, require('node:os').availableParallelism() >> 1),
  testTimeout: 120_000,
};
