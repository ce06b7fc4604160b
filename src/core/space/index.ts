export type { Box, Cell, Size } from './geometry';
