import { type Actor, arcadeBodyOf } from '../actor';

const watched = /* @__PURE__ */ new WeakSet<Actor>();

/**
 * Calls `onReuse` when an object is made active or inactive, or its Arcade body is reset. A pool may kill a projectile
 * and fire it again between two checks, and Phaser raises no event for either.
 */
export function watchForReuse(actor: Actor, onReuse: (actor: Actor) => void): void {
  if (watched.has(actor)) return;
  watched.add(actor);
  const { setActive } = actor;
  actor.setActive = (value) => {
    if (value !== actor.active) onReuse(actor);
    return setActive.call(actor, value);
  };
  const body = arcadeBodyOf(actor);
  if (!body) return;
  const { reset } = body;
  body.reset = (x, y) => {
    onReuse(actor);
    reset.call(body, x, y);
  };
}
