import type { CellTest, Size } from '../../kit';

export const SHAPES = ['rectangle', 'octagon', 'round', 'cross'] as const;
export type Shape = (typeof SHAPES)[number];

/**
 * A test for the cells of a shape that fills a box. Every shape is a rectangle less its corners, and keeps at least `flat`
 * cells of each side, where a doorway can go.
 */
export function shapeTest(shape: Shape, { width, height }: Size, flat: Size): CellTest {
  const [mostX, mostY] = [(width - flat.width) >> 1, (height - flat.height) >> 1];
  const bevel = Math.floor(Math.min(width, height) / 3);
  const isCut: Record<Shape, CellTest> = {
    rectangle: () => false,
    octagon: (x, y) => x + y < Math.min(bevel, mostX, mostY),
    cross: (x, y) => x < (width + 1) >> 2 && y < (height + 1) >> 2,
    round(x, y) {
      const [across, down] = [(width - 1 - 2 * x) * height, (height - 1 - 2 * y) * width];
      return across * across + down * down > width * width * height * height;
    },
  };
  return (x, y) => {
    const [fromSide, fromTop] = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
    return fromSide >= mostX || fromTop >= mostY || !isCut[shape](fromSide, fromTop);
  };
}
