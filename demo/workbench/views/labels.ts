import type { Box, Cell } from 'phaser-dungeon/core';

/** In pixels, as the style sheet has it. */
const LINE_HEIGHT = 16;
const GAP = 4;

/** A label that wants to be centred on a point of the screen. Its wordings go from the fullest to the shortest. */
export interface Label extends Cell {
  readonly wordings: readonly string[];
}

const ruler = document.createElement('canvas').getContext('2d')!;

/** Gives each label, the first ones first, the fullest wording that overlaps no other. One that has none is left out. */
export function placeLabels(labels: readonly Label[], font: string): (Box & { text: string })[] {
  ruler.font = font;
  const placed: (Box & { text: string })[] = [];
  const isFree = (box: Box): boolean =>
    placed.every(
      ({ x, y, width, height }) =>
        box.x >= x + width || x >= box.x + box.width || box.y >= y + height || y >= box.y + box.height,
    );
  for (const { x, y, wordings } of labels) {
    const tries = wordings.flatMap((text) => {
      const width = ruler.measureText(text).width + GAP;
      // Above the point, where no line ends, and else below it.
      return [y - LINE_HEIGHT, y].map((top) => ({ text, x: x - width / 2, y: top, width, height: LINE_HEIGHT }));
    });
    const free = tries.find(isFree);
    if (free) placed.push(free);
  }
  return placed;
}
