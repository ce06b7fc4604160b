export { fieldOfView, visitFieldOfView } from './field-of-view';
export { findPath, type PathOptions } from './find-path';
export type { Box, Cell, Size } from './geometry';
