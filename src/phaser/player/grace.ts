import type { Actor, Point } from '../actor';
import type { Player } from './player';
import { isSameWay } from '../physics/way';

/**
 * For this long after arriving, a direction key that is still held cannot take a player straight back through the exit.
 */
const GRACE_MS = 600;
/** A hero who is still for less time than this, such as between two tweens, is assumed to be still holding the key. */
const PAUSE_MS = 100;

/** Tracks which players are still moving in the direction that they had when a trip began. */
export class Grace {
  private readonly held: Map<Actor, { readonly heading: Point; paused: number }>;
  private left = GRACE_MS;

  constructor(players: readonly Player[]) {
    this.held = new Map(players.map(({ hero, heading }) => [hero, { heading, paused: 0 }]));
  }

  spares({ hero, heading }: Player): boolean {
    const key = this.held.get(hero);
    return !!key && isSameWay(key.heading, heading);
  }

  age(delta: number, players: readonly Player[]): void {
    if ((this.left -= delta) <= 0) return this.held.clear();
    for (const player of players) {
      const { hero, heading } = player;
      const key = this.held.get(hero);
      if (!key) continue;
      const isStill = heading.x === 0 && heading.y === 0;
      key.paused = isStill ? key.paused + delta : 0;
      if (isStill ? key.paused >= PAUSE_MS : !this.spares(player)) this.held.delete(hero);
    }
  }
}
