import * as Phaser from 'phaser';

// The example keeps its game to itself. This hands it to the test.
const { step } = Phaser.Game.prototype;
Phaser.Game.prototype.step = function (time, delta) {
  Object.assign(window, { game: this, Engine: Phaser });
  step.call(this, time, delta);
};
