import type { RoomTheme } from '../../../kit';

type Templates = RoomTheme['templates'];
type Template = Exclude<Templates[number], string | readonly unknown[]>;
type Thing = RoomTheme['legend'][string];

const flat = (...variant: string[]): Thing => ({ variant, solid: false });
const hung = (...variant: string[]): Thing => ({ variant, mounted: true });
const lit = (variant: string, radius: number): Thing => ({ variant, light: { colour: 0xffa858, radius } });

/** All the built-in rooms share it. Digits hang on the wall, and `@` is where somebody works. */
// prettier-ignore
const LEGEND: RoomTheme['legend'] = {
  '@': { kind: 'post' },
  A: 'anvil', B: 'bookcase', C: 'counter', D: 'dresser', E: ['spinningWheel', 'loom'], F: 'feast', G: lit('forge', 5),
  H: lit('hearth', 5), I: lit('oven', 4), J: 'loaves', K: 'cask', L: 'flasks', M: 'wares', N: ['cow', 'cow', 'sheep'],
  O: 'coal', P: lit('cookpot', 3), Q: lit('cauldron', 3), R: 'armour', S: 'sack', T: 'trough', U: 'statue',
  V: 'sarcophagus', W: 'bottles', X: 'cage', Y: 'throne', Z: 'altar',
  a: 'barrel', b: 'bed', c: 'crate', d: 'desk', e: ['planter', 'vase', 'barrel', 'spinningWheel', 'dresser', 'bookcase', 'washtub'],
  f: flat('books'), g: 'globe', h: flat('chair'), i: 'urn', j: ['crate', 'barrel', 'sack'], l: lit('candelabra', 4),
  m: flat('cat'), n: flat('bench'), o: flat('stool'), p: ['planter', 'vase'], q: 'cradle', r: 'rack', s: 'shelf', t: 'table',
  u: 'worktop', v: ['wardrobe', 'dresser', 'nightstand'], w: flat('web', 'spill'), x: flat('straw'), y: 'hay', z: 'brazier',
  1: hung('painting', 'portrait'), 2: hung('pans', 'hams'), 3: hung('antlers', 'shield'), 4: hung('tools'),
  5: hung('banner'), 6: hung('window'), 7: hung('chart'), 8: hung('herbs'), 9: hung('chains'),
  0: { variant: 'torch', mounted: true, light: { colour: 0xffa858, radius: 6 } },
};

/** The first of these drawings that fits, near the middle. */
const middle = (...drawings: string[]): Template[] => drawings.map((drawing) => ({ drawing, place: 'once' }));
/** The first of these drawings that fits, at random. */
const any = (...drawings: string[]): Template[] => drawings.map((drawing) => ({ drawing, place: 'anywhere' }));
const maybe = (chance: number, templates: Template[]): Template[] => templates.map((each) => ({ ...each, chance }));
const rows = (across: number, down: number, ...drawings: string[]): Template[] =>
  drawings.map((drawing) => ({ drawing, every: [across, down] }));
const strewn = (drawing: string, density: number): Template => ({ drawing, place: 'scatter', density });
/** One thing against the back wall, or else against another. */
const byWall = (thing: string): Template[] => any(`# ${thing} .`, `#${thing}.`, `. ${thing} #`);
const inCorner = (thing: string): Template[] => any(`?# #${thing}`, `#${thing} ?#`);
/** The thing that a room is known by, which goes wherever it can. */
const surely = (thing: string, ...drawings: string[]): Template[] =>
  any(...drawings, `# ${thing} .`, `#${thing}.`, thing);
const onWall = (thing: string): Template[] => any(`${thing} :`);

/** A counter with its keeper behind it, and two kinds of goods along the wall. */
function counter(x: string, y: string): Template[] {
  return any(
    `?#####? ,${x}${y}${x}${y}${x}, ...@... .CCCCC. ?.....?`,
    `?#### #${x}${y}${x}, #@... #CCC. ?...?`,
    `?###? ,${x}${y}${x}, ..@.. .CCC. ?...?`,
    `?###? #${x}@.. #CCC. ?...?`,
    `#${x}@.. #CCC. ?...?`,
    '?###? ..@.. .CCC. ?...?',
    '#@.. #CC. ?..?',
    '.@. CCC ?.?',
    '@. CC .?',
    '@ C .',
  );
}

