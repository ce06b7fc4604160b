import * as Phaser from 'phaser';
import { callGame } from '../../core/base/faults';
import { isSealGate, isSwitch } from '../../core/model/door';
import { type Entity, footprintOf, isDoor, isTrap } from '../../core/model/entity';
import { type Box, contains, grow, intersect, overlaps } from '../../core/base/geometry';
import type { SpriteLook } from '../../themes';
import { liesFlat } from '../../themes/lies-flat';
import { arcadeBodyOf, moveActor, type Point } from '../actor';
import { callFactory, type Factories, factoryFor, type Host, namesOf, type Stateful, StateKeeper } from './factories';
import { Fallen } from './fallen';
import type { Stage } from './stage';
import { frameOf } from './textures';
import { dress, removeTogether, ThemedSprite } from './themed-sprite';

/** The game object that shows an entity: a Sprite, or whatever a `spawnWith` factory made. */
export type EntitySprite = Phaser.GameObjects.Sprite & { readonly entity: Entity };

/**
 * Phaser draws and sorts every sprite every frame, visible or not. With more entities than this, distant ones get their
 * sprites later.
 */
const CROWD = 500;
/** Those sprites are created when a camera's view comes within this many cells. */
const MARGIN = 8;

interface Shown {
  readonly sprite: EntitySprite;
  /** Only for the game's own objects. */
  readonly state?: StateKeeper;
  /** Whether its look follows the theme's. */
  readonly isThemed: boolean;
  /** Whether it has ever been active. A sprite that a factory creates inactive does not count as killed. */
  hasLived: boolean;
  /**
   * Whether the fog has hidden it since it was last active. If so, being invisible does not mean that it was killed.
   */
  isFogged?: boolean;
  /** Where the sprite was when last looked at. */
  x: number;
  y: number;
}

/** One sprite for each entity in the window. Sprites follow the level, and the level follows sprites moved or destroyed. */
export class EntitySprites {
  private readonly shown = new Map<Entity, Shown>();
  private readonly factories: Factories;
  private readonly fallen: Fallen;
  private list?: readonly EntitySprite[];
  /** Whether a theme's sprites are made only as a camera nears them, or when the game asks for them. */
  private isSparing: boolean;
  private lastViews = '';

  constructor(
    private readonly stage: Stage,
    private readonly host: Host,
  ) {
    this.factories = host.factories;
    this.fallen = new Fallen(stage);
    this.isSparing = !stage.slides && stage.level.entities.length > CROWD;
  }

  /** The sprites made so far. */
  get all(): readonly EntitySprite[] {
    return (this.list ??= Array.from(this.shown.values(), ({ sprite }) => sprite));
  }

  of(entity: Entity): EntitySprite | undefined {
    return this.shown.get(entity)?.sprite;
  }

  /** The sprite of an entity in the window, created now if it had been put off. */
  demand(entity: Entity): EntitySprite | undefined {
    if (this.isSparing && this.stage.isOpen && this.isInWindow(entity)) this.show(entity);
    return this.of(entity);
  }

  demandAll(): readonly EntitySprite[] {
    if (this.isSparing && this.stage.isOpen) {
      this.isSparing = false;
      this.followWindow();
    }
    return this.all;
  }

  /** Makes the sprites that these views, in cells, are near. */
  approach(views: readonly Box[]): void {
    if (!this.isSparing) return;
    const signature = JSON.stringify(views);
    if (signature === this.lastViews) return;
    this.lastViews = signature;
    for (const view of views) for (const entity of this.stage.level.entitiesIn(grow(view, MARGIN))) this.show(entity);
  }

  /** Makes the themed sprites of a box ahead of time, off the display list. `view` is what the camera will show. */
  prepare(box: Box, view: Box): void {
    for (const entity of this.stage.level.entitiesIn(this.isSparing ? intersect(box, grow(view, MARGIN)) : box)) {
      if (!factoryFor(this.factories, entity) && !this.of(entity)) this.create(entity);
    }
  }

