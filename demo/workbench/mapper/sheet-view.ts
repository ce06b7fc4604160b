import { html, svg, type TemplateResult } from 'lit-html';
import type { Box, Cell } from 'phaser-dungeon/core';
import { toCanvas } from '../drawing';
import type { Picture } from '../files/library';
import type { Grid } from './mapping';

/** A tile is shown at least this wide, so that a finger can pick it. A wider sheet scrolls. */
const SMALLEST_TILE = 22;
const LARGEST_TILE = 64;

/** A block of tiles that is outlined on the sheet. */
export interface Outline extends Box {
  readonly kind: 'chosen' | 'other' | 'pointed';
}

const canvases = new WeakMap<Picture['data'], HTMLCanvasElement>();

export function sheetView(
  grid: Grid,
  outlines: readonly Outline[],
  on: { point(cell?: Cell): void; pick(cell: Cell): void },
): TemplateResult {
  const { picture, tile, margin, spacing, columns, rows } = grid;
  const [stepX, stepY] = [tile.width, tile.height].map((side) => Math.max(1, side + spacing));
  if (!canvases.has(picture.data)) canvases.set(picture.data, toCanvas(picture));
  const cellAt = ({ currentTarget, clientX, clientY }: MouseEvent): Cell => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const placeOf = (offset: number, step: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(((offset * picture.width) / width - margin) / step)));
    return { x: placeOf(clientX - left, stepX, columns), y: placeOf(clientY - top, stepY, rows) };
  };
  const lines = [
    ...Array.from({ length: columns + 1 }, (_, x) => `M${margin + x * stepX - spacing / 2} 0V${picture.height}`),
    ...Array.from({ length: rows + 1 }, (_, y) => `M0 ${margin + y * stepY - spacing / 2}H${picture.width}`),
  ];
  const outline = ({ x, y, width, height, kind }: Outline): TemplateResult =>
    svg`<rect class=${kind} x=${margin + x * stepX} y=${margin + y * stepY}
      width=${Math.max(0, width * stepX - spacing)} height=${Math.max(0, height * stepY - spacing)} />`;
  return html`<div class="scroller">
    <div
      id="sheet"
      style="width: clamp(${columns * SMALLEST_TILE}px, 100%, ${columns * LARGEST_TILE}px)"
      @pointermove=${(event: PointerEvent) => event.pointerType === 'mouse' && on.point(cellAt(event))}
      @pointerleave=${() => on.point()}
      @click=${(event: MouseEvent) => on.pick(cellAt(event))}
    >
      ${canvases.get(picture.data)}
      <svg viewBox="0 0 ${picture.width} ${picture.height}">
        <path d=${lines.join('')} />
        ${outlines.map(outline)}
      </svg>
    </div>
  </div>`;
}
