import type * as Phaser from 'phaser';
import type { Box, Cell } from '../../core';
import { around, centreOf, contains, grow, intersect, union } from '../../core/base/geometry';
import { isSwitch } from '../../core/model/door';
import { isDoor } from '../../core/model/entity';
import type { TrackOptions } from '../options';
import { type Outfit, partOf } from '../outfit';
import type { Fog } from './fog';
import type { Stage } from './stage';

/** A point of view: a player or, in a game with no players, the main camera. */
export interface Eye {
  readonly cell?: Cell;
  readonly camera: Phaser.Cameras.Scene2D.Camera;
  /** The camera's view, in cells. */
  readonly view: Box;
  readonly stream?: boolean;
}

/**
 * Discovers a level as the players move: by line of sight if there is fog, and otherwise everything that their cameras
 * show.
 */
export class Sight {
  fog?: Fog;
  /** Increases whenever the discovered or visible cells may have changed. */
  revision = 0;
  private fogOptions: TrackOptions['fog'];
  private lastView = '';
  private hasOtherReveals = false;

  constructor(
    private readonly stage: Stage,
    private readonly outfit: Outfit,
  ) {
    stage.follow('reveal', () => (this.hasOtherReveals = true));
    stage.follow('terrain', () => this.forgetView());
    for (const change of ['add', 'move', 'update', 'remove'] as const) {
      stage.follow(change, (...[entity]) => {
        if (isDoor(entity) || isSwitch(entity) || entity.kind === 'exit') this.forgetView();
      });
    }
    stage.onClose(() => this.fog?.destroy());
  }

  /** Turns the fog on or off, as the stage's options and these say. */
  configure({ fog }: TrackOptions): void {
    const options = fog !== false && (this.stage.options.fog ?? fog);
    if (options === this.fogOptions) return;
    this.fogOptions = options;
    this.fog?.destroy();
    this.fog = options ? new (partOf(this.outfit, 'fog').Fog)(this.stage, options) : undefined;
    this.forgetView();
  }

  update(eyes: readonly Eye[]): void {
    const { stage, fog } = this;
    const { level } = stage;
    const looks = eyes.map(({ cell, camera, view, stream }) => {
      const eye = cell ?? (fog ? stage.toCell(stage.spawn) : centreOf(view));
      const near = around(eye, level.sight);
      const shown = intersect(grow(view, 1), stage.tiles.windowOf(camera).box);
      return { eye, box: fog || !contains(view, eye.x, eye.y) ? near : union(near, shown), stream };
    });
    const signature = JSON.stringify(looks);
    const everywhere = this.hasOtherReveals;
    if (signature === this.lastView && !everywhere && !fog?.isStale) return;
    // One of the level's listeners may replace the stage.
    for (const { eye, box, stream } of looks) {
      if (stream !== false && stage.isOpen)
        level.reveal(eye, fog ? { sight: fog.radius + 0.5, lineOfSight: true } : { box });
    }
    if (stage.isOpen) fog?.draw(looks, everywhere);
    this.lastView = signature;
    this.hasOtherReveals = false;
    this.revision++;
  }

  private forgetView(): void {
    this.lastView = '';
  }
}
