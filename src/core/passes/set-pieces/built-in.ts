import { type LegendEntry, prefabFromAscii } from '../../kit/prefab/from-ascii';
import { defineSetPiece, type SetPiece, type SetPieceName } from '../../kit/prefab/set-piece';
import type { SlotRule } from '../../kit/prefab/slots';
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
  { slot: 'guard', kind: 'monster', variant: ['skeleton', 'goblin'], minDistance: 0 },
  { slot: 'captive', kind: 'monster', variant: ['spider', 'wolf', 'skeleton'], minDistance: 0 },
  { slot: 'flier', kind: 'monster', variant: ['bat', 'ghost'], minDistance: 0 },
];

/** The small ones fit almost anywhere, and would crowd out the rest. */
const WEIGHTS: Partial<Record<SetPieceName, number>> = { crackedWall: 0.4, cage: 0.7, island: 1.3 };
const LAST_RESORT = 0.001;

const made = new Map<SetPieceName, SetPiece>();

/** Each is read when it is first needed, since a floor uses few. */
export function builtInSetPiece(name: SetPieceName): SetPiece {
  if (!made.has(name)) {
    const prefabs = DRAWINGS[name].map(({ text, rotate, isRoomy }) =>
      prefabFromAscii(text, { name, rotate, weight: isRoomy ? LAST_RESORT : 1, legend: legend(), slotRules: MONSTERS }),
    );
    made.set(name, defineSetPiece({ name, prefabs, weight: WEIGHTS[name] }));
  }
  return made.get(name)!;
}
