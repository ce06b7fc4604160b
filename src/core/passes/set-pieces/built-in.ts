import { type LegendEntry, prefabFromAscii } from '../../kit/prefab/from-ascii';
import type { Prefab } from '../../kit/prefab/prefab';
import type { SetPiece, SetPieceName } from '../../kit/prefab/set-piece';
import type { SlotRule } from '../../kit/prefab/slots';
import { isOwnTerrain } from '../../model/terrain';
import { DRAWINGS } from './drawings';

const prop = (variant: string, solid = true): LegendEntry => ({ kind: 'prop', variant, solid });
const lever = (name: string): LegendEntry => ({ kind: 'switch', data: { switch: name } });
const gate = (name: string): LegendEntry => ({ kind: 'door', variant: 'gate', data: { switch: name } });

function legend(): Record<string, LegendEntry> {
  const lines = ['I had given up counting the days.', 'Take what is in the chest. I only want the stairs.'];
  return {
    a: lever('a'),
    b: lever('b'),
    c: lever('c'),
    A: gate('a'),
    B: gate('b'),
    C: gate('c'),
    P: { ...lever('a'), variant: 'plate' },
    X: { kind: 'door', variant: 'cracked', data: { fragile: true } },
    u: { kind: 'breakable', variant: 'urn', solid: true, data: { fragile: true } },
    '^': { kind: 'trap', variant: 'spikes', data: { springs: 'always' } },
    '!': { kind: 'trap', variant: 'fire', data: { springs: 'once' } },
    p: { kind: 'npc', variant: 'prisoner', data: { name: 'Prisoner', role: 'prisoner', lines } },
    g: { slot: 'guard' },
    k: { slot: 'captive' },
    v: { slot: 'flier' },
    F: prop('brazier'),
    I: prop('cageBars'),
    R: prop('rack'),
    S: prop('statue'),
    '*': prop('coins', false),
    _: prop('rug', false),
    r: prop('rubble', false),
    x: prop('bones', false),
  };
}

const MONSTERS: readonly SlotRule[] = [
  {
    slot: 'guard',
    kind: 'monster',
    table: [{ variant: 'goblin', depth: [1, 6] }, { variant: 'skeleton' }, { variant: 'ghost', depth: [7, Infinity] }],
  },
  { slot: 'captive', kind: 'monster', variant: ['spider', 'wolf', 'skeleton'] },
  { slot: 'flier', kind: 'monster', table: [{ variant: 'bat' }, { variant: 'ghost', depth: [3, Infinity] }] },
];

/** The small ones fit almost anywhere, and would crowd out the rest. */
const WEIGHTS: Partial<Record<SetPieceName, number>> = { crackedWall: 0.6, cage: 0.8, island: 1.3 };
const FLOORS: Record<SetPieceName, string> = {
  island: 'marble',
  guardedVault: 'chequer',
  cage: 'cobbles',
  trappedHall: 'sand',
  crackedWall: 'earth',
  ambush: 'bricks',
  leverChain: 'slabs',
};
const LAST_RESORT = 0.001;

/** The terrains that `~` may stand for in a drawing, each with the first floor that it appears on. */
const MOATS = { water: 1, chasm: 2, lava: 4 };

function prefabsOf(name: SetPieceName): Prefab[] {
  return DRAWINGS[name].flatMap(({ text, rotate, isRoomy }) =>
    Object.entries(text.includes('~') ? MOATS : { water: 1 }).map(([moat, first]) =>
      prefabFromAscii(text, {
        name,
        rotate,
        weight: isRoomy ? LAST_RESORT : 1,
        depth: [first, Infinity],
        legend: { ...legend(), '~': moat },
        slotRules: MONSTERS,
      }),
    ),
  );
}

/**
 * Whether a floor may use a built-in prefab: the theme must have art for its moat, and the game must not have defined
 * its own terrain of that name.
 */
export function hasFitMoat({ terrain }: Prefab, drawn: readonly string[] | null, isNamed: boolean): boolean {
  const moat = terrain.find((name) => name !== null && name in MOATS);
  // A game that asks for `island` by name gets water even if its theme has no art for it.
  if (!moat || (moat === 'water' && isNamed)) return true;
  return !isOwnTerrain(moat) && (!drawn || (drawn.includes(moat) && drawn.includes('bridge')));
}

const made = new Map<SetPieceName, SetPiece>();

/** A built-in set piece by name. Its drawings are parsed on first use, since a floor uses only a few. */
export function builtInSetPiece(name: SetPieceName): SetPiece {
  if (!made.has(name)) {
    let prefabs: Prefab[] | undefined;
    made.set(name, {
      name,
      weight: WEIGHTS[name] ?? 1,
      floor: FLOORS[name],
      get prefabs() {
        return (prefabs ??= prefabsOf(name));
      },
    });
  }
  return made.get(name)!;
}
