export type CollideOptions = object;
export type RayOptions = object;
export type Hit = object;