const BED = any('?## #bv ?.?', '?# #b ?.', '# b .', '#b.', 'b');
const HEARTH = surely('H', '### sHD ?.?', '## Hs .?');
const SUPPER = any('?...? .hth. ?...?', '?h? hth', 'hth', 'to');
const RUG = any(':::::: :====: :====:', '=== ===', '== ==');
const AT_HOME = any('@');
const STORES: Templates = [any('?## #cj #S?', '?# #j'), any('#j? #aj ?##', '#j ?#'), rows(2, 1, '# j .'), byWall('j')];
const HOMELY: Templates = [
  inCorner('e'),
  maybe(0.6, byWall('e')),
  maybe(0.5, inCorner('p')),
  onWall('1'),
  maybe(0.25, any('m')),
];

function room(name: string, floor: string | undefined, ...templates: Templates): RoomTheme {
  return { name, floor, rug: ['red', 'blue', 'green', 'purple'], legend: LEGEND, templates };
}

// prettier-ignore
function allRooms(): RoomTheme[] {
  return [
    room('cottage', undefined, HEARTH, BED, SUPPER, AT_HOME, maybe(0.6, RUG), maybe(0.4, BED), ...HOMELY, onWall('8')),
    room('parlour', 'boards', surely('H', '### ?H? h=h', '### BHp ?.?'), SUPPER, AT_HOME, RUG, byWall('B'), ...HOMELY),
    room('workroom', 'planks', HEARTH, any('#Eo', 'Eo'), any('?h #t ?h', 'to'), AT_HOME, inCorner('S'), ...HOMELY, onWall('4')),
    room('diningRoom', 'boards', HEARTH, any('?hhh? .FFF. ?hhh?', '?hh? .FF. ?hh?', 'hFh'), AT_HOME, inCorner('l'), maybe(0.6, RUG), byWall('D'), ...HOMELY),
    room('farmKitchen', 'bricks', surely('H', '### uHP ?.?'), any('?oo? .uu. ?oo?', 'oto'), AT_HOME, byWall('D'), any('#S? #aS ?##'), onWall('2'), ...HOMELY),
    room('bedroom', 'boards', BED, maybe(0.7, any('== ==', '==')), maybe(0.6, inCorner('v')), maybe(0.4, any('#th', '#d.')), maybe(0.4, inCorner('p')), maybe(0.6, onWall('1'))),
    room('nursery', 'boards', BED, byWall('q'), any('== ==', '=='), inCorner('v')),
    room('study', 'boards', any('# d h', '#dh', 'dh'), any('## BB ..', '# B .'), inCorner('g'), maybe(0.6, byWall('B')), any('f'), onWall('7')),
    room('pantry', 'slabs', byWall('s'), ...STORES, onWall('2')),
    room('store', 'planks', ...STORES, rows(4, 4, '.... .cj. .jc. ....'), strewn('x', 0.04)),
    room('landing', 'boards', any(':====:', '==='), inCorner('p'), byWall('D'), byWall('l'), rows(4, 1, '1 :')),
    room('kitchen', 'tiles', surely('H', '### uHs ?@?', '## Hu @?', '# H @'), maybe(0.8, byWall('P')), any('.... .uu. ....', '#u.'), inCorner('a'), inCorner('S'), byWall('s'), onWall('2')),
    room('taproom', 'planks', counter('K', 'W'), any('# H .'), rows(4, 2, '?...? .oto. ?...?', 'oto'), any('#t #o', 'oto'), any('oto'), any('?o? oto'), inCorner('a'), inCorner('p'), onWall('3'), onWall('1')),
    room('nave', 'marble', [{ drawing: '?#? .@. ?Z? ?=?', place: 'once', runner: true }, ...middle('@ Z .', 'Z')], rows(3, 2, 'nn'), '?# #l', '#U ?#', rows(2, 1, '6 :')),
    room('forge', 'bricks', surely('G', '### OGT ?@? ?A? ?.?', '## GO @? A? .?', '# G @'), any('## rr ..', '#r.'), byWall('R'), inCorner('a'), inCorner('j'), byWall('T'), byWall('r'), onWall('4')),
    room('shopFloor', 'boards', counter('s', 's'), surely('s'), any('.... .MM. ....', '#M.'), byWall('M'), ...STORES.slice(0, 2), maybe(0.7, RUG), onWall('7')),
    room('bakersCounter', 'tiles', counter('J', 's'), any('#J. #J.', '#J.'), inCorner('S'), any('oto'), inCorner('p')),
    room('bakehouse', 'bricks', surely('I', '## IO @?', '# I @'), any('#u #u', '#u.'), inCorner('S'), inCorner('S'), byWall('J'), onWall('2')),
    room('dispensary', 'glazed', counter('W', 's'), any('#L. #L.', '#L.'), inCorner('p'), inCorner('p'), byWall('B'), any('#n'), rows(3, 1, '8 :')),
    room('stillroom', 'slabs', surely('Q'), byWall('L'), byWall('W'), inCorner('S'), onWall('8')),
    room('readingRoom', 'boards', counter('B', 'B').slice(3), '# B .', rows(4, 2, '..... .BBB. .....', '.... .BB. ....'), any('hdh', 'dh'), inCorner('g'), inCorner('l'), maybe(0.7, RUG), strewn('f', 0.03)),
    room('stacks', 'boards', '# B .', rows(3, 2, '.... .BB. ....'), inCorner('l'), strewn('f', 0.04)),
    room('goodsFloor', 'planks', any('#d@', 'd@'), rows(3, 3, '.... .cj. .jc. ....', '.... .cj. ....'), ...STORES, rows(1, 2, '#j.'), strewn('x', 0.04)),
    room('office', 'boards', any('# d h', '#dh'), byWall('B'), inCorner('c'), onWall('7')),
    room('greatHall', 'chequer', [{ drawing: '##### z.Y.z ?@=??', place: 'once', runner: true }, { drawing: '?#? .Y. @=?', place: 'once', runner: true }, ...any('Y@')], any('?hhh? .FFF. ?hhh?', '?hh? .FF. ?hh?'), any('?hh? .FF. ?hh?'), '?# #R', '#l ?#', byWall('H'), rows(3, 1, '5 :')),
    room('guardroom', 'slabs', any('?ooo? .ttt. ?ooo?', 'oto'), any('## rr @.', '#r@', '@'), byWall('H'), inCorner('R'), inCorner('a'), onWall('3'), onWall('5')),
    room('armoury', 'slabs', any('## rr ..', '#r.'), inCorner('R'), byWall('r'), inCorner('R'), inCorner('c'), onWall('3')),
    room('dormitory', 'planks', rows(2, 1, '# b .'), rows(1, 2, '#b.'), BED, inCorner('c'), onWall('3')),
    room('stable', 'earth', rows(2, 1, '# N x'), any('#y? #yy ?##', '#y ?#'), byWall('T'), inCorner('y'), inCorner('S'), strewn('x', 0.15), onWall('4')),
    room('cellar', 'cobbles', rows(3, 1, '## KW ..'), rows(4, 3, '.... .KK. ....'), ...STORES, rows(5, 1, '0 ,'), strewn('w', 0.04)),
    room('crypt', 'slabs', rows(2, 3, '... .V. ...'), '?# #i', '#i ?#', rows(4, 1, '0 ,'), strewn('w', 0.05)),
    room('gaol', 'cobbles', rows(2, 1, '# X .'), any('oto'), byWall('r'), inCorner('a'), rows(5, 1, '0 ,'), onWall('9'), strewn('x', 0.06)),
  ];
}

/** The rooms that the built-in buildings have, by name. */
export const ROOMS: Readonly<Record<string, RoomTheme>> = /* @__PURE__ */ Object.fromEntries(
  /* @__PURE__ */ allRooms().map((each) => [each.name, each]),
);
