import type { RoomTheme } from '../../../kit';

type Templates = RoomTheme['templates'];
type Template = Exclude<Templates[number], string | readonly unknown[]>;
type Thing = RoomTheme['legend'][string];

const flat = (...variant: string[]): Thing => ({ variant, solid: false });
const hung = (...variant: string[]): Thing => ({ variant, mounted: true });
/** The built-in art draws each of these a little differently. */
const homely = (variant: string): Thing => ({ variant, data: { homely: true } });
const lit = (variant: string, radius: number): Thing => ({ variant, light: { colour: 0xffa858, radius } });

/** The legend that all the built-in rooms share. Digits hang on the wall, and `@` is where somebody works. */
// prettier-ignore
const legendOf = (): RoomTheme['legend'] => ({
  '@': { kind: 'post' }, '+': flat('cinders'), '-': ['dummy', 'target'], '|': 'pillar',
  A: 'anvil', B: 'bookcase', C: homely('counter'), D: 'dresser', E: ['spinningWheel', 'loom'], F: 'feast', G: lit('forge', 5),
  H: lit('hearth', 5), I: lit('oven', 4), J: 'loaves', K: 'cask', L: 'flasks', M: 'wares', N: ['cow', 'cow', 'sheep'],
  O: 'coal', P: lit('cookpot', 3), Q: lit('cauldron', 3), R: 'armour', S: 'sack', T: 'trough', U: 'statue',
  V: 'sarcophagus', W: 'bottles', X: 'cage', Y: 'throne', Z: 'altar',
  a: 'barrel', b: homely('bed'), c: 'crate', d: 'desk', e: ['planter', 'vase', 'barrel', 'spinningWheel', 'dresser', 'bookcase', 'washtub'],
  f: flat('books'), g: 'globe', h: flat('chair'), i: 'urn', j: ['crate', 'barrel', 'sack'], l: lit('candelabra', 4),
  m: flat('cat'), n: flat('bench'), o: flat('stool'), p: ['planter', 'vase'], q: 'cradle', r: 'rack', s: 'shelf', t: 'table',
  u: 'worktop', v: ['wardrobe', 'dresser', 'nightstand'], w: flat('web', 'spill'), x: flat('straw'), y: 'hay', z: 'brazier',
  1: hung('painting', 'portrait'), 2: hung('pans', 'hams'), 3: hung('antlers', 'shield'), 4: hung('tools'),
  5: hung('banner'), 6: hung('window'), 7: hung('chart'), 8: hung('herbs'), 9: hung('chains'),
  0: { variant: 'torch', mounted: true, light: { colour: 0xffa858, radius: 6 } },
});

/** Places the first of these drawings that fits, near the middle. */
const middle = (...drawings: string[]): Template[] => drawings.map((drawing) => ({ drawing, place: 'once' }));
/** Places the first of these drawings that fits, at a random position. */
const any = (...drawings: string[]): Template[] => drawings.map((drawing) => ({ drawing, place: 'anywhere' }));
const maybe = (chance: number, templates: Template[]): Template[] => templates.map((each) => ({ ...each, chance }));
const rows = (across: number, down: number, ...drawings: string[]): Template[] =>
  drawings.map((drawing) => ({ drawing, every: [across, down] }));
/** Places one of these drawings wherever it fits. Each is as likely as the next. */
const either = (...drawings: string[]): Template[] =>
  drawings.map((drawing, at) => ({ drawing, chance: 1 / (drawings.length - at) }));
const strewn = (drawing: string, density: number): Template => ({ drawing, place: 'scatter', density });
/** One thing against the back wall, or else against another. */
const byWall = (thing: string): Template[] => any(`# ${thing} .`, `#${thing}.`, `. ${thing} #`);
const inCorner = (thing: string): Template[] => any(`?# #${thing}`, `#${thing} ?#`);
/** The furniture that defines a room, with fallbacks so that it is always placed somewhere. */
const surely = (thing: string, ...drawings: string[]): Template[] =>
  any(...drawings, `# ${thing} .`, `#${thing}.`, thing);
const onWall = (thing: string): Template[] => any(`${thing} :`);

