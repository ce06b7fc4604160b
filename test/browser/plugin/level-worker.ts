// The Web Worker of docs/plugin.md.
import { generate } from '../../../src/core';

self.onmessage = ({ data: config }) => self.postMessage(generate(config).save());
