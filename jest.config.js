module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // Tests are only transpiled: the type checker runs on the source by itself.
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
  testTimeout: 120_000,
};
