// Each part has its own file, so that a bundler drops everything that an unused part imports.

export { arcade } from './arcade';
export { coop } from './coop';
export { fog } from './fog';
export { hiddenRooms } from './hidden-rooms';
export { light } from './light';
export { matter } from './matter';
export { minimap } from './minimap';
export { painted } from './painted';
export { people } from './people';
export { preview } from './preview';
export { roomCamera } from './room-camera';
export { roomMap } from './room-map';
export { saves } from './saves';
export { sealing } from './sealing';
export { shots } from './shots';
export { slices } from './slices';
export { stamps } from './stamps';
export { tracking } from './tracking';
export { walking } from './walking';
export { wander } from './wander';
export { worlds } from './worlds';
