/** The part behind `level.seal`. */
export const sealing = { name: 'sealing' };
