/** The part behind the options of `collide`, `raycast`, `canSee` and the event `terrain`. */
export const shots = { name: 'shots' } as any;
