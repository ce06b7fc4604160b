import type { Entity, Level } from '../../core';
import { beside, cellsIn, type CellTest, someCell } from '../../core/base/cells';
import { around, type Cell, cellKey, overlaps, type Size } from '../../core/base/geometry';
import { barsWay, isSpecialDoor } from '../../core/model/door';
import { footprintOf, isDoor, isTrap } from '../../core/model/entity';
import { cellsUnder } from '../physics/sweep';
import type { Session } from '../session';
import type { Stage } from '../stage/stage';
import type { Player } from './player';

/** A cell, and how many steps away it is. */
interface Reached extends Cell {
  readonly steps: number;
}

/** How many steps from another player the search for a free cell goes. */
const FARTHEST_PLACE = 8;
/** How many further steps it is worth going to avoid each of these. */
const DRAWBACKS = { otherRoom: 3, entity: 10, tooTight: 20, trapOrDoor: 40, taken: 80, outside: 160 };

/** Places a player on a free cell near another player's. `holds` says which cells are allowed. */
export function placeBeside(session: Session, player: Player, near: Cell, holds: CellTest = () => true): void {
  const { stage } = player;
  // A streamed level's entities are decided only when their cells are discovered.
  if (stage.level.isStreamed && player.options.stream !== false) {
    session.guard(() => stage.level.reveal(near, { sight: 4, lineOfSight: true }));
  }
  const others = session.party!.all.filter((other) => other !== player);
  player.place(stage.toWorld(cellBeside(stage, near, player.box, others, holds)), false);
}

/** Whether all the players that this one must wait for are at an exit. */
export function mayLeave(player: Player, exit: Entity, all: readonly Player[]): boolean {
  const awaited = all.filter((other) => other !== player && other.isAble && other.options.exits !== false);
  return isGatheredAt(player.stage, exit, awaited);
}

/** The best cell for a body of some pixels near `start`: a free one, with no lock, wall or exit between them. */
function cellBeside(
  stage: Stage,
  start: Cell,
  { width, height }: Size,
  others: readonly Player[],
  holds: CellTest,
): Cell {
  const { level, painter } = stage;
  const room = level.roomAt(start.x, start.y);
  const divides = (entity: Entity): boolean => entity.kind === 'exit' || barsWay(entity) || isSpecialDoor(entity);
  const drawbackOf = ({ x, y, steps }: Reached): number => {
    const middle = stage.toWorld({ x, y });
    const box = { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
    const entities = level.entitiesAhead(around({ x, y }, 0));
    const has: Record<keyof typeof DRAWBACKS, boolean> = {
      otherRoom: level.roomAt(x, y)?.id !== room?.id,
      entity: entities.length > 0,
      tooTight:
        others.some((other) => overlaps(other.box, box)) ||
        someCell(
          cellsUnder(box, painter.tileSize),
          (column, row) => !level.isWalkable(column, row) || !holds(column, row),
        ),
      outside: !holds(x, y),
      trapOrDoor: entities.some((entity) => isTrap(entity) || isDoor(entity)),
      taken: others.some(({ cell }) => cell.x === x && cell.y === y),
    };
    return Object.entries(DRAWBACKS).reduce(
      (sum, [name, cost]) => sum + (has[name as keyof typeof has] ? cost : 0),
      steps,
    );
  };
  const cells = flood(level, [start], FARTHEST_PLACE, divides);
  const drawbacks = cells.map(drawbackOf);
  const { x, y } = cells[drawbacks.indexOf(Math.min(...drawbacks))];
  return { x, y };
}

/** Whether these players are as close to an exit as they could be if they queued for it, give or take one step. */
function isGatheredAt({ level, painter }: Stage, exit: Entity, players: readonly Player[]): boolean {
  const { width, height } = painter.tileSize;
  const queue = players.reduce((sum, { box }) => sum + Math.ceil(Math.max(box.width / width, box.height / height)), 1);
  const near = flood(level, cellsIn(footprintOf(exit)), queue, (entity) => barsWay(entity));
  // One who flies or does not collide may be over ground that cannot be walked on.
  const isOn = ({ x, y }: Cell): boolean => near.some((cell) => cell.x === x && cell.y === y);
  const isOver = (cell: Cell): boolean => !level.isWalkable(cell.x, cell.y) && beside(cell).some(isOn);
  return players.every(({ cell }) => isOn(cell) || isOver(cell));
}

/** The cells that can be walked to in so many steps, the nearest first. */
function flood(level: Level, from: readonly Cell[], most: number, blocks: (entity: Entity) => boolean): Reached[] {
  const reached = new Map(from.map(({ x, y }) => [cellKey(x, y), { x, y, steps: 0 }]));
  for (const cell of reached.values()) {
    for (const { x, y } of cell.steps < most ? beside(cell) : []) {
      if (reached.has(cellKey(x, y)) || !level.isWalkable(x, y)) continue;
      if (!level.entitiesAhead(around({ x, y }, 0)).some(blocks))
        reached.set(cellKey(x, y), { x, y, steps: cell.steps + 1 });
    }
  }
  return [...reached.values()];
}
