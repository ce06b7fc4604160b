import { StampView } from '../stage/stamp-view';

/** The part that shows art that is free of the grid. It comes with the layouts that need it, but an LDtk theme must name it. */
export const stamps = { name: 'stamps', StampView };
