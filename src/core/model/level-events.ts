import type { Box, Cell } from '../base/geometry';
import type { Entity } from './entity';
import type { Room } from './room';

/** The events that a level raises. Each is raised after the change is made. */
export interface LevelEvents {
  terrain: [cell: Cell];
  add: [entity: Entity];
  move: [entity: Entity, from: Cell];
  update: [entity: Entity];
  remove: [entity: Entity];
  /** The cells that a `reveal` has newly discovered, walls included. What stands on them has been added already. */
  reveal: [cells: readonly Cell[]];
  /** Every opening of a room has been barred. */
  seal: [room: Room];
  /** A sealed room has opened. */
  unseal: [room: Room];
  /** @internal */
  tiles: [cell: Cell];
}

/** Is told of each change before any listener is, so that a save can pack only what has changed. */
export interface LevelWatcher {
  /** The entity has been added, changed or removed. */
  noteEntity(entity: Entity): void;
  /** Cells of this box have been discovered, or their tiles edited. */
  noteCells(box: Box): void;
  noteTerrain(cell: Cell): void;
}
