import { findCell } from '../base/cells';
import { type Box, grow, STEPS } from '../base/geometry';
import { option } from '../kit/option';
import type { CorePart } from '../kit/part';
import { Setback } from '../kit/setback';
import { cutDoorway } from '../kit/terrain/cut-doorway';
import { working, type WorkingDraft } from '../kit/working-draft';

const TRIES = 200;

/** The option `secrets`: small treasure rooms, each behind a secret door. Nothing else is ever placed in one. */
export const secrets: CorePart = {
  name: 'secrets',
  options: {
    secrets: option.integer({
      about: 'How many treasure rooms lie behind secret doors.',
      default: 0,
      min: 0,
      max: 100,
    }),
  },
  passes: [
    {
      name: 'build secret rooms',
      phase: 'reserve',
      when: (settings) => settings.secrets > 0,
      run: (draft, settings) => buildVaults(working(draft), settings.secrets),
    },
  ],
};

function buildVaults(draft: WorkingDraft, count: number): void {
  const random = draft.random.fork('vaults');
  const { minWall, passageWidth } = draft;
  const side = passageWidth + 2;
  const width = side + 2 * minWall.width;
  const height = side + 2 * minWall.height;
  const margin = passageWidth + 1;
  const isBarred = (x: number, y: number): boolean => draft.isReserved(x, y) || !draft.grid.has(x, y);
  for (let built = 0, tried = 0; built < count; tried++) {
    if (tried === TRIES * count) {
      throw new Setback(
        `Option "secrets" is ${count}, but only ${built} fit. Ask for fewer, or use a larger "width" and "height".`,
      );
    }
    const bounds = {
      x: random.int(margin, draft.width - margin - width),
      y: random.int(margin, draft.height - margin - height),
      width,
      height,
    };
    if (findCell(grow(bounds, margin), isBarred)) continue;
    buildVault(draft, bounds, random.int(0, 3));
    built++;
  }
}

function buildVault(draft: WorkingDraft, bounds: Box, doorSide: number): void {
  const { minWall, passageWidth } = draft;
  const interior = grow(bounds, -minWall.width, -minWall.height);
  const way = STEPS[doorSide];
  draft.fill(interior, 'floor');
  draft.reserve(bounds);
  draft.addRoom({ kind: 'vault', role: 'treasure', interior });
  const gap = way.x
    ? {
        x: way.x > 0 ? interior.x + interior.width : bounds.x,
        y: interior.y + 1,
        width: minWall.width,
        height: passageWidth,
      }
    : {
        x: interior.x + 1,
        y: way.y > 0 ? interior.y + interior.height : bounds.y,
        width: passageWidth,
        height: minWall.height,
      };
  // The door is flush with the outside of the wall, so that nothing gives it away.
  draft.plannedDoors.push(cutDoorway(draft, gap, way.x ? 'y' : 'x', 'secret', way.x + way.y < 0));
  const farX = way.x > 0 ? interior.x : interior.x + interior.width - 1;
  const farY = way.y > 0 ? interior.y : interior.y + interior.height - 1;
  draft.add({ kind: 'chest', x: farX, y: farY });
  draft.add({ kind: 'chest', x: way.x ? farX : interior.x, y: way.x ? interior.y : farY });
  draft.keepClear(interior);
}
