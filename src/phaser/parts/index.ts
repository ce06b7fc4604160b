// A file each, so that a bundler drops all that an unused one imports.

export { matter } from './matter';
export { minimap } from './minimap';
export { preview } from './preview';
export { saves } from './saves';
export { worlds } from './worlds';
