import type { Size } from '../../base/geometry';
import { FlatGrid } from '../grid';
import type { PaintedTile, PaintSheet } from '../paint';
import type { Palette } from '../terrain';
import { malformed } from './envelope';
import { checkRuns, readRuns, writeRuns } from './runs';
import type { GridRecord } from './schema';
import { Table } from './table';

type PaintRecord = NonNullable<GridRecord['paint']>;

export function packGrid({ codes, styles, paint }: FlatGrid): GridRecord {
  return {
    cells: writeRuns(codes),
    ...(styles && { styles: { names: [...styles.names], cells: writeRuns(styles.cells) } }),
    ...(paint.size > 0 && { paint: packPaint(paint) }),
  };
}

/** Checks that the runs of a grid fit its size, before anything is allocated for them. */
export function checkGrid({ cells, styles }: GridRecord, { width, height }: Size, palette: Palette): void {
  const length = width * height;
  checkRuns(cells, { field: 'cells', length, values: palette.terrains.length });
  if (styles) checkRuns(styles.cells, { field: 'styles', length, values: styles.names.length + 1 });
}

/** The record must have passed `checkGrid`. */
export function unpackGrid({ cells, styles, paint }: GridRecord, { width, height }: Size, palette: Palette): FlatGrid {
  const grid = new FlatGrid(width, height, palette, readRuns(cells, width * height));
  grid.styles = styles && { names: [...styles.names], cells: readRuns(styles.cells, width * height) };
  if (paint) unpackPaint(paint, grid);
  return grid;
}

function packPaint(paint: FlatGrid['paint']): PaintRecord {
  const sheets = new Table<PaintSheet>();
  const stacks = new Table<PaintRecord['stacks'][number]>();
  const packTile = ({
    sheet,
    index,
    flipX,
    flipY,
    flipDiagonal,
    overhead,
    fade = 0,
    ...more
  }: PaintedTile): PaintRecord['stacks'][number][number] => [
    sheets.indexOf({ ...sheet }),
    index,
    Number(flipX) + 2 * Number(flipY) + 4 * Number(flipDiagonal) + (overhead ? 8 : 0) + 16 * fade,
    ...(Object.keys(more).length > 0 ? [more] : []),
  ];
  let last = 0;
  const cells = [...paint]
    .sort(([a], [b]) => a - b)
    .flatMap(([cell, tiles]) => [-last + (last = cell), stacks.indexOf(tiles.map(packTile))]);
  return { sheets: sheets.items, stacks: stacks.items, cells };
}

function unpackPaint({ sheets, stacks, cells }: PaintRecord, grid: FlatGrid): void {
  const tiles = stacks.map((stack) =>
    stack.map(([sheet, index, flags, more]): PaintedTile => {
      if (!sheets[sheet]) throw malformed('"paint" names a sheet that it lacks');
      const has = (flag: number): boolean => (flags & flag) !== 0;
      const tile = { sheet: sheets[sheet], index, flipX: has(1), flipY: has(2), flipDiagonal: has(4) };
      const fade = (flags >> 4) & 15;
      return { ...tile, ...more, ...(has(8) && { overhead: true }), ...(fade > 0 && { fade }) };
    }),
  );
  for (let i = 0, cell = 0; i < cells.length; i += 2) {
    cell += cells[i];
    if (cell >= grid.codes.length || !tiles[cells[i + 1]])
      throw malformed('"paint" names a cell or a stack that it lacks');
    grid.paint.set(cell, tiles[cells[i + 1]]);
  }
}