/** A counter with its keeper behind it, and two kinds of goods along the wall. */
function counter(x: string, y: string): Template[] {
  return any(
    `?#####? ,${x}${y}${x}${y}${x}, ...@... .CCCCC. ?.....?`,
    `?#### #${x}${y}${x}, #@... #CCC. ?...?`,
    `?###? ,${x}${y}${x}, ..@.. .CCC. ?...?`,
    `?### ,${x}${y}${x} ..@. .CCC ?...`,
    `?###? #${x}@.. #CCC. ?...?`,
    `?##? ,${x}@. .CCC ?...`,
    `#${x}@.. #CCC. ?...?`,
    '?###? ..@.. .CCC. ?...?',
    '#@.. #CC. ?..?',
    '.@. CCC ?.?',
    '@. CC .?',
    '?.? CCC .@.',
    '@ C .',
    '#@C.',
    '. C @',
    '@C.',
    '.C@',
  );
}

// prettier-ignore
function allRooms(): RoomTheme[] {
  const legend = legendOf();
  const room = (name: string, floor: string | undefined, ...templates: Templates): RoomTheme =>
    ({ name, floor, rug: ['red', 'blue', 'green', 'purple'], legend, templates });
  const hearth = [...maybe(0.3, any('### sHD ?.?')), ...maybe(0.5, any('## He .?')), ...surely('H')];
  const bed = any('?## #bv ?.?', '?# #b ?.', '# b .', '#b.', 'b');
  const supper = [...maybe(0.4, any('=.= hth =.=')), ...maybe(0.5, any('?.? hth ?.?')), ...any('h t h', 'hth', 'to')];
  const rug = any('::: === ===', '===', '==');
  const post = any('@');
  const stores = [any('?## #cj #S?', '?# #j'), any('#j? #aj ?##', '#j ?#'), rows(2, 1, '# j .'), byWall('j')];
  const lined = (thing: string): Template[] => [strewn(`#: #${thing} #:`, 0.02), strewn(`### :${thing}:`, 0.03), strewn(`:${thing}: ###`, 0.02)];
  const homely = [inCorner('e'), maybe(0.7, byWall('e')), maybe(0.6, inCorner('p')), onWall('1'), maybe(0.25, any('m')), ...lined('e')];
  const aisle = (...drawings: string[]): Template[] => middle(...drawings).map((each) => ({ ...each, runner: true }));
  return [
    room('cottage', undefined, hearth, bed, supper, post, maybe(0.3, rug), maybe(0.4, bed), ...homely, onWall('8')),
    room('croft', 'cobbles', surely('H', '## HP .?'), bed, any('#o #t #o', 'oto'), post, any('#S? #aS ?##', '#S ?#'), byWall('y'), inCorner('e'), onWall('2'), strewn('x', 0.06)),
    room('lodging', 'planks', any('?### #bvb ?.?.', '# b .', 'b'), surely('H'), any('#d #h', 'dh'), post, any('::: === ===', '=='), byWall('B'), inCorner('l'), onWall('3'), any('f')),
    room('weavers', 'tiles', hearth, bed, any('#Eo', 'Eo'), post, byWall('E'), any('to'), inCorner('S'), maybe(0.5, byWall('q')), onWall('8'), maybe(0.5, any('m'))),
    room('parlour', undefined, surely('H', '### BHp =.=', '### ?H? h=h'), supper, post, byWall('B'), maybe(0.4, rug), ...homely),
    room('workroom', 'planks', hearth, any('#Eo', 'Eo'), supper, post, inCorner('S'), ...homely, onWall('4')),
    room('diningRoom', undefined, hearth, any('=hhh= .FFF. =hhh=', '?hh? .FF. ?hh?', 'hFh'), post, inCorner('l'), byWall('D'), ...homely),
    room('farmKitchen', 'tiles', surely('H', '### uHP ?.?'), any('?oo? .uu. ?oo?', 'oto'), post, byWall('D'), any('#S? #aS ?##'), onWall('2'), ...homely),
    room('bedroom', undefined, bed, maybe(0.5, any('==')), maybe(0.6, inCorner('v')), maybe(0.5, any('#th', '#dh')), maybe(0.4, inCorner('p')), maybe(0.6, onWall('1')), maybe(0.7, any('#::: #b:: #::: #:::')), any(':::: :==: :==: ::::')),
    room('nursery', undefined, bed, byWall('q'), rug, inCorner('v')),
    room('study', 'planks', any('# d h', '#dh', 'dh'), any('## BB ..', '# B .'), inCorner('g'), maybe(0.6, byWall('B')), any(':::: :==: :==:'), ...lined('B'), any('f'), onWall('7')),
    room('pantry', 'cobbles', byWall('s'), ...stores, onWall('2')),
    room('store', 'planks', ...stores, rows(4, 4, '.... .cj. .jc. ....'), ...lined('j'), maybe(0.5, byWall('s')), strewn('x', 0.04)),
    room('landing', undefined, [...maybe(0.5, any('::::: :===: :hth: :===: :::::')), ...any(':=====:', ':===:')], inCorner('p'), byWall('e'), inCorner('l'), any('::: hth ###', '#h: #t: #h:'), maybe(0.6, any('## BB ::')), maybe(0.5, any(':: nn ##')), ...lined('p'), rows(4, 1, '1 :')),
    room('kitchen', 'tiles', surely('H', '### uHs ?@?', '## Hu @?', '# H @'), maybe(0.8, byWall('P')), any('.... .uu. ....', '#u.'), inCorner('a'), inCorner('S'), byWall('s'), onWall('2')),
    room('taproom', 'planks', counter('K', 'W'), any('# H .'), [...rows(4, 3, '?o? oto ?o?'), ...any('oto')], strewn('?:::? :oto: ?:::?', 0.1), any('#: #t #o #:'), any('::: oto ###', '?:? oto'), any('#j? #aK ?##', '?# #a'), inCorner('p'), ...lined('a'), onWall('3'), onWall('1')),
    room('commonRoom', 'planks', counter('K', 'W').slice(4), bed, any('# H .'), any('oto', 'to'), maybe(0.5, bed), inCorner('a'), onWall('3')),
    room('nave', 'marble', [...maybe(0.3, aisle('?#? lUl .@. ?Z? ?=?')), ...maybe(0.4, aisle('?#? .@. zZz ?=?')), ...aisle('?#? l@l ?Z? ?=?', '?#? .@. ?Z? ?=?'), ...middle('@ Z .', 'Z')],
      [...maybe(0.35, rows(30, 2, '?:::.:::? ,|hh.hh|,', '::.:: hh.hh')), ...rows(30, 2, '?:::.:::? ,nnn.nnn,', '::.:: nn.nn', ':.: n.n')],
      either('?# #U', '?# #l', '?# #i', '?# #V'), either('#z ?#', '#p ?#', '#B ?#'), [...maybe(0.3, rows(2, 1, '5 :')), ...rows(2, 1, '6 :')]),
    room('forge', 'cobbles', [...maybe(0.35, any('### GOO @A. ?.?')), ...maybe(0.4, any('#T?? #G@A #O.?')), ...surely('G', '### OGT ?@? ?A? ?.?', '## GO @? A? .?', '# G @')], any('## rr ..', '#r.'), [...maybe(0.35, any('#R. #r. #R.')), ...maybe(0.5, any('... RrR ###')), ...byWall('R')], [...maybe(0.4, any(':::: :tr: :o::')), ...maybe(0.5, any('::: :-: :::')), ...any(':::: :Oc: ::::')], ...stores.slice(0, 2), maybe(0.5, byWall('T')), inCorner('O'), maybe(0.5, byWall('s')), ...lined('j'), onWall('4'), strewn('+', 0.05)),
    room('shopFloor', 'planks', counter('s', 's'), surely('s'), any('.... .MM. ....', '#M.'), any('#M. #M.', '#M.'), ...stores.slice(0, 2), maybe(0.7, any('===')), ...lined('j'), onWall('7')),
    room('bakersCounter', 'tiles', counter('J', 's'), any('#J. #J.', '#J.'), inCorner('S'), any('oto'), inCorner('p'), inCorner('S')),
    room('bakehouse', 'bricks', surely('I', '## IO @?', '# I @'), any('#u #u', '#u.'), inCorner('S'), inCorner('S'), byWall('J'), onWall('2')),
    room('dispensary', 'glazed', counter('W', 's'), any('#L. #L.', '#L.'), inCorner('p'), inCorner('p'), byWall('B'), any('#n'), rows(3, 1, '8 :')),
    room('stillroom', 'slabs', surely('Q'), byWall('L'), byWall('W'), inCorner('S'), any('::::: :LLd: :::::'), ...lined('W'), onWall('8')),
    room('readingRoom', undefined, counter('B', 'B').slice(2), surely('B'), '# B .', any('=.= hdh =.=', 'dh'), rows(4, 2, '..... .BBB. .....', '.... .BB. ....'), inCorner('g'), inCorner('l'), any('#B. #B.'), strewn('f', 0.03)),
    room('stacks', undefined, '# B .', rows(3, 2, '.... .BB. ....'), inCorner('l'), strewn('f', 0.04)),
    room('goodsFloor', 'cobbles', any('#d@', 'd@', '@'), rows(3, 3, '.... .cj. .jc. ....', '.... .cj. ....'), '# j .', rows(1, 1, '#j.'), ...stores, strewn('x', 0.04)),
    room('office', 'planks', any('# d h', '#dh'), byWall('B'), inCorner('c'), ...stores, onWall('7')),
    room('greatHall', 'chequer', [...aisle('##### z.Y.z ?@=??', '?#? .Y. @=?'), ...any('Y@', '@')], any('?hhh? .FFF. ?hhh?', '?hh? .FF. ?hh?'), any('?::? ?hh? :FF: ?hh?'), '?# #R', '#l ?#', byWall('H'), ...lined('R'), rows(3, 1, '5 :')),
    room('guardroom', 'slabs', any('?ooo? .FFF. ?ooo?', 'oto'), any('## rr @.', '#r@', '@'), byWall('H'), inCorner('R'), inCorner('a'), any('::::: :-:-: :::::', '::: :-: :::'), ...lined('r'), onWall('3'), onWall('5')),
    room('armoury', 'slabs', any('## rr ..', '#r.'), inCorner('R'), byWall('r'), inCorner('R'), inCorner('c'), onWall('3')),
    room('dormitory', 'planks', rows(2, 1, '# b .'), rows(1, 2, '#b.'), bed, inCorner('c'), onWall('3')),
    room('stable', 'sand', maybe(0.6, any('?### #yyy ?...')), [...maybe(0.6, rows(3, 1, '## NT x?')), ...rows(1, 2, '#TN.')], any('#y. #y. #y.', '#y ?#'), any(':::: :yy: :y:: ::::', ':::: :yy: ::::'), any('... xN. .x.'), ...lined('y'), ...stores.slice(0, 2), strewn('x', 0.2), onWall('4')),
    room('cellar', 'cobbles', rows(3, 1, '## KW ..'), rows(4, 3, '.... .KK. ....'), ...stores, rows(5, 1, '0 ,'), strewn('w', 0.04)),
    room('crypt', 'slabs', maybe(0.5, middle('?.? lVl ?.?')), [...maybe(0.5, rows(1, 2, '#V.')), ...rows(2, 3, '... .V. ...')], surely('V'), rows(4, 3, '::: :|: :::'), either('?# #i', '?# #U', '?# #l'), '#i ?#', rows(4, 1, '0 ,'), strewn('w', 0.05)),
    room('gaol', 'cobbles', rows(2, 1, '# X .'), rows(1, 2, '#X.'), any('oto'), rows(4, 3, '::: :|: :::'), byWall('r'), inCorner('a'), rows(5, 1, '0 ,'), onWall('9'), strewn('x', 0.06)),
  ];
}

/** The rooms that the built-in buildings have, by name. */
export const ROOMS: Readonly<Record<string, RoomTheme>> = /* @__PURE__ */ Object.fromEntries(
  /* @__PURE__ */ allRooms().map((each) => [each.name, each]),
);
