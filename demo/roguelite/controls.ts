import * as Phaser from 'phaser';
import type { Point } from 'phaser-dungeon';
import { byId } from '../common/dom';

const DEAD_ZONE = 0.25;
/** How many screen pixels a thumb drags for a full push. */
const THUMB_REACH = 40;
const KEYS = ['W,A,S,D', 'I,J,K,L'];

/** What a player asks for in one frame. With no `aim`, `'nearest'` leaves it to the game. */
export interface Orders {
  readonly move: Phaser.Math.Vector2;
  readonly aim: Phaser.Math.Vector2 | 'nearest' | undefined;
}

export function gamepads(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

/** One player's keys, gamepad, mouse and thumbs. */
export class Controls {
  private readonly moveKeys: Phaser.Input.Keyboard.Key[];
  private readonly aimKeys: Phaser.Input.Keyboard.Key[];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly seat: number,
    private readonly seats: number,
  ) {
    const keysOf = (names: string): Phaser.Input.Keyboard.Key[] => Object.values(scene.input.keyboard!.addKeys(names));
    this.moveKeys = keysOf(KEYS[seat]);
    this.aimKeys = seat === 0 ? keysOf('UP,LEFT,DOWN,RIGHT') : [];
  }

  read(from: Point): Orders {
    // With fewer gamepads than players, the first player keeps the keys and the mouse.
    const pads = gamepads();
    const pad: Gamepad | undefined = pads[this.seat - Math.max(0, this.seats - pads.length)];
    const isFirst = this.seat === 0;
    const move = pushOf(this.moveKeys) ?? stickOf(pad, 0) ?? (isFirst ? this.thumb('move') : undefined);
    const aim =
      pushOf(this.aimKeys) ?? stickOf(pad, 2) ?? (isFirst ? (this.thumb('aim') ?? this.mouse(from)) : undefined);
    // One keyboard has no room for a second player's other hand.
    return { move: (move ?? new Phaser.Math.Vector2()).limit(1), aim: aim ?? (isFirst || pad ? undefined : 'nearest') };
  }

  private mouse(from: Point): Phaser.Math.Vector2 | undefined {
    const { isDown, x, y } = this.scene.input.mousePointer;
    return isDown ? this.scene.cameras.main.getWorldPoint(x, y).subtract(from) : undefined;
  }

  /** A stick appears wherever a thumb comes down: on the left half to move, and on the right to shoot. */
  private thumb(use: 'move' | 'aim'): Phaser.Math.Vector2 | undefined {
    const { input, scale } = this.scene;
    const touch = input.manager.pointers.find(
      ({ isDown, wasTouch, downX }) => isDown && wasTouch && downX < scale.width / 2 === (use === 'move'),
    );
    const stick = byId(`${use}-stick`);
    stick.hidden = !touch;
    if (!touch) return undefined;
    const push = new Phaser.Math.Vector2(touch.x - touch.downX, touch.y - touch.downY).limit(THUMB_REACH);
    stick.style.cssText = `left: ${touch.downX}px; top: ${touch.downY}px; --push: ${push.x}px ${push.y}px`;
    return push.scale(1 / THUMB_REACH).length() > DEAD_ZONE ? push : undefined;
  }
}

function pushOf([up, left, down, right]: readonly Phaser.Input.Keyboard.Key[]): Phaser.Math.Vector2 | undefined {
  const push = up && new Phaser.Math.Vector2(+right.isDown - +left.isDown, +down.isDown - +up.isDown);
  return push?.length() > 0 ? push : undefined;
}

function stickOf(pad: Gamepad | undefined, firstAxis: number): Phaser.Math.Vector2 | undefined {
  const push = pad && new Phaser.Math.Vector2(pad.axes[firstAxis] ?? 0, pad.axes[firstAxis + 1] ?? 0);
  return push && push.length() > DEAD_ZONE ? push : undefined;
}
