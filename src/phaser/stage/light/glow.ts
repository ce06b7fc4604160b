import { forEachCell } from '../../../core/base/cells';
import { type Box, type Cell, grow, overlaps, STEPS, union, wholeNumbersOf } from '../../../core/base/geometry';
import type { TerrainLight } from '../../../core/model/terrain';
import type { Stage } from '../stage';
import { Blocks } from './blocks';
import { cast, DETAIL, type Footprint } from './footprint';
import type { Walls } from './walls';

/** The light of all the cells of one terrain in one block. */
export interface Pool extends Footprint {
  readonly colour: number;
}

/** The light that terrain gives. Where pools overlap the brightest counts, so a lake is no brighter than a stream. */
export class Glow {
  private readonly blocks = new Blocks((box) => this.survey(box));

  constructor(
    private readonly stage: Stage,
    private readonly walls: Walls,
  ) {}

  /**
   * The largest radius of any terrain's light, in cells. It is not cached, since a streamed level gains terrains as it
   * is generated.
   */
  private get reach(): number {
    let widest = 0;
    for (const { light } of this.stage.level.grid.palette.terrains) widest = Math.max(widest, light?.radius ?? 0);
    return Math.ceil(widest);
  }

  poolsIn(box: Box): Pool[] {
    const found: Pool[] = [];
    const { grid, isStreamed } = this.stage.level;
    // Generate the chunks first, since that is what adds their terrains to the palette.
    if (isStreamed) this.walls.blocks.forEachIn(grow(box, 3), () => {});
    if (!grid.palette.terrains.some(({ light }) => light)) return found;
    this.blocks.forEachIn(grow(box, this.reach), (pools) => {
      for (const pool of pools) if (overlaps(pool.box, box)) found.push(pool);
    });
    return found;
  }

  forget(changed: Box): void {
    this.blocks.forget(grow(changed, this.reach + 1));
  }

  private lightAt(x: number, y: number): TerrainLight | undefined {
    const { level, painter } = this.stage;
    const { light } = level.grid.palette.terrains[level.grid.codeAt(x, y)];
    return light?.radius && !painter.secrets.hides(x, y) ? light : undefined;
  }

  private survey(block: Box): Pool[] {
    const groups = new Map<TerrainLight, Cell[]>();
    forEachCell(block, (x, y) => {
      const light = this.lightAt(x, y);
      if (light && !groups.get(light)?.push({ x, y })) groups.set(light, [{ x, y }]);
    });
    return Array.from(groups, ([light, cells]) => this.pour(light, cells));
  }

  private pour(light: TerrainLight, cells: readonly Cell[]): Pool {
    const boxes = cells.map(({ x, y }) => ({ x, y, width: 1, height: 1 }));
    const box = grow(boxes.reduce(union), Math.ceil(light.radius));
    const pool = { box, colour: light.colour, weights: new Uint8Array(box.width * box.height * DETAIL * DETAIL) };
    const full = new Uint8Array(DETAIL * DETAIL).fill(255);
    let spare: Footprint | undefined;
    for (const cell of boxes) {
      const { x, y } = cell;
      merge(pool, { box: cell, weights: full });
      // Only the cells at the edge of a pool cast light beyond themselves.
      if (STEPS.every((step) => this.lightAt(x + step.x, y + step.y) === light)) continue;
      merge(pool, (spare = cast(this.walls, { x: x + 0.5, y: y + 0.5 }, light.radius, 0.5, spare)));
    }
    return pool;
  }
}

/** Keeps the greater weight of each spot. `whole` must hold `part`. */
function merge(whole: Footprint, part: Footprint): void {
  const [x, y, width, height] = wholeNumbersOf(part.box);
  const [left, top, across] = wholeNumbersOf(whole.box);
  const [into, weights] = [whole.weights, part.weights];
  for (let row = 0, from = 0; row < height * DETAIL; row++) {
    let to = (((y - top) * DETAIL + row) * across + x - left) * DETAIL;
    for (const end = to + width * DETAIL; to < end; to++, from++)
      if (weights[from] > into[to]) into[to] = weights[from];
  }
}
