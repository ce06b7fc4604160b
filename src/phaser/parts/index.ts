// A file each, so that a bundler drops all that an unused one imports.

export { arcade } from './arcade';
export { fog } from './fog';
export { hiddenRooms } from './hidden-rooms';
export { matter } from './matter';
export { minimap } from './minimap';
export { painted } from './painted';
export { preview } from './preview';
export { saves } from './saves';
export { slices } from './slices';
export { tracking } from './tracking';
export { wander } from './wander';
export { worlds } from './worlds';
