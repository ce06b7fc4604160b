import { type CellTest, noiseAt, RECTANGLE, type Shape, type ShapeBox } from '../../kit';

/**
 * Mirrors a test for one quarter of a box to all four quarters. The test's coordinates count from the nearest corner.
 */
function mirrored({ width, height }: ShapeBox, isFloor: CellTest): CellTest {
  return (x, y) => isFloor(Math.min(x, width - 1 - x), Math.min(y, height - 1 - y));
}

/** Whether a cell lies in the ellipse that fills a box. */
function isInEllipse(x: number, y: number, width: number, height: number): boolean {
  const [across, down] = [(width - 1 - 2 * x) * height, (height - 1 - 2 * y) * width];
  return across * across + down * down <= 0.9 * width * width * height * height;
}

/**
 * The size of a cut: about `share` of a length, leaving at least `left`. Where possible it is a whole number of lattice
 * steps, so that corridors line up.
 */
function cutOf({ passageWidth, wall }: ShapeBox, length: number, share: number, left: number): number {
  const pitch = passageWidth + wall;
  const steps = Math.min(Math.max(1, Math.round((share * length) / pitch)), Math.floor((length - left) / pitch));
  return steps > 0 ? pitch * steps : length - left >= 2 ? 2 : 0;
}

/**
 * Returns a test for whether a position is on one of some pillars that are evenly spaced along a length, with `margin`
 * free at each end.
 */
function posts(length: number, margin: number, thickness: number, leastGap: number): (at: number) => boolean {
  const span = length - 2 * margin - thickness;
  for (let step = thickness + leastGap; step <= span; step++) {
    if (span % step === 0) return (at) => at >= margin && at < length - margin && (at - margin) % step < thickness;
  }
  const first = (length - thickness) >> 1;
  return (at) => at >= first && at < first + thickness;
}

const ell: Shape = {
  name: 'L',
  draw(box) {
    const { width, height, passageWidth, random } = box;
    const [across, down] = [width, height].map((side) =>
      cutOf(box, side, 0.35 + 0.2 * random.next(), Math.max(3, passageWidth + 1)),
    );
    return Math.min(across, down) > 0 && width + height > 10 ? (x, y) => x >= across || y >= down : undefined;
  },
};

const tee: Shape = {
  name: 'T',
  weight: 0.8,
  draw(box) {
    const { width, height, flat } = box;
    const [across, down] = [cutOf(box, width / 2, 0.5, flat / 2), cutOf(box, height, 0.42, flat)];
    return Math.min(across, down) > 0 ? (x, y) => y >= down || Math.min(x, width - 1 - x) >= across : undefined;
  },
};

const cross: Shape = {
  name: 'cross',
  weight: 0.8,
  draw(box) {
    const [across, down] = [box.width, box.height].map((side) => Math.min((side + 1) >> 2, (side - box.flat) >> 1));
    return Math.min(across, down) > 1 ? mirrored(box, (x, y) => x >= across || y >= down) : undefined;
  },
};

const round: Shape = {
  name: 'round',
  weight: 1.5,
  draw(box) {
    const { width, height, flat } = box;
    const side = Math.min(width, height);
    if (side < 7) return undefined;
    // A long room has round ends and straight sides.
    const [across, down] = Math.max(width, height) > 1.5 * side ? [side, side] : [width, height];
    return mirrored(
      box,
      (x, y) => x >= (across - flat) >> 1 || y >= (down - flat) >> 1 || isInEllipse(x, y, across, down),
    );
  },
};

const octagon: Shape = {
  name: 'octagon',
  weight: 0.8,
  draw(box) {
    const side = Math.min(box.width, box.height);
    const bevel = Math.min(Math.floor(side / 3), (side - box.flat) >> 1);
    return bevel > 1 ? mirrored(box, (x, y) => x + y >= bevel) : undefined;
  },
};

