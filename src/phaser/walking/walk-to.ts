export type WalkOptions = object;
