const { default: Sequencer } = require('@jest/test-sequencer');

const SLOW_TO_SLOWEST = ['browser', 'pictures', 'samples', 'workbench', 'game', 'tarball', 'git-url'];
const slowness = ({ path }) => SLOW_TO_SLOWEST.findLastIndex((part) => path.includes(part));

/** Starts the tests that install and build before the others, so that no worker is left alone with one at the end. */
module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => slowness(b) - slowness(a));
  }
};
