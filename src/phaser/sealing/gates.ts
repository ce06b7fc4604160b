import type * as Phaser from 'phaser';
import { cellsIn } from '../../core/base/cells';
import { callGame } from '../../core/base/faults';
import { clamp } from '../../core/base/geometry';
import { isHiddenDoor, SEAL_GATE } from '../../core/model/door';
import { createEntity, type Entity, footprintOf } from '../../core/model/entity';
import type { SpriteLook } from '../../themes';
import { sealArt } from '../../themes/built-in/seal-art';
import { Sprites } from '../../themes/sprites';
import type { Stage } from '../stage/stage';
import { frameOf } from '../stage/textures';
import { dress } from '../stage/themed-sprite';

const MS_TO_CLOSE = 200;

/** The bars over one door, with a sprite for each of its cells. */
interface Gate {
  readonly bars: readonly { readonly sprite: Phaser.GameObjects.Sprite; readonly look: SpriteLook }[];
  isClosing: boolean;
  /** From 0 when it is open to 1 when it is shut. */
  share: number;
}

/** Draws a gate over each sealed door of a stage. The door's own sprite stays underneath. */
export class Gates {
  private readonly shut = new Map<Entity, Gate>();
  private readonly moving = new Set<Gate>();
  private readonly ownArt: Sprites;

  constructor(private readonly stage: Stage) {
    this.ownArt = new Sprites([sealArt()], [], stage.painter.tileSize);
    stage.onClose(() => this.sprites.forEach((sprite) => sprite.destroy()));
  }

  get sprites(): Phaser.GameObjects.Sprite[] {
    return [...new Set([...this.shut.values(), ...this.moving])].flatMap(({ bars }) =>
      bars.map(({ sprite }) => sprite),
    );
  }

  /**
   * Starts closing or opening a door's gate, to match the door's state. With `isShut`, the gate appears closed with no
   * animation.
   */
  follow(door: Entity, isShut = false): void {
    const { level, painter } = this.stage;
    const isSecret = isHiddenDoor(door) || painter.secrets.hidesEntity(door);
    const isWanted = !!door.data.sealedBy?.length && level.entity(door.id) === door && !isSecret;
    if (isWanted === this.shut.has(door)) return;
    const gate = this.shut.get(door) ?? this.create(door, Number(isShut));
    gate.isClosing = isWanted;
    this.moving.add(gate);
    if (isWanted) this.shut.set(door, gate);
    else this.shut.delete(door);
    this.draw(gate);
  }

  advance(delta: number): void {
    for (const gate of this.moving) {
      gate.share = clamp(gate.share + (gate.isClosing ? delta : -delta) / MS_TO_CLOSE, 0, 1);
      this.draw(gate);
      if (gate.share !== Number(gate.isClosing)) continue;
      this.moving.delete(gate);
      if (!gate.isClosing) for (const { sprite } of gate.bars) sprite.destroy();
    }
  }

  private create(door: Entity, share: number): Gate {
    const { stage } = this;
    const data = { span: 1, axis: door.data.axis ?? 'x', sealedBy: door.data.sealedBy };
    const footprint = footprintOf(door);
    // Each sprite is depth-sorted as if it stood just below the door, so that it is drawn in front of it.
    const below = stage.toWorld({ x: door.x, y: door.y + footprint.height - 1 }).y + 1;
    const bars = cellsIn(footprint).map((cell) => {
      const gate = createEntity(door.id, { kind: 'door', variant: SEAL_GATE, ...cell, data });
      const look = callGame(() => stage.painter.spriteOf(gate)) ?? this.ownArt.lookOf(gate)!;
      const { x, y } = stage.toWorld(cell);
      const sprite = stage.scene.sys.add.sprite(x, below, '__DEFAULT');
      dress(sprite, { ...look, frames: look.frames.slice(-1) }, stage.painter.tileSize, false);
      stage.sort(sprite);
      return { sprite: sprite.setName('dungeon-gate').setY(y), look };
    });
    return { bars, share, isClosing: true };
  }

  /** Art with several frames plays through them. Art with one frame is revealed from the top of its cell downwards. */
  private draw({ bars, share }: Gate): void {
    const { scene } = this.stage;
    for (const { sprite, look } of bars) {
      const { frames } = look;
      if (!sprite.scene) continue;
      if (frames.length === 1) sprite.setCrop(0, 0, sprite.width, Math.ceil(sprite.height * share));
      else {
        const frame = frameOf(scene.sys.textures, look, frames[Math.floor(share * (frames.length - 1))]);
        sprite.setFrame(frame.name, false, false);
      }
    }
  }
}
