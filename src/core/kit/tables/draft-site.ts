import type { Cell } from '../../base/geometry';
import { mustBeReached, type StandingEntity } from '../../model/entity';
import { Mark } from '../marks';
import { blocks, type WorkingDraft } from '../working-draft';
import type { Drawn } from './draw';
import type { PackGround } from './packs';

/**
 * Lets packs be placed on a draft. A pack stays in the room of its first member, or outside all rooms if that member
 * is.
 */
export class DraftSite implements PackGround {
  constructor(
    private readonly draft: WorkingDraft,
    private readonly suits: (x: number, y: number, drawn: Drawn) => boolean,
  ) {}

  isNear(x: number, y: number, first: Cell): boolean {
    const { draft } = this;
    return draft.isWalkable(x, y) && draft.isMarked(x, y, Mark.Room) === draft.isMarked(first.x, first.y, Mark.Room);
  }

  canHold(x: number, y: number, drawn: Drawn): boolean {
    return this.suits(x, y, drawn) && this.draft.canPlace(x, y, blocks(drawn));
  }

  put({ kind, variant, x, y, solid, data }: StandingEntity): void {
    this.draft.put(kind, variant, x, y, solid, data);
    if (mustBeReached(kind)) this.draft.keepPassable({ x, y });
  }

  takeBack(): void {
    const { draft } = this;
    const { x, y } = draft.entities.pop()!;
    draft.marks[y * draft.width + x] &= ~(Mark.Taken | Mark.Blocked);
  }
}
