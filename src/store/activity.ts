import { keyOf } from '../core/world/plan';
import type { World } from '../core/world/world';
import type { SavedPlayer } from './open-slot';

/** A change within this many milliseconds of a key press or a click is assumed to be caused by it. */
const EFFECT_MS = 2000;

/** Distinguishes what the player has done from what happens by itself, such as wandering NPCs and a game's clock. */
export class Activity {
  private last: { whereabouts: string; state: string };
  private lastAsked = performance.now();
  private lastInput = -Infinity;

  constructor(
    private readonly world: World,
    player: SavedPlayer,
    /** The game's data as it was saved, in JSON. */
    data: string,
    signal: AbortSignal,
  ) {
    this.last = this.describe(player, data);
    const hear = (name: string, time: () => number): void =>
      addEventListener(name, () => (this.lastInput = Math.max(this.lastInput, time())), { signal, capture: true });
    for (const name of ['pointerdown', 'pointerup', 'keydown']) hear(name, () => performance.now());
    // A gamepad's buttons raise no events, so it counts as always in use.
    hear('gamepadconnected', () => Infinity);
  }

  /** Whether, since the last call, a player has moved, gained or spent a key, or changed the world by some input. */
  takeProgress(player: SavedPlayer, data: string): boolean {
    const { last } = this;
    const now = this.describe(player, data);
    const hasInput = this.lastInput > this.lastAsked - EFFECT_MS;
    this.last = now;
    this.lastAsked = performance.now();
    return now.whereabouts !== last.whereabouts || (hasInput && now.state !== last.state);
  }

  private describe(player: SavedPlayer, data: string): Activity['last'] {
    const { position, floors } = this.world;
    const cells = [player, ...(player.partners ?? [])].map(({ x, y }) => [Math.floor(x), Math.floor(y)]);
    return {
      whereabouts: JSON.stringify([keyOf(position!), cells, player.keys]),
      state: JSON.stringify([position, floors.edits]) + data,
    };
  }
}
