import type { Box, Cell } from '../../core';
import { around, centreOf, contains, grow, intersect, union } from '../../core/base/geometry';
import { isSwitch } from '../../core/model/door';
import { isDoor } from '../../core/model/entity';
import type { TrackOptions } from '../options';
import { type Outfit, partOf } from '../outfit';
import type { Fog } from './fog';
import type { Stage } from './stage';

const FOG_RADIUS = 10;

/** Discovers a level as the player moves: by line of sight under fog, and otherwise all that the camera shows. */
export class Sight {
  fog?: Fog;
  /** Rises whenever what the player knows may have changed. */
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
    this.setFog(fog !== false && (this.stage.options.fog ?? fog));
  }

  /** `view` is the camera's, in cells. */
  update(view: Box, player: Cell | undefined, options: TrackOptions): void {
    const { stage } = this;
    const { level } = stage;
    const { fog } = this;
    const eye = player ?? (fog ? stage.toCell(stage.spawn) : centreOf(view));
    const near = around(eye, level.sight);
    const box = fog || !contains(view, eye.x, eye.y) ? near : union(near, intersect(grow(view, 1), stage.window));
    const signature = [eye.x, eye.y, box.x, box.y, box.width, box.height, options.stream].join();
    const everywhere = this.hasOtherReveals;
    if (signature === this.lastView && !everywhere && !fog?.isStale) return;
    if (options.stream !== false) level.reveal(eye, fog ? { sight: fog.radius + 0.5, lineOfSight: true } : { box });
    // One of the level's listeners may have replaced the stage.
    if (stage.isOpen) fog?.draw(eye, everywhere);
    this.lastView = signature;
    this.hasOtherReveals = false;
    this.revision++;
  }

  private forgetView(): void {
    this.lastView = '';
  }

  private setFog(options: TrackOptions['fog']): void {
    if (options === this.fogOptions) return;
    this.fogOptions = options;
    this.fog?.destroy();
    const { radius = FOG_RADIUS, remember = [] } = typeof options === 'object' ? options : {};
    this.fog = options ? new (partOf(this.outfit, 'fog').Fog)(this.stage, radius, remember) : undefined;
    this.forgetView();
  }
}