  /** Leaves exactly the sprites whose entities are in the window. */
  followWindow(): void {
    const { level, tiles } = this.stage;
    const boxes = tiles.windows.map(({ box }) => box);
    const mayHaveLeft = this.stage.slides || this.stage.painter.secrets.hasDoors ? this.shown.keys() : [];
    for (const entity of mayHaveLeft) if (!this.isInWindow(entity, boxes)) this.drop(entity);
    this.dropFallen(({ entity }) => !boxes.some((box) => contains(box, entity.x, entity.y)));
    this.lastViews = '';
    const wanted = this.isSparing
      ? level.entities.filter((entity) => factoryFor(this.factories, entity))
      : boxes.flatMap((box) => level.entitiesIn(box));
    for (const entity of wanted) this.show(entity);
  }

  /** Updates an entity's sprite after any change to the entity. */
  followEntity(entity: Entity, hasMoved: boolean): void {
    if (!this.isInWindow(entity)) return this.drop(entity);
    const shown = this.shown.get(entity);
    if (!shown) return this.show(entity);
    if (!shown.sprite.scene) return;
    shown.state?.compare();
    if (shown.isThemed && !hasMoved) {
      const look = this.lookOf(entity);
      if (!look) return this.drop(entity);
      this.dress(shown.sprite.stop().clearTint().setFlipX(false).setAngle().setScale(1).setOrigin(), look);
    }
    const cell = this.stage.cellOf(shown.sprite);
    if (isDoor(entity) || (hasMoved && (cell.x !== entity.x || cell.y !== entity.y))) {
      moveActor(shown.sprite, this.pointOf(entity));
      this.sort(shown);
    }
  }

  /**
   * Copies the game's changes to sprites into the level: a destroyed or disabled sprite removes its entity, and a moved
   * sprite moves it.
   */
  readBack(): void {
    const { stage } = this;
    // A scene that is ending destroys every sprite, which must not empty the level.
    if (stage.scene.sys.settings.status >= Phaser.Scenes.SHUTDOWN) return;
    this.shown.forEach((shown, entity) => {
      const { sprite } = shown;
      if (!sprite.scene) return stage.level.remove(entity);
      if (this.hasFallen(shown)) return this.lay(shown);
      if (sprite.x === shown.x && sprite.y === shown.y) return;
      this.sort(shown);
      const cell = stage.cellOf(sprite);
      const hasLeft = !contains(footprintOf(entity), cell.x, cell.y);
      if (hasLeft && contains(stage.level.bounds, cell.x, cell.y)) stage.level.move(entity, cell);
    });
    this.fallen.raise();
  }

  saveStates(): void {
    this.readBack();
    this.shown.forEach(({ sprite, state }) => sprite.scene && state?.save());
  }

  sortAll(): void {
    this.shown.forEach((shown) => this.sort(shown));
  }

  /** Makes the sprites of one kind or variant again, for a new factory. */
  respawn(name: string): void {
    this.readBack();
    for (const entity of this.shown.keys()) if (namesOf(entity).includes(name)) this.drop(entity);
    this.followWindow();
  }

  /** Stops managing an entity's sprite, and returns it. */
  release(entity: Entity): EntitySprite | undefined {
    const sprite = this.of(entity);
    if (this.shown.delete(entity)) this.list = undefined;
    return sprite;
  }

  animate(time: number, delta: number): void {
    for (const sprite of this.all)
      if (sprite instanceof ThemedSprite && sprite.active) sprite.anims.update(time, delta);
  }

  destroy(): void {
    removeTogether(this.stage.scene.sys.displayList, new Set(this.all));
    for (const entity of this.shown.keys()) this.drop(entity);
    this.dropFallen(() => true);
  }

  private isInWindow(entity: Entity, boxes = this.stage.tiles.windows.map(({ box }) => box)): boolean {
    const footprint = footprintOf(entity);
    const isThere = this.stage.level.entity(entity.id) === entity && boxes.some((box) => overlaps(footprint, box));
    return isThere && !this.isSecret(entity);
  }

