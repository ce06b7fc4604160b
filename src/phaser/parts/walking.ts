/** The part behind `walkTo`. */
export const walking = { name: 'walking' } as any;
