import {
  biomeOf,
  around,
  type Box,
  centreOf,
  contains,
  type Draft,
  everyCell,
  forEachCell,
  grow,
  noiseAt,
  repeat,
  squareFits,
  type Steps,
  stepsBetween,
} from '../../kit';
import { bottomOf, groundsOf, hasWall, laneWidthOf, rightOf } from './layout';
import type { Plan } from './plan';
import { placeProp } from './props';
import { boxAt, Use } from './survey';

const LAMP_SPACING = 9;
const AWNINGS = ['red', 'blue', 'green', 'yellow'];

function forEachCorner(box: Box, visit: (x: number, y: number) => void): void {
  for (const x of [box.x, rightOf(box) - 1]) for (const y of [box.y, bottomOf(box) - 1]) visit(x, y);
}

/** A hamlet's green, a city's market, or a plain square with a well. */
export function furnishSquare(draft: Draft, { square, settings, random }: Plan): void {
  if (!square) return;
  const { style, furniture } = settings;
  const { x, y } = centreOf(square);
  const inner = grow(square, -laneWidthOf(settings));
  if (style === 'hamlet' || style === 'city') {
    const interior = style === 'city' ? grow(square, -1) : inner;
    if (Math.min(interior.width, interior.height) >= draft.passageWidth + 2)
      draft.addRoom({ kind: style === 'city' ? 'market' : 'green', interior, bounds: interior });
  }
  if (style === 'hamlet') {
    const isGrassy = biomeOf(settings.biome).plants.flat.includes('flowers');
    const way = random.pick([-1, 1]);
    const pond = boxAt(x - 3 * way - 1, y - 2, 3, 2);
    const hasRoom = everyCell(grow(pond, 1), (column, row) => draft.isWalkable(column, row)) && inner.width > 9;
    if (hasRoom && random.chance(0.6)) draft.fill(pond, 'water');
    if (inner.width >= 7 && draft.canPlace(x + 2 * way, y - 1, true)) draft.set(x + 2 * way, y - 1, 'tree');
    if (furniture) {
      placeProp(draft, 'well', x, y + 1);
      placeProp(draft, 'bench', x + 2 * way, y);
      placeProp(draft, 'lamp', x - 3 * way, y + 1);
      forEachCell(
        inner,
        (column, row) =>
          draft.terrainAt(column, row) === 'ground' &&
          isGrassy &&
          random.chance(0.12) &&
          placeProp(draft, 'flowers', column, row),
      );
    }
    return;
  }
  if (!furniture) return;
  placeProp(draft, style === 'city' ? 'monument' : 'well', x, y);
  forEachCorner(grow(square, -1), (column, row) => placeProp(draft, 'lamp', column, row));
  const rows = style === 'city' ? [square.y + 2, y, 2 * y - square.y - 2] : [square.y + 1];
  for (const row of rows) {
    for (
      let step = style === 'city' ? 4 : 1;
      step < (square.width >> 1) - (style === 'city' ? 1 : 2);
      step += style === 'city' ? 3 : 2
    ) {
      for (const column of [x - step, x + step]) {
        const stall = placeProp(draft, 'stall', column, row);
        if (!stall || style !== 'city') continue;
        stall.data.awning = random.pick(AWNINGS);
        for (const side of [-1, 1])
          if (random.chance(0.45)) placeProp(draft, random.pick(['crate', 'barrel']), column + side, row);
      }
    }
  }
}

/** Statues and lamps line the court before a keep. */
function furnishBailey(draft: Draft, { bailey }: Plan): void {
  if (!bailey) return;
  for (const x of [bailey.x + 1, rightOf(bailey) - 2]) {
    for (let y = bottomOf(bailey) - 2, turn = 0; y > bailey.y; y -= 3)
      placeProp(draft, turn++ % 2 ? 'statue' : 'lamp', x, y);
  }
}

/** Lamps stand on the verges of the streets, never close together. */
export function raiseLamps(draft: Draft, plan: Plan): void {
  const { mainStreets, lanes, settings, survey } = plan;
  furnishBailey(draft, plan);
  const lamps = draft.entities.filter(({ variant }) => variant === 'lamp');
  const spacing = settings.style === 'hamlet' ? 2 * LAMP_SPACING : LAMP_SPACING;
  for (const street of [...mainStreets, ...lanes]) {
    for (const square of street.squares.slice(street.first, street.end)) {
      if (lamps.some((lamp) => stepsBetween(lamp, square) < spacing + 2)) continue;
      const [x, y] = 'way' in street ? [square.x, bottomOf(square)] : [rightOf(square), square.y];
      const lamp = survey.at(x, y) <= Use.Verge && placeProp(draft, 'lamp', x, y);
      if (lamp) lamps.push(lamp);
    }
  }
}

/** Trees grow in clumps, clear of walls and streets, and never where one would close a way. With no wall, woods close the town in. */
export function* plantTrees(draft: Draft, { settings, random, quay, square, bailey }: Plan): Steps {
  const salt = random.salt();
  const grounds = groundsOf(settings);
  const isGreen = (x: number, y: number): boolean => ['ground', 'tree'].includes(draft.terrainAt(x, y));
  const isInland = (x: number, y: number): boolean => draft.terrainAt(x, y) !== 'water';
  const plant = (x: number, y: number): void => {
    if (!squareFits(isGreen, x - 1, y - 1, 3) || (quay && !everyCell(around({ x, y }, 3), isInland))) return;
    if ([square, bailey].some((lawn) => lawn && contains(lawn, x, y))) return;
    if (draft.canPlace(x, y, true)) draft.set(x, y, 'tree');
  };
  for (let depth = 0; !hasWall(settings) && depth < 5; depth++) {
    const { x: left, y: top, width, height } = grow(grounds, -depth);
    const sides = [{ height: 1 }, { y: top + height - 1, height: 1 }, { width: 1 }, { x: left + width - 1, width: 1 }];
    for (const side of sides) {
      forEachCell({ x: left, y: top, width, height, ...side }, (x, y) => {
        if (depth < 7 * noiseAt(salt, x / 6, y / 6) - 1.2) plant(x, y);
      });
    }
    yield;
  }
  // A city's lawns are too narrow for clumps, and have a row of trees.
  const isOpenAir = (x: number, y: number): boolean => ['ground', 'road'].includes(draft.terrainAt(x, y));
  if (settings.style === 'city') {
    forEachCell(grounds, (x, y) => {
      const isKerb = draft.terrainAt(x, y) === 'ground' && !(isGreen(x, y + 1) && isGreen(x + 1, y));
      if (isKerb && (x + y) % 3 === 0 && squareFits(isOpenAir, x - 1, y - 1, 3) && draft.canPlace(x, y, true))
        draft.set(x, y, 'tree');
    });
  }
  yield* repeat(grounds.height, 4 * grounds.width, (row) => {
    for (let x = grounds.x, y = grounds.y + row; x < rightOf(grounds); x++) {
      if (!random.chance(Math.max(0.05, 2 * noiseAt(salt, x / 4, y / 4) - 0.9))) continue;
      // In a narrow strip, a clump of trees would look like a straight line.
      if (squareFits(isGreen, x - 2, y - 2, 5) || random.chance(0.4)) plant(x, y);
    }
  });
}