/** A nave, and a narrower half circle at one end. */
const apse: Shape = {
  name: 'apse',
  draw({ width, height, flat }) {
    if (height < width || height < 7 || width < flat + 2) return undefined;
    const shoulder = width >= flat + 4 ? 1 : 0;
    const across = width - 2 * shoulder;
    const depth = (across >> 1) + shoulder;
    return (x, y) => {
      const fromSide = Math.min(x, width - 1 - x) - shoulder;
      if (y >= depth || 2 * fromSide >= across - flat - 1) return true;
      return fromSide >= 0 && (2 * y >= across - 1 || isInEllipse(fromSide, y, across, across));
    };
  },
};

/** Two rows of pillars, with an aisle behind each. */
const pillared: Shape = {
  name: 'pillared',
  weight: 1.3,
  draw({ width, height, passageWidth, wall }) {
    const aisle = passageWidth + (width >= 2 * (passageWidth + wall) + 5 ? 1 : 0);
    if (height < width || width < 2 * (aisle + wall) + passageWidth + 2) return undefined;
    const isPost = posts(height, aisle, wall, passageWidth + Number(height > 8));
    return (x, y) => {
      const fromSide = Math.min(x, width - 1 - x);
      return fromSide < aisle || fromSide >= aisle + wall || !isPost(y);
    };
  },
};

/**
 * A walkway around an inner court, which has a wall at each of its four corners. In a smaller room the walkway goes
 * round a solid core.
 */
const gallery: Shape = {
  name: 'gallery',
  weight: 1.2,
  draw(box) {
    const { width, height, passageWidth, wall } = box;
    const walk = passageWidth + 1;
    const core = Math.min(width, height) - 2 * walk;
    if (core < Math.max(3, wall) || Math.max(width, height) < 2 * walk + 5) return undefined;
    if (core < 2 * wall + passageWidth + 2)
      return mirrored(box, (x, y) => x <= walk - Number(width <= height) || y <= walk - Number(height < width));
    const [across, down] = [width, height].map((side) => (side - passageWidth - (side > 2 * walk + 5 ? 2 : 0)) >> 1);
    return mirrored(box, (x, y) => Math.min(x, y) < walk || Math.min(x, y) >= walk + wall || x >= across || y >= down);
  },
};

/** Bays between piers, down the two long sides. */
const alcoves: Shape = {
  name: 'alcoves',
  draw({ width, height, passageWidth, wall, flat }) {
    const depth = width >= flat + 6 ? 2 : 1;
    if (height < width || width < flat + 2 || height < 2 * (passageWidth + 1) + 3 * wall) return undefined;
    const isPier = posts(height, 0, wall, passageWidth + 1);
    return (x, y) => Math.min(x, width - 1 - x) >= depth || !isPier(y);
  },
};

const cave: Shape = {
  name: 'cave',
  tags: ['natural'],
  draw({ width, height, flat, random }) {
    if (Math.min(width, height) < flat + 4) return undefined;
    const salt = random.salt();
    // The cave touches each side at a random position, which makes it lopsided.
    const [top, right, bottom, left] = [width, height, width, height].map((side) => random.int(1, side - flat - 1));
    const isIn = (at: number, first: number): boolean => at >= first && at < first + flat;
    const isRough: CellTest = (x, y) => {
      if (x < 0 || y < 0 || x >= width || y >= height) return false;
      if (isIn(x, 2 * y < height ? top : bottom) || isIn(y, 2 * x < width ? left : right)) return true;
      const [across, down] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
      return across * across + down * down < 0.1 + 1.1 * noiseAt(salt, x / 2.5, y / 2.5);
    };
    // Only cells that are part of an open 2 x 2 square are kept, so that there are no one-cell cracks.
    return (x, y) =>
      isRough(x, y) &&
      [-1, 1].some((dx) => [-1, 1].some((dy) => isRough(x + dx, y) && isRough(x, y + dy) && isRough(x + dx, y + dy)));
  },
};

/** The shapes that come with the package, by name. */
export const BUILT_IN_SHAPES = {
  rectangle: RECTANGLE,
  L: ell,
  T: tee,
  cross,
  round,
  octagon,
  apse,
  pillared,
  gallery,
  alcoves,
  cave,
};
