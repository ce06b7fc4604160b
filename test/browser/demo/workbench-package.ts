// The entries that the workbench's copied code may import.
export * from '../../../src';
export * from '../../../src/tiled';
export * from '../../../src/ldtk';
