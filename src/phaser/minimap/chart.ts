import type { Cell, Entity, Size } from '../../core';
import { barsWay, isHiddenDoor, isSpecialDoor, isSwitch, toPass } from '../../core/model/door';
import { isDoor } from '../../core/model/entity';
import { pixelOf } from '../stage/pixel-image';
import type { Stage } from '../stage/stage';

/** The pixels of a minimap, row after row, and the colours to draw them in. */
export interface Paper extends Size {
  readonly pixels: Uint32Array;
  readonly colours: Readonly<Record<string, number>>;
}

/** One way to draw a minimap. */
export interface Chart {
  /** Changes whenever the chart needs redrawing for a reason of its own. */
  readonly revision?: number;
  draw(paper: Paper, stage: Stage, players: readonly Cell[]): void;
}

export const COLOURS = {
  background: 0x14101e,
  border: 0x8d89a8,
  player: 0xff4b4b,
  exit: 0xffdd40,
  lockedDoor: 0xf28c38,
  barredDoor: 0xa868d4,
  oneWayDoor: 0x2fb5a8,
  switch: 0xf06ad0,
  wall: 0x5b5878,
  floor: 0xb9b4c7,
  ground: 0x6f9a55,
  road: 0xcfb283,
  water: 0x4a7fd0,
  bridge: 0xa9794a,
  tree: 0x2f6140,
  rock: 0x7d7a85,
};

export function drawBorder({ pixels, width, colours }: Paper): void {
  const border = pixelOf(colours.border);
  pixels.fill(border, 0, width).fill(border, -width);
  // The end of one row and the start of the next.
  for (let at = width; at < pixels.length; at += width) pixels[at - 1] = pixels[at] = border;
}

/** The doors that not everyone can simply walk through are marked, and so are the switches still to be pulled. */
export function colourNameOf(entity: Entity): keyof typeof COLOURS | undefined {
  if (isSwitch(entity)) return entity.data.pulled ? undefined : 'switch';
  if (!isDoor(entity)) return undefined;
  if (isHiddenDoor(entity)) return 'wall';
  if (barsWay(entity)) return toPass(entity) === 'key' ? 'lockedDoor' : 'barredDoor';
  return isSpecialDoor(entity) ? 'oneWayDoor' : undefined;
}
