import type { TableRow } from './table';

/** The spawn tables that come with the package. */
export type TableName = 'castle monsters' | 'cave monsters' | 'outdoor monsters' | 'loot';

export const BUILT_IN_TABLES: Readonly<Record<TableName, readonly TableRow[]>> = {
  'castle monsters': [
    { variant: 'rat', weight: 4, depth: [1, 4], pack: [2, 3] },
    { variant: 'goblin', weight: 3, depth: [1, 3] },
    { variant: 'skeleton', weight: 3, depth: [1, 6] },
    { variant: 'goblin', weight: 4, depth: [4, 9], pack: [2, 3], cost: 2 },
    { variant: 'ghost', weight: 2, depth: [3, Infinity], cost: 3 },
    { variant: 'skeleton', weight: 4, depth: [7, Infinity], pack: [2, 4], cost: 2 },
    { variant: 'ghost', weight: 2, depth: [10, Infinity], pack: [2, 3], cost: 3 },
  ],
  'cave monsters': [
    { variant: 'bat', weight: 3, depth: [1, 6], pack: [2, 3] },
    { variant: 'slime', weight: 4, depth: [1, 4] },
    { variant: 'spider', weight: 2, depth: [1, 7], cost: 2 },
    { variant: 'slime', weight: 3, depth: [5, Infinity], pack: [2, 4] },
    { variant: 'spider', weight: 4, depth: [8, Infinity], pack: [2, 3], cost: 2 },
    { variant: 'ghost', weight: 1, depth: [8, Infinity], cost: 3 },
  ],
  'outdoor monsters': [
    { variant: 'slime', weight: 3, depth: [1, 5] },
    { variant: 'goblin', weight: 2, depth: [1, 4], pack: [1, 2] },
    { variant: 'wolf', weight: 2, depth: [1, 4], pack: [1, 2], cost: 2 },
    { variant: 'goblin', weight: 3, depth: [5, Infinity], pack: [2, 4] },
    { variant: 'wolf', weight: 3, depth: [5, Infinity], pack: [3, 4], cost: 2 },
  ],
  loot: [
    { variant: 'coins', weight: 5, depth: [1, 4], pack: [5, 20] },
    { variant: 'coins', weight: 5, depth: [5, Infinity], pack: [20, 80] },
    { variant: 'potion', weight: 3 },
    { variant: ['sword', 'shield', 'armour'], weight: 1 },
    { variant: 'gem', weight: 2, depth: [4, Infinity], pack: [1, 3] },
  ],
};
