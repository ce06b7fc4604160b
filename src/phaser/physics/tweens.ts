import type * as Phaser from 'phaser';
import type { Actor } from '../actor';

type Tween = Phaser.Tweens.Tween;

/** The parts of tweens, and of the tweens in chains, that set an actor's position. */
function movesOf(actor: Actor): { key: string }[] {
  const tweens = actor.scene.tweens?.getTweensOf(actor) ?? [];
  return tweens
    .flatMap((tween) => ('currentTween' in tween ? (tween.data as unknown as Tween[]) : tween))
    .flatMap(({ data, targets }) =>
      (data as Phaser.Tweens.TweenData[]).filter(
        ({ key, targetIndex }) => (key === 'x' || key === 'y') && targets[targetIndex] === actor,
      ),
    );
}

export function isTweened(actor: Actor): boolean {
  return movesOf(actor).length > 0;
}

/**
 * Stops tweens from moving an actor, by giving them another property to set. They still run to their end, since a game
 * waits for `onComplete` before it takes the next key.
 */
export function detachTweens(actor: Actor): void {
  for (const move of movesOf(actor)) move.key = `detached-${move.key}`;
}
