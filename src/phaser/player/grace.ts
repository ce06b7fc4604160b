import type { Actor, Point } from '../actor';
import type { Player } from './player';
import { isSameWay } from '../physics/way';

/** How long a key that is still held from the last floor cannot carry a player straight back. */
const GRACE_MS = 600;
/** A hero who is still for less time than this, as between two tweens, has not let go of the key. */
const PAUSE_MS = 100;

/** Knows who is still going the way that they went as a trip began. */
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
