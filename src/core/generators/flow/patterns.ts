import type { FlowRoom } from './flow';
import type { Sketch, Way } from './sketch';

/**
 * A rule that replaces a plain link with several rooms and links. The plain links that it adds can be replaced in turn,
 * so patterns nest.
 */
export interface Pattern {
  /** How many rooms it adds. */
  readonly rooms: number;
  /** How many locks it adds. Such a pattern replaces only a link that every route to the goal must use. */
  readonly locks?: number;
  /** Whether it blocks the way forward, and so must replace a link that is not part of a loop. */
  readonly bars?: boolean;
  /** How many more links it gives the room before the link, and the room after. */
  readonly forks?: readonly [before: number, after: number];
  apply(sketch: Sketch, way: Way): void;
}

const fight = (): FlowRoom => ({ role: 'fight', tags: ['fight'] });

export const PATTERNS = {
  /** A short way through a fight, and a long and quiet one. */
  twoWays: {
    rooms: 3,
    forks: [1, 1],
    apply(sketch, { from, to }) {
      sketch.loop(from, sketch.add('fight', fight()), to);
      sketch.loop(from, sketch.add('gallery'), sketch.add('gallery'), to);
    },
  },
  /** The player meets the lock, and turns aside for its key. */
  lockBeforeKey: {
    rooms: 2,
    locks: 1,
    apply(sketch, way) {
      const [hall, lock] = [sketch.add('hall'), sketch.nextLock()];
      sketch.carryOn(way, way.from, hall);
      sketch.link(hall, way.to, { lock });
      sketch.branch(hall, sketch.add('key', { key: lock }));
    },
  },
  /** The key lies at the far end of a loop, which a one-way door closes beside the lock. */
  keyLoop: {
    rooms: 4,
    locks: 1,
    apply(sketch, way) {
      const [hall, lock] = [sketch.add('hall'), sketch.nextLock()];
      const key = sketch.add('key', { key: lock });
      sketch.carryOn(way, way.from, hall);
      sketch.link(hall, way.to, { lock });
      sketch.loop(hall, sketch.add('fight', fight()), sketch.add('gallery'), key);
      sketch.link(key, hall, { oneWay: true });
    },
  },
  /** A hub with two wings: one has the switch that opens the way forward, and the other has treasure. */
  hub: {
    rooms: 3,
    bars: true,
    apply(sketch, way) {
      const [hub, gate] = [sketch.add('hub', { tags: ['hub'] }), sketch.nextGate()];
      sketch.carryOn(way, way.from, hub);
      sketch.link(hub, way.to, { switch: gate });
      sketch.branch(hub, sketch.add('winch', { switch: gate }));
      sketch.branch(hub, sketch.add('hoard', { role: 'treasure' }));
    },
  },
  /** A long way round, and at its end a door back to where it began. */
  shortcutHome: {
    rooms: 3,
    forks: [1, 0],
    apply(sketch, way) {
      const last = sketch.add('landing');
      sketch.loop(way.from, sketch.add('gallery'), sketch.add('fight', fight()), last);
      sketch.link(last, way.from, { shortcut: true });
      sketch.carryOn(way, last, way.to);
    },
  },
  /** A fight that the player can avoid by finding a secret door. */
  hiddenBypass: {
    rooms: 2,
    forks: [1, 1],
    apply(sketch, { from, to }) {
      const passage = sketch.add('passage', { tags: ['secret'] });
      sketch.loop(from, sketch.add('fight', fight()), to);
      sketch.link(from, passage, { secret: true });
      sketch.link(passage, to, { secret: true });
    },
  },
  /** The way forward is a one-way door, and the way back opens only from the far side. */
  drop: {
    rooms: 3,
    forks: [1, 0],
    apply(sketch, way) {
      const [pit, fork, climb] = [sketch.add('pit', fight()), sketch.add('hall'), sketch.add('landing')];
      sketch.link(way.from, pit, { oneWay: true });
      sketch.loop(pit, fork, climb);
      sketch.link(climb, way.from, { shortcut: true });
      sketch.carryOn(way, fork, way.to);
    },
  },
  /** Treasure that is seen through bars, whose switch is farther on. */
  barredPrize: {
    rooms: 3,
    forks: [1, 0],
    apply(sketch, way) {
      const [hall, gate] = [sketch.add('hall'), sketch.nextGate()];
      sketch.link(way.from, sketch.add('hoard', { role: 'treasure' }), { switch: gate });
      sketch.carryOn(way, way.from, hall, way.to);
      sketch.branch(hall, sketch.add('winch', { switch: gate }));
    },
  },
  /** A side branch, with a guard before its treasure. */
  wing: {
    rooms: 2,
    forks: [1, 0],
    apply(sketch, way) {
      sketch.carryOn(way, way.from, way.to);
      sketch.branch(way.from, sketch.add('fight', fight()), sketch.add('hoard', { role: 'treasure' }));
    },
  },
} satisfies Record<string, Pattern>;

export type PatternName = keyof typeof PATTERNS;

/** Adds one room in the middle of a link. */
export const LONGER: Pattern = {
  rooms: 1,
  apply: (sketch, way) => sketch.carryOn(way, way.from, sketch.add('room'), way.to),
};

/** The pattern that is applied once for each of `secrets`. */
export const SECRET_ROOM: Pattern = {
  rooms: 1,
  forks: [1, 0],
  apply(sketch, way) {
    sketch.carryOn(way, way.from, way.to);
    sketch.link(way.from, sketch.add('vault', { role: 'treasure', tags: ['secret'] }), { secret: true });
  },
};
