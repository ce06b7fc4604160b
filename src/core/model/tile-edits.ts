import { BoxIndex } from '../base/box-index';
import type { Box, Cell } from '../base/geometry';
import type { Json } from './entity';

/** A game's own edits to the tiles of one cell. The stage interprets `tiles`; the core only stores it. */
export interface TileEdit extends Cell {
  readonly tiles: Json;
}

/** A level's tile edits, by position. */
export class TileEdits {
  private readonly index = new BoxIndex<TileEdit>(cellBox);

  constructor(edits: readonly TileEdit[] = []) {
    for (const edit of edits) this.set(edit, edit.tiles);
  }

  within(box: Box): TileEdit[] {
    return this.index.within(box);
  }

  /** With no `tiles`, the cell's edit is forgotten. */
  set({ x, y }: Cell, tiles: Json | undefined): void {
    for (const old of this.within(cellBox({ x, y }))) this.index.delete(old);
    if (tiles !== undefined) this.index.add({ x, y, tiles });
  }
}

function cellBox({ x, y }: Cell): Box {
  return { x, y, width: 1, height: 1 };
}
