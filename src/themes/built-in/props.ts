import type { EntityArt } from '../entity-art';
import { Atlas } from './atlas';
import type { Colours } from './palette';
import { figure, Picture } from './picture';

/** Drawings by the variant of prop. Several drawings are its frames. */
type Drawings = Readonly<Record<string, string | readonly string[]>>;

/** A theme's own sprites for some props. Those that lie `flat` have no outline. */
export function propsOf(name: string, colours: Colours, standing: Drawings, flat: Drawings): Record<string, EntityArt> {
  const atlas = new Atlas(`dungeon-${name}-props`, 16, 1, colours);
  const artOf = (drawings: Drawings, draw: (drawing: string) => Picture): [string, EntityArt][] =>
    Object.entries(drawings).map(([variant, frames]) => [
      `prop.${variant}`,
      { sheet: atlas.sheet, frame: [frames].flat().map((frame) => atlas.add(() => draw(frame))), frameRate: 3 },
    ]);
  return Object.fromEntries([...artOf(standing, figure), ...artOf(flat, (drawing) => new Picture().stamp(drawing))]);
}
