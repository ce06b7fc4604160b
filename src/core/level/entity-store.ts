import { BoxIndex } from '../space/box-index';
import type { Box } from '../space/geometry';
import { type Entity, footprintOf } from './entity';

/** A level's entities, by id and by place. The look-ups are built on first use, so making a level never pays for them. */
export class EntityStore {
  private ids?: Map<string, Entity>;
  private places?: BoxIndex<Entity>;

  constructor(private list: readonly Entity[] | undefined) {}

  /** A list that later changes leave alone, so it is safe to remove entities while looping over it. */
  get all(): readonly Entity[] {
    return (this.list ??= [...this.byId.values()]);
  }

  get(id: string): Entity | undefined {
    return this.byId.get(id);
  }

  within(box: Box): Entity[] {
    return this.byPlace.within(box);
  }

  add(entity: Entity): void {
    this.byId.set(entity.id, entity);
    this.places?.add(entity);
    this.list = undefined;
  }

  delete(entity: Entity): void {
    this.byId.delete(entity.id);
    this.places?.delete(entity);
    this.list = undefined;
  }

  /** Runs a change that may alter which cells the entity covers. */
  change(entity: Entity, apply: () => void): void {
    this.places?.delete(entity);
    apply();
    this.places?.add(entity);
  }

  private get byId(): Map<string, Entity> {
    return (this.ids ??= new Map(this.list?.map((entity) => [entity.id, entity])));
  }

  private get byPlace(): BoxIndex<Entity> {
    if (!this.places) {
      this.places = new BoxIndex(footprintOf);
      for (const entity of this.all) this.places.add(entity);
    }
    return this.places;
  }
}
