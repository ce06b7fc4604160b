import type * as Phaser from 'phaser';
import type { Room } from '../../core';
import { around, type Box, type Cell, contains } from '../../core/base/geometry';
import { buildingsIn, isPartOf } from '../../themes/buildings';
import type { Actor } from '../actor';
import { viewOf } from '../stage/camera';
import type { Eye } from '../stage/sight';
import type { Stage } from '../stage/stage';

type Camera = Phaser.Cameras.Scene2D.Camera;

/** How far around a player whom no camera shows there are still tiles and sprites, in cells. */
const UNWATCHED = 12;

/**
 * Keeps tiles around each player, hides the roofs over them and discovers what they see. `views` are the cameras'
 * views, in cells.
 */
export function lookAround(
  stage: Stage,
  players: readonly (Omit<Eye, 'view'> & { hero: Actor; cell: Cell })[],
  views: ReadonlyMap<Camera, Box>,
): void {
  const eyes = players.map((each) => ({ ...each, view: views.get(each.camera) ?? stage.toCells(viewOf(each.camera)) }));
  const { main } = stage.scene.sys.cameras;
  const lead = eyes.find(({ camera, view, cell }) => camera === main && contains(view, cell.x, cell.y)) ?? eyes[0];
  const wanted = new Map<object, Box>(views);
  for (const { hero, cell } of eyes) {
    const isShown = [...views.values()].some((view) => contains(view, cell.x, cell.y));
    if (hero !== lead.hero && !isShown) wanted.set(hero, around(cell, UNWATCHED));
  }
  stage.cover(lead.view, wanted, lead.cell);
  for (const { cell } of eyes) stage.standAt(cell);
  if (!stage.isOpen) return;
  if (stage.options.roofs !== false) liftRoofs(stage, eyes);
  stage.sight.update(eyes);
}

function liftRoofs(stage: Stage, players: readonly { cell: Cell }[]): void {
  const { unroofed: last, level } = stage;
  const now = players.flatMap(({ cell }) => {
    const isAround = (building: Room): boolean => isPartOf(building, cell.x, cell.y);
    return last.find(isAround) ?? buildingsIn(level, around(cell, 0)).find(isAround) ?? [];
  });
  stage.unroofed = now;
  for (const building of new Set([...last, ...now])) {
    if (last.includes(building) !== now.includes(building)) stage.repaint(building);
  }
}
