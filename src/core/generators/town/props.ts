import { around, type Box, type Cell, contains, type Draft, type Entity, STEPS } from '../../kit';

const LAMP_LIGHT = { colour: 0xffd890, radius: 5 };
const FLAT = ['flowers', 'flowerbed', 'vegetables'];

/** Adds a prop out of doors, unless it would be in the way. */
export function placeProp(draft: Draft, variant: string, x: number, y: number): Entity | undefined {
  const isSolid = !FLAT.includes(variant);
  if (!draft.canPlace(x, y, isSolid)) return undefined;
  return draft.put('prop', variant, x, y, isSolid, variant === 'lamp' ? { light: { ...LAMP_LIGHT } } : {});
}

/** A windmill or a lighthouse, on a footing of rock that tapers as it does. */
export function raiseLandmark(draft: Draft, variant: string, middle: Cell, data = {}): boolean {
  draft.fill({ ...around(middle, 1), y: middle.y, height: 2 }, 'rock');
  draft.set(middle.x, middle.y - 1, 'rock');
  return !!draft.place({ kind: 'fixture', variant, mounted: true, x: middle.x, y: middle.y + 1, data });
}

/** Rings a box with a fence or a hedge, but for a gap. Each piece notes in `data.joins` where the next ones are. */
export function fence(draft: Draft, box: Box, gap: Box, variant: 'fence' | 'hedge'): void {
  draft.keepClear({ ...gap, y: gap.y > box.y ? gap.y : gap.y - 2, height: 3 });
  const pieces = new Map<number, Entity>();
  // In order round the ring, so that no piece has to close the space between two others.
  const ring: Cell[] = [];
  let { x, y } = box;
  for (const way of [1, 2, 3, 0]) {
    const step = STEPS[way];
    for (let left = step.x ? box.width : box.height; left > 1; left--)
      ring.push({ x: (x += step.x), y: (y += step.y) });
  }
  const first = ring.findIndex((cell) => contains(gap, cell.x, cell.y));
  for (const cell of [...ring.slice(first), ...ring.slice(0, first)]) {
    const piece = placeProp(draft, variant, cell.x, cell.y);
    if (piece) pieces.set(cell.y * draft.width + cell.x, piece);
  }
  for (const [cell, { data }] of pieces)
    data.joins = STEPS.reduce(
      (bits, step, way) => bits | (+pieces.has(cell + step.y * draft.width + step.x) << way),
      0,
    );
}
