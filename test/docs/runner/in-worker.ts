// The Web Worker that samples start as level-worker.js.
import { generate } from 'phaser-dungeon/core';

self.onmessage = ({ data: config }) => self.postMessage(generate(config).save());
