import { type Box, clamp, type Random, type Size } from '../../kit';

/** The least space between two buildings. It is also wide enough for any street. */
const GAP = 3;

/** How many lots of the smallest size fit in an area. */
export function capacityOf(area: Size, smallest: Size): number {
  return fitting(area.width, smallest.width) * fitting(area.height, smallest.height);
}

function fitting(length: number, smallest: number): number {
  return Math.max(0, Math.floor((length + GAP) / (smallest + GAP)));
}

/**
 * Cuts an area into `count` lots with a gap between them. No cut loses capacity, so any count up to `capacityOf` is
 * met at the first try.
 */
export function cutIntoLots(area: Box, count: number, smallest: Size, random: Random): Box[] {
  if (count === 1) return [area];
  const canCut = (side: keyof Size): boolean => fitting(area[side], smallest[side]) > 1;
  const side =
    !canCut('height') || (canCut('width') && area.width * (0.8 + 0.4 * random.next()) > area.height)
      ? 'width'
      : 'height';
  const pitch = smallest[side] + GAP;
  const slots = fitting(area[side], smallest[side]);
  const lotsASlot = capacityOf(area, smallest) / slots;
  const firstSlots = (slots + random.int(0, 1)) >> 1;
  const firstCount = clamp(
    Math.floor(count / 2 + random.next()),
    Math.max(1, count - (slots - firstSlots) * lotsASlot),
    Math.min(count - 1, firstSlots * lotsASlot),
  );
  // The cut shares the length out by count, as far as both parts can still hold their lots.
  const needed = (lots: number): number => Math.ceil(lots / lotsASlot) * pitch;
  const fair = ((area[side] + GAP) * firstCount) / count + random.int(-3, 3);
  const cut = clamp(Math.round(fair), needed(firstCount), area[side] + GAP - needed(count - firstCount));
  const along = side === 'width' ? 'x' : 'y';
  return [
    ...cutIntoLots({ ...area, [side]: cut - GAP }, firstCount, smallest, random),
    ...cutIntoLots(
      { ...area, [along]: area[along] + cut, [side]: area[side] - cut },
      count - firstCount,
      smallest,
      random,
    ),
  ];
}
