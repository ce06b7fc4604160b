import type { SetPieceName } from '../../kit/prefab/set-piece';

/** One way that a set piece may look. */
export interface Drawing {
  readonly text: string;
  /** Bars and cracks are seen best from the south, so drawings with them are not rotated. */
  readonly rotate?: false;
  /** Whether it is the fallback for wide heroes, thick walls and awkward spaces, and so is tried last. */
  readonly isRoomy?: true;
}

/** `built-in.ts` has the legend. */
export const DRAWINGS: Record<SetPieceName, readonly Drawing[]> = {
  // The treasure is in plain sight, and the one bridge to it is guarded.
  island: [
    {
      text: `
         #######
        ##~~~~~##
        #~~F$F~~#
        #~~._.~~#
        #~~~=~~~#
        #.~~=~~.#
        +.v...v.+
        ####+####`,
    },
    {
      text: `
        ###########
        #x..v.v..u#
        #.~~~=~~~.#
        #.~~._.~~.#
        +.~~F$F~~.+
        #..~~~~~..#
        ##.......##
         ####+####`,
    },
    {
      isRoomy: true,
      text: `
        #########
        #~~F$F~~#
        #~~...~~#
        #~~===~~#
        #v.....v#
        #.......#
        #.......#
        ####+####`,
    },
  ],
  // The guards stand between the door and the lever of the vault.
  guardedVault: [
    {
      text: `
         #######
         #$.*.$#
        ####A####
        #a.F_F.R#
        #g.._.g.#
        #.g._...+
        #u.._..u#
        ####+####`,
    },
    {
      text: `
        ###########
        #$*#Fag..u#
        #..A______+
        #$*#F.g..R#
        ###########`,
    },
    {
      isRoomy: true,
      text: `
        #############
        #$..###ag...#
        #...###.....#
        #*..###.....#
        #...##A.....+
        #...###.....#
        #...###.....#
        #*..###.....#
        #$..###.g..R#
        #############`,
    },
  ],
  // No lever is drawn, so one is placed outside, a room or two away.
  cage: [
    {
      rotate: false,
      text: `
        #########
        #x.p.*.$#
        #II#A#II#
        +.......+
        #F..g..F#
        ####+####`,
    },
    {
      rotate: false,
      text: `
        ####+####
        #u.....F#
        +.III#A##
        #.Ip...x#
        #.I$.*..#
        #########`,
    },
    {
      isRoomy: true,
      text: `
        #######
        #p.$.x#
        #.....#
        #.....#
        #.....#
        ###A###`,
    },
  ],
  // One winding path avoids all the traps.
  trappedHall: [
    {
      text: `
        ############
        #S.^...^x..#
        +..^.^.^.^.#
        #S...^...^$#
        ############`,
    },
    {
      text: `
        #######
        #F.$.*#
        #!!^^.#
        #.....#
        #.^!!^#
        #..x.^#
        #^^!..#
        #S...S#
        ###+###`,
    },
    {
      isRoomy: true,
      text: `
        ############
        #...^^^!...#
        #...^x^!...#
        +..........#
        #..........#
        #.........$#
        #S..^^^!..F#
        ############`,
    },
  ],
  crackedWall: [
    {
      rotate: false,
      text: `
        ######
        #u$*u#
        #...u#
        #r...#
        ##X###`,
    },
    {
      rotate: false,
      text: `
        #####
        #u$*#
        #..x#
        ##X##`,
    },
    {
      isRoomy: true,
      text: `
        #####
        #u$u#
        #...#
        #...#
        #...#
        ##X##`,
    },
  ],
  // The pressure plate in front of the chest lets the monsters out.
  ambush: [
    {
      text: `
           #####
        ####F$F####
        #k.A.P.A.k#
        ####._.####
        #k.A._.A.k#
        ####x_.####
           ##+##`,
    },
    {
      text: `
        #########
        #k#F$F#k#
        #x#.P.#.#
        #A#._.#A#
        +..._..x+
        ####+####`,
    },
  ],
  // Each lever opens the cell that holds the next.
  leverChain: [
    {
      text: `
        #########
        #b.#$#.c#
        #x.#*#.k#
        ##A#C#B##
        #..F_F..#
        +..._..a#
        ####+####`,
    },
  ],
};
