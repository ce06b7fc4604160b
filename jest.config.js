module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  moduleNameMapper: { '^phaser-dungeon/(.*)$': '<rootDir>/src/$1' },
  // Tests are only transpiled: the type checker runs on the source by itself.
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
  globalSetup: '<rootDir>/test/browser/support/global-setup.ts',
  // A global is slow to look up inside the sandbox, and the generators call Math all the time.
  sandboxInjectedGlobals: ['Math'],
  testTimeout: 120_000,
};
