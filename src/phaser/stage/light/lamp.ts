import type { Room } from '../../../core';
import { around, type Box, clamp, overlaps } from '../../../core/base/geometry';
import { WIDEST_LIGHT } from '../../../core/model/terrain';
import { buildingsIn, isPartOf } from '../../../themes/buildings';
import type { Point } from '../../actor';
import type { Stage } from '../stage';
import { cast, type Footprint, outletOf } from './footprint';
import { type LightLook, STRONGEST } from './options';
import type { Walls } from './walls';

/** The settings and position of a lamp's light. They are read again at each use. */
export interface Emitter extends Required<LightLook> {
  /** Its position in cells, with fractions, or `undefined` while it is off. */
  locate(): Point | undefined;
}

let made = 0;

/** One point of light, which keeps its footprint until it moves or the walls around it change. */
export class Lamp {
  /** It is `undefined` while the lamp is enclosed by walls. */
  footprint?: Footprint;
  private castFor?: { x: number; y: number; radius: number; box: Box };
  private building?: Room;
  /** So that no two flicker in step. */
  private readonly phase = made++ * 2.4;

  constructor(
    private readonly stage: Stage,
    private readonly walls: Walls,
    readonly emitter: Emitter,
  ) {}

  /** Clamped, since a tween may have overshot. */
  get intensity(): number {
    return clamp(this.emitter.intensity, 0, STRONGEST) || 0;
  }

  /** Whether it is under a roof that is showing. Its light would then be drawn on top of the roof. */
  get isUnderRoof(): boolean {
    const { building, stage, castFor } = this;
    if (!building || !castFor || !stage.painter.hasRoof(building)) return false;
    return stage.tileAt({ x: Math.floor(castFor.x), y: Math.floor(castFor.y) }, 'overhead') !== null;
  }

  /** Its strength at a time in milliseconds, which wavers around its intensity. */
  strengthAt(time: number): number {
    const { phase } = this;
    const wave =
      Math.sin(time / 173 + phase) + 0.7 * Math.sin(time / 71 + 2 * phase) + 0.4 * Math.sin(time / 37 - phase);
    return this.intensity * (1 + 0.22 * wave * (clamp(this.emitter.flicker, 0, 1) || 0));
  }

  /** Says whether any of its light may fall in a box, and if so brings the footprint up to date. */
  reaches(box: Box): boolean {
    const { emitter, castFor, stage } = this;
    const radius = Math.min(emitter.radius, WIDEST_LIGHT);
    const point = radius > 0 && emitter.intensity > 0 && emitter.locate();
    if (!point) return false;
    const { x, y } = point;
    if (castFor?.x !== x || castFor.y !== y || castFor.radius !== radius) {
      const cell = { x: Math.floor(x), y: Math.floor(y) };
      const reach = around(cell, Math.ceil(radius) + 1);
      if (!overlaps(reach, box)) return false;
      const from = stage.painter.secrets.hides(cell.x, cell.y) ? undefined : outletOf(this.walls, point);
      this.castFor = { x, y, radius, box: reach };
      this.footprint = from && cast(this.walls, from, radius, 0, this.footprint);
      this.building = from && this.buildingAt(Math.floor(from.x), Math.floor(from.y));
    }
    return this.footprint !== undefined && overlaps(this.footprint.box, box);
  }

  forget(changed: Box): void {
    if (this.castFor && overlaps(this.castFor.box, changed)) this.castFor = undefined;
  }

  private buildingAt(x: number, y: number): Room | undefined {
    return buildingsIn(this.stage.level, around({ x, y }, 0)).find((building) => isPartOf(building, x, y));
  }
}