  private isSecret(entity: Entity): boolean {
    return this.stage.painter.secrets.hidesEntity(entity);
  }

  /** `disableBody(true)` and a group's `killAndHide` are Phaser's ways to kill a sprite that may be used again. */
  private hasFallen(shown: Shown): boolean {
    const { sprite } = shown;
    shown.hasLived ||= sprite.active;
    shown.isFogged = !sprite.active && (shown.isFogged || this.stage.fog?.hides(sprite));
    if (sprite.active || !shown.hasLived) return false;
    return arcadeBodyOf(sprite)?.enable === false || (!sprite.visible && !shown.isFogged);
  }

  private lay({ sprite }: Shown): void {
    this.release(sprite.entity);
    this.fallen.add(sprite);
    this.stage.level.remove(sprite.entity);
  }

  private dropFallen(isWanted: (sprite: EntitySprite) => boolean): void {
    for (const sprite of this.fallen.take(isWanted)) callGame(() => sprite.destroy());
  }

  private drop(entity: Entity): void {
    const sprite = this.release(entity);
    // The game may have a `destroy` listener on it, which may throw.
    if (sprite) callGame(() => sprite.destroy());
  }

  private show(entity: Entity): void {
    const sprite = this.of(entity) ?? this.create(entity);
    if (!sprite?.scene || sprite.displayList || sprite.parentContainer) return;
    if (sprite instanceof ThemedSprite) sprite.scene.sys.displayList.add(sprite);
    else sprite.scene.sys.add.existing(sprite);
  }

  private create(entity: Entity): EntitySprite | undefined {
    // The part that seals rooms draws their gates.
    if (this.isSecret(entity) || isSealGate(entity)) return undefined;
    const { stage } = this;
    const { x, y } = this.pointOf(entity);
    const look = this.lookOf(entity);
    const art = look && frameOf(stage.scene.sys.textures, look, look.frames[0]);
    const at = { x, y, texture: look?.key ?? '__DEFAULT', frame: art?.name };
    const factory = factoryFor(this.factories, entity);
    const own = this.fallen.claim(entity) ?? (factory && callFactory(factory, entity, at, stage));
    const made = own || (look && new ThemedSprite(stage.scene, at, entity));
    if (!made) return undefined;
    const sprite = (own ? Object.assign(own, { entity }) : made) as EntitySprite;
    const wearsArt =
      made instanceof Phaser.GameObjects.Sprite && (sprite.frame === art || sprite.texture.key.startsWith('__'));
    if (look && wearsArt) this.dress(sprite, look);
    const state = own ? new StateKeeper(own as Stateful, entity.data) : undefined;
    if (state) sprite.once(Phaser.GameObjects.Events.DESTROY, () => this.host.guard(() => state.save()));
    // The game may have tinted or scaled its own sprite, so it is left alone. But a door, a switch or a trap must show
    // its new state.
    const shown = {
      sprite,
      state,
      isThemed: !own || (wearsArt && (isDoor(entity) || isSwitch(entity) || isTrap(entity))),
      hasLived: sprite.active,
      x,
      y,
    };
    this.shown.set(entity, shown);
    this.fallen.forget(sprite);
    this.list = undefined;
    this.sort(shown);
    return sprite;
  }

  /** A theme may choose art with a function of the game's. */
  private lookOf(entity: Entity): SpriteLook | undefined {
    return callGame(() => this.stage.painter.spriteOf(entity));
  }

  private dress(sprite: EntitySprite, look: SpriteLook): void {
    dress(sprite, look, this.stage.toPixels(footprintOf(sprite.entity)), isDoor(sprite.entity));
  }

  private pointOf(entity: Entity): Point {
    const { x, y, width, height } = this.stage.toPixels(footprintOf(entity));
    return { x: x + width / 2, y: y + height / 2 };
  }

  private sort(shown: Shown): void {
    const { sprite } = shown;
    shown.x = sprite.x;
    shown.y = sprite.y;
    this.stage.sort(sprite, liesFlat(sprite.entity));
  }
}
