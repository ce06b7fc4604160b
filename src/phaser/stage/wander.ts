import { type Cell, type Entity, Random } from '../../core';
import { STEPS } from '../../core/base/geometry';
import { isDoor } from '../../core/model/entity';
import { type Actor, moveActor } from '../actor';
import type { EntitySprite } from './entity-sprites';
import type { Stage } from './stage';

/** How far from home an NPC wanders, in cells. */
const RANGE = 3;
/** An NPC this close to a player stands still, so that the player can talk to it. */
const POLITE_DISTANCE = 2;
const CELLS_A_SECOND = 2;
const MS_BETWEEN_CHOICES = 400;

/**
 * Makes NPCs' sprites wander from cell to cell. The level's entities follow their sprites, so a save keeps where they
 * are.
 */
export class Wander {
  private readonly random: Random;
  private readonly goals = new Map<EntitySprite, Cell>();
  private wait = 0;

  constructor(private readonly stage: Stage) {
    this.random = new Random(stage.level.seed);
  }

  update(delta: number, heroes: readonly Actor[]): void {
    const { stage, goals } = this;
    const pace = (stage.map.tileWidth * CELLS_A_SECOND * delta) / 1000;
    goals.forEach((goal, sprite) => {
      if (!sprite.scene || distance(goal, sprite.entity) > 1 || !mayStroll(sprite.entity)) return goals.delete(sprite);
      const to = stage.toWorld(goal);
      const share = Math.min(1, pace / distance(to, sprite));
      moveActor(
        sprite,
        share < 1 ? { x: sprite.x + (to.x - sprite.x) * share, y: sprite.y + (to.y - sprite.y) * share } : to,
      );
      if (share === 1) goals.delete(sprite);
    });
    if ((this.wait -= delta) > 0) return;
    this.wait = MS_BETWEEN_CHOICES;
    const players = heroes.map((hero) => stage.cellOf(hero));
    for (const sprite of stage.entitySprites.all) {
      const { entity } = sprite;
      if (!mayStroll(entity) || goals.has(sprite) || players.some((cell) => distance(cell, entity) <= POLITE_DISTANCE))
        continue;
      const step = STEPS[this.random.int(0, 4 * STEPS.length - 1)];
      const goal = step && { x: entity.x + step.x, y: entity.y + step.y };
      if (goal && this.mayStand(entity, goal)) goals.set(sprite, goal);
    }
  }

  private mayStand(npc: Entity, goal: Cell): boolean {
    const { level } = this.stage;
    const home = (npc.data.home ??= { x: npc.x, y: npc.y });
    const isFree = (x: number, y: number): boolean => level.isWalkable(x, y);
    // Doorways are recognised by their shape, since an opened door may have been removed.
    const isThoroughfare = (x: number, y: number): boolean =>
      isFree(x, y) &&
      (level.roomAt(x, y) !== level.roomAt(npc.x, npc.y) ||
        !((isFree(x - 1, y) || isFree(x + 1, y)) && (isFree(x, y - 1) || isFree(x, y + 1))) ||
        level.entitiesAt(x, y).some((entity) => isDoor(entity) || entity.kind === 'exit'));
    return (
      isFree(goal.x, goal.y) &&
      distance(goal, home) <= Math.max(RANGE, distance(npc, home) - 1) &&
      level.entitiesAt(goal.x, goal.y).length === 0 &&
      ![...this.goals.values()].some((other) => distance(other, goal) === 0) &&
      ![{ x: 0, y: 0 }, ...STEPS].some(({ x, y }) => isThoroughfare(goal.x + x, goal.y + y))
    );
  }
}

/** NPCs that are at work, asleep or walking somewhere do not wander. */
function mayStroll({ kind, data }: Entity): boolean {
  return kind === 'npc' && !data.busy && !['work', 'sleep', 'walk'].includes(data.doing!);
}

function distance(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
