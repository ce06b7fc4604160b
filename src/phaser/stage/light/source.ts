import * as Phaser from 'phaser';
import type { Cell } from '../../../core';
import { type Actor, boxOf, middleOf, type Point } from '../../actor';
import type { Stage } from '../stage';
import type { NewLight } from './options';

/** A player's light, or one that the game has added. You can set or tween any of its fields. */
export class LightSource {
  /** Its colour, as `0xrrggbb`. */
  colour: number;
  /** How far it reaches, in cells: up to 32. */
  radius: number;
  /** How strong it is, from 0, which is off, to 4. */
  intensity: number;
  /** How much it flickers, from 0 to 1. */
  flicker: number;
  /** The cell that it stands on, while it follows nothing. */
  at?: Cell;
  /** The game object, or the point in pixels, that it moves with. */
  follow?: Point;
  private isRemoved = false;

  /** @internal */
  constructor(
    private readonly stage: Stage,
    { colour = 0xffe2b8, radius = 5, intensity = 1, flicker = 0, at, follow }: NewLight,
  ) {
    this.colour = colour;
    this.radius = radius;
    this.intensity = intensity;
    this.flicker = flicker;
    this.at = at && { x: at.x, y: at.y };
    this.follow = follow;
  }

  /** Whether it has been removed, or the game object that it follows destroyed. */
  get isGone(): boolean {
    const { follow } = this;
    return this.isRemoved || (follow instanceof Phaser.GameObjects.GameObject && !follow.scene);
  }

  /** Removes the light permanently. */
  remove(): void {
    this.isRemoved = true;
  }

  /** @internal */
  locate(): Point | undefined {
    const { at, follow } = this;
    // A group's pool keeps its spare members inactive.
    if (follow) return (follow as Actor).active === false ? undefined : middleInCells(this.stage, follow);
    return at && { x: at.x + 0.5, y: at.y + 0.5 };
  }
}

/** A point in cells. For a game object it is the centre of its body, since its sprite may overlap a wall. */
export function middleInCells({ painter: { tileSize } }: Stage, point: Point): Point {
  const { x, y } = point instanceof Phaser.GameObjects.GameObject ? middleOf(boxOf(point, tileSize)) : point;
  return { x: x / tileSize.width, y: y / tileSize.height };
}
