import type { Entity } from '../../core';
import { contains } from '../../core/base/geometry';
import type { EntitySprite } from './entity-sprites';
import type { Stage } from './stage';

/**
 * Sprites that the game has deactivated instead of destroying. Their entities are removed, and added again if the game
 * reactivates them.
 */
export class Fallen {
  private readonly sprites = new Set<EntitySprite>();
  private rising?: EntitySprite;

  constructor(private readonly stage: Stage) {}

  add(sprite: EntitySprite): void {
    this.sprites.add(sprite);
  }

  /** For a sprite that a factory has taken from its pool for another entity. */
  forget(sprite: EntitySprite): void {
    this.sprites.delete(sprite);
  }

  /** Adds a copy of its old entity for each sprite that is active again. */
  raise(): void {
    const { stage, sprites } = this;
    for (const sprite of sprites) {
      if (!sprite.scene) sprites.delete(sprite);
      const cell = sprite.scene && sprite.active && stage.cellOf(sprite);
      if (!cell || !stage.tiles.windows.some(({ box }) => contains(box, cell.x, cell.y))) continue;
      sprites.delete(sprite);
      this.rising = sprite;
      stage.level.add({ ...sprite.entity, ...cell });
      this.rising = undefined;
    }
  }

  /** The reactivated sprite that this entity is being added for, if any. */
  claim(entity: Entity): EntitySprite | undefined {
    const { rising } = this;
    if (rising?.entity.kind !== entity.kind) return undefined;
    this.rising = undefined;
    return rising;
  }

  /** Removes and returns those that pass a test. */
  take(isWanted: (sprite: EntitySprite) => boolean): EntitySprite[] {
    return [...this.sprites].filter((sprite) => sprite.scene && isWanted(sprite) && this.sprites.delete(sprite));
  }
}
