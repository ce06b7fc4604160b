import { beside } from '../base/cells';
import { DungeonError } from '../base/errors';
import type { Cell } from '../base/geometry';
import { repeat, type Steps } from '../base/steps';
import type { SharedSettings } from '../kit/config';
import type { Request } from '../kit/generator';
import { Mark } from '../kit/marks';
import type { Pass } from '../kit/pass';
import { blocks, working, type WorkingDraft } from '../kit/working-draft';
import { type Entity, isDoor } from '../model/entity';

/** The passes of a request's generator and config, each wrapped to enforce what its phase allows. */
export function ownPasses({ generator, settings: { passes } }: Request): Pass[] {
  // A generator may declare an option of this name for something else, such as rounds of smoothing.
  const given = 'passes' in generator.options ? [] : passes;
  const all = generator.passes?.length ? [...generator.passes.flat(), ...given] : given;
  return all.map((pass) => ({ ...pass, run: (draft, settings) => runGuarded(pass, working(draft), settings) }));
}

function* runGuarded(pass: Pass, draft: WorkingDraft, settings: SharedSettings): Steps {
  const [before, standing] = [draft.grid.codes.slice(), [...draft.entities]];
  yield* pass.run(draft, settings) ?? [];
  if (pass.phase === 'carve') yield* spareEntities(draft, standing, before);
  else if (pass.phase !== 'reserve') yield* checkNothingBlocked(draft, before, pass);
}

/**
 * Removes each prop that a pass has buried or shut in. Any other entity may matter to the game, so its ground is
 * restored.
 */
function* spareEntities(draft: WorkingDraft, standing: readonly Entity[], before: Uint8Array): Steps {
  const { grid, marks, width } = draft;
  const restore = ({ x, y }: Cell): void => {
    if (grid.has(x, y) && grid.palette.walkable[before[y * width + x]])
      grid.codes[y * width + x] = before[y * width + x];
  };
  const gone = new Set<Entity>();
  yield* repeat(standing.length, 16, (index) => {
    const entity = standing[index];
    const { x, y } = entity;
    const isShutIn = blocks(entity) && !draft.hasOpenSides(x, y, 1);
    if (isDoor(entity) || (draft.isWalkable(x, y) && !isShutIn)) return;
    if (entity.kind !== 'prop') return [entity, ...(isShutIn ? beside(entity) : [])].forEach(restore);
    gone.add(entity);
    marks[y * width + x] &= ~(Mark.Taken | Mark.Blocked);
  });
  draft.entities = draft.entities.filter((entity) => !gone.has(entity));
}

/** Whether a blocked cell cuts a route depends on the seed, so blocking any cell is an error for every seed. */
function checkNothingBlocked({ grid, width, height }: WorkingDraft, before: Uint8Array, { name }: Pass): Steps {
  const { walkable } = grid.palette;
  return repeat(height, width, (y) => {
    for (let cell = y * width; cell < (y + 1) * width; cell++) {
      if (walkable[before[cell]] > walkable[grid.codes[cell]])
        throw new DungeonError(`Pass "${name}" blocks cells after the parts are joined; give it the phase "carve".`);
    }
  });
}
