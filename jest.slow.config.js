// The packed package, and slow repeats of what `npm test` checks once: another way to install, to serve or to play.
module.exports = { ...require('./jest.config'), testMatch: ['**/*.slow.ts'] };
