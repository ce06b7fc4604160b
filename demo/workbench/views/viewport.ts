import type { Box } from 'phaser-dungeon/core';
import { byId } from '../../common/dom';

const BUTTON_ZOOM = 1.5;
const MOST_PIXELS_A_CELL = 128;

const viewport = byId('viewport');
const board = byId('board');
const pointers = new Map<number, PointerEvent>();

/** The board's size in cells, its corner on the screen, and how many pixels a cell takes. */
const view = { width: 1, height: 1, x: 0, y: 0, scale: 1, isFitted: true };

/** Gives the board a size in cells. The view stays where the designer put it unless that size has changed. */
export function resizeBoard(width: number, height: number): void {
  if (width === view.width && height === view.height) return;
  Object.assign(view, { width, height });
  fit();
}

/** The part of the board that the viewport covers, in cells from its corner, and how many pixels a cell takes. */
export function visiblePart(): Box & { scale: number } {
  const { x, y, scale } = view;
  return {
    x: -x / scale,
    y: -y / scale,
    width: viewport.clientWidth / scale,
    height: viewport.clientHeight / scale,
    scale,
  };
}

const fittingScale = (): number =>
  0.96 * Math.min(viewport.clientWidth / view.width, viewport.clientHeight / view.height);

function fit(): void {
  if (viewport.clientWidth === 0) return void (view.isFitted = true);
  view.scale = fittingScale();
  view.x = (viewport.clientWidth - view.width * view.scale) / 2;
  view.y = (viewport.clientHeight - view.height * view.scale) / 2;
  place(true);
}

/** Zooms so that the point under (x, y) stays there. */
function zoom(factor: number, x = viewport.clientWidth / 2, y = viewport.clientHeight / 2): void {
  const scale = Math.min(MOST_PIXELS_A_CELL, Math.max(fittingScale() / 2, view.scale * factor));
  view.x = x - ((x - view.x) * scale) / view.scale;
  view.y = y - ((y - view.y) * scale) / view.scale;
  view.scale = scale;
  place(false);
}

function zoomAt(factor: number, { clientX, clientY }: MouseEvent): void {
  const { left, top } = viewport.getBoundingClientRect();
  zoom(factor, clientX - left, clientY - top);
}

function place(isFitted: boolean): void {
  const { x, y, width, height, scale } = Object.assign(view, { isFitted });
  board.style.cssText = `left: ${x}px; top: ${y}px; width: ${width * scale}px; height: ${height * scale}px`;
  board.classList.toggle('far', scale * devicePixelRatio < 16);
  viewport.dispatchEvent(new Event('move'));
}

viewport.addEventListener('pointerdown', (event) => {
  if (event.target instanceof HTMLButtonElement) return;
  viewport.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
});

viewport.addEventListener('pointermove', (event) => {
  const before = pointers.get(event.pointerId);
  if (!before) return;
  pointers.set(event.pointerId, event);
  const other = [...pointers.values()].find((pointer) => pointer !== event);
  if (other) {
    const gapTo = ({ clientX, clientY }: PointerEvent): number =>
      Math.hypot(clientX - other.clientX, clientY - other.clientY) || 1;
    return zoomAt(gapTo(event) / gapTo(before), other);
  }
  view.x += event.clientX - before.clientX;
  view.y += event.clientY - before.clientY;
  place(false);
});

viewport.addEventListener('lostpointercapture', (event) => pointers.delete(event.pointerId));

viewport.addEventListener('wheel', (event) => {
  event.preventDefault();
  zoomAt(Math.exp(-event.deltaY / 400), event);
});

byId('zoom-in').onclick = () => zoom(BUTTON_ZOOM);
byId('zoom-out').onclick = () => zoom(1 / BUTTON_ZOOM);
byId('zoom-fit').onclick = fit;
new ResizeObserver(() => (view.isFitted ? fit() : place(false))).observe(viewport);
