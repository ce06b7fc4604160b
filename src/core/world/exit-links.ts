import { DungeonError, quote } from '../base/errors';
import type { Cell } from '../base/geometry';
import { Random } from '../base/random';
import { type Entity, type EntityData, STREAMED_STAIRS_ID } from '../model/entity';
import type { Level } from '../model/level';
import { packData, unpackData } from '../model/record/data';
import type { Atlas } from './atlas';
import type { Link } from './blueprint';
import type { NoteChange } from './changes';
import { digOut, findExitSpot, isFreeForExit, isUnderRoof, paveRoadTo } from './exit-spot';
import { type Address, isSameAddress } from './plan';

/** A link of the plan, with the id of the exit that the world gave it. The game may have removed that exit since. */
export interface Way extends Link {
  readonly exit: string;
}

/** An exit whose link is no longer in the plan. It is restored if the link is added back. */
export interface ClosedExit {
  readonly to: Address;
  readonly exit: string;
  /**
   * Set if the world created the exit, which was then removed from the level. An exit that the game added stays, and
   * leads nowhere.
   */
  readonly removed?: Cell & { variant: string; data: EntityData };
}

/** What a floor remembers of its links. `ways` is missing until they are first made, and in a save of version 1. */
export interface LinkRecord {
  ways?: Way[];
  closed?: ClosedExit[];
}

/** Exits of these variants can replace one another. */
const SITES = ['town', 'dungeon'];
/**
 * The game may add more exits of these variants, and a wide gate is several exits. They all lead where the first one of
 * their variant does.
 */
const SHARED_VARIANTS = ['gate', 'up', 'down'];

/**
 * Makes the exits of a level agree with the links of the plan, changing as little as it can. A new level and a saved one
 * differ only in what `record` holds.
 */
export class ExitLinker {
  private ways: Way[] = [];
  private closed: ClosedExit[] = [];

  /** `people` are cells that a new exit must keep clear of. */
  constructor(
    private readonly level: Level,
    private readonly atlas: Atlas,
    private readonly people: readonly Cell[],
    private readonly note: NoteChange,
  ) {}

  /** Links a level that has just been made. A generator makes one flight of stairs each way, so more may be added. */
  linkNew(links: readonly Link[]): LinkRecord {
    for (const link of links) {
      const spare = this.spareFor(link);
      if (spare && isUnderRoof(this.level, spare)) this.level.move(spare, this.spotFor(link) ?? spare);
      if (this.open(link)) continue;
      throw new DungeonError(
        `There is no room for an exit to ${quote(link.to.place)}; use a larger "width" and "height".`,
      );
    }
    return this.finish();
  }

  /** Updates a saved level's exits to match the plan. */
  relink(links: readonly Link[], record: LinkRecord, savedConfig: Record<string, unknown>): LinkRecord {
    const { level, atlas } = this;
    const renamed = <Item extends { to: Address }>(item: Item): Item => ({ ...item, to: atlas.renamed(item.to) });
    for (const exit of level.exits) {
      const to = destinationOf(exit);
      if (to && !isSameAddress(to, atlas.renamed(to))) level.update(exit, { to: { ...atlas.renamed(to) } });
    }
    this.closed = (record.closed ?? []).map(renamed);
    const lost: Way[] = [];
    for (const way of record.ways?.map(renamed) ?? guessWays(level, links, atlas, savedConfig)) {
      const link = links.find(({ to }) => isSameAddress(to, way.to));
      const isOtherSite =
        link?.variant !== way.variant && SITES.includes(way.variant) && SITES.includes(link?.variant ?? '');
      if (link && !isOtherSite) this.ways.push({ ...way, variant: link.variant });
      else lost.push(way);
    }
    const before = new Set(this.closed);
    for (const exit of level.exits) this.closeIfLost(exit, lost);
    for (const closed of before) this.reopenIfPlanned(closed);
    for (const link of links) {
      const isMet = this.ways.some(({ to }) => isSameAddress(to, link.to));
      if (!isMet && !this.open(link)) this.note('noRoomForExit', link.to);
    }
    for (const closed of this.closed)
      if (!before.has(closed)) this.note(closed.removed ? 'exitRemoved' : 'exitUnlinked', closed.to);
    return this.finish();
  }

  private finish(): LinkRecord {
    const { ways, closed } = this;
    for (const exit of this.level.exits) if (!this.isWaiting(exit)) linkSpareExit(exit, ways);
    return { ways, ...(closed.length > 0 && { closed }) };
  }

  private closeIfLost(exit: Entity, lost: readonly Way[]): void {
    const to = destinationOf(exit);
    const way = lost.find((each) => isSameAddress(each.to, to));
    const isGate = exit.variant === 'gate';
    // A building keeps its stairs when the plan no longer leads through its cellar.
    const isOwn = way?.exit === exit.id && !isStoreyStairs(exit);
    if (!to || (this.atlas.has(to) && !isOwn && !(way && isGate))) return;
    delete exit.data.to;
    // A gate fills a gap in the map's edge, so it has to stay.
    if (isOwn && !isGate) {
      const { x, y, variant, data } = exit;
      this.closed.push({ to, exit: exit.id, removed: { x, y, variant, data: packData(data, 'The data of an exit') } });
      this.level.remove(exit);
    } else {
      this.closed.push({ to, exit: exit.id });
      this.level.update(exit, {});
    }
  }

  private reopenIfPlanned(closed: ClosedExit): void {
    const exit = this.level.entity(closed.exit);
    // A gate is linked again as any spare exit is.
    if (closed.removed || !this.atlas.has(closed.to) || exit?.variant === 'gate') return;
    this.forget(closed);
    if (!exit || exit.data.to) return;
    this.level.update(exit, { to: { ...closed.to } });
    this.note('exitRelinked', closed.to);
  }

  /** Gives a link its exit. Returns false if there is no room for one. */
  private open(link: Link): boolean {
    const { level, ways } = this;
    const { to } = link;
    const spare =
      level.exits.find(({ data, variant }) => variant === link.variant && isSameAddress(data.to, to)) ??
      this.spareFor(link);
    if (spare) {
      this.forget(
        ...this.closed.filter(
          ({ exit }) => exit === spare.id || (spare.variant === 'gate' && level.entity(exit)?.variant === 'gate'),
        ),
      );
      if (!spare.data.to) this.note('exitRelinked', to);
      level.update(spare, { to: { ...to } });
      return !!ways.push({ ...link, exit: spare.id });
    }
    if (link.variant === 'down' && level.awaitsStairs && !ways.some(({ exit }) => exit === STREAMED_STAIRS_ID))
      return !!ways.push({ ...link, exit: STREAMED_STAIRS_ID });

    // Only a generator can open a gate in the edge of a map.
    const variant = link.variant === 'gate' ? 'town' : link.variant;
    const closed = this.closedFor({ variant, to });
    const spot = closed?.removed ?? this.spotFor(link);
    if (!spot) return false;
    if (closed && level.isStreamed && !level.isDiscovered(spot.x, spot.y)) digOut(level, spot);
    const data: EntityData = closed?.removed && isSameAddress(closed.to, to) ? unpackData(closed.removed.data) : {};
    const style = variant === 'town' && this.atlas.styleOf(to);
    if (style) data.style = style;
    const exit = level.add({ kind: 'exit', variant, x: spot.x, y: spot.y, data: { ...data, to: { ...to } } });
    if (closed) this.forget(closed);
    else if (SITES.includes(variant)) paveRoadTo(level, exit);
    this.note(closed ? 'exitRelinked' : 'exitAdded', to);
    return !!ways.push({ ...link, exit: exit.id });
  }

  private spareFor({ variant }: Link): Entity | undefined {
    return this.level.exits.find((exit) => exit.variant === variant && !exit.data.to && !this.isWaiting(exit));
  }

  /** Whether an exit is one that the game added, and leads nowhere until its destination is back in the plan. */
  private isWaiting({ id, variant }: Entity): boolean {
    return variant !== 'gate' && this.closed.some(({ exit }) => exit === id);
  }

  /** A removed exit whose cell is still free, preferably the one that had this link. */
  private closedFor({ variant, to }: Link): ClosedExit | undefined {
    const family = SITES.includes(variant) ? SITES : [variant];
    const { level } = this;
    // Undiscovered terrain was not saved, and may now be generated differently over the cell. It will be dug out.
    const isFree = (cell: Cell): boolean =>
      isFreeForExit(level, cell) || (level.isStreamed && !level.isDiscovered(cell.x, cell.y));
    const fitting = this.closed.filter(({ removed }) => removed && family.includes(removed.variant) && isFree(removed));
    return (
      fitting.find((closed) => isSameAddress(closed.to, to)) ?? fitting.find((closed) => !this.atlas.has(closed.to))
    );
  }

  private spotFor({ variant, to }: Link): Cell | undefined {
    return findExitSpot(this.level, variant, this.people, new Random(`${this.level.seed}/exit/${to.place}`));
  }

  private forget(...done: ClosedExit[]): void {
    this.closed = this.closed.filter((closed) => !done.includes(closed));
  }
}

/** Where an exit leads, unless the game keeps something else of its own under `to`. */
export function destinationOf({ data: { to } }: Entity): Address | undefined {
  return typeof to?.place === 'string' ? { place: to.place, depth: to.depth ?? 1 } : undefined;
}

/** The exit of a level that leads to a place. */
export function exitTo(level: Level, place: string): Entity | undefined {
  return level.exits.find(({ data }) => data.to?.place === place);
}

/** Whether an entity is a flight of stairs between two storeys of a building. */
export function isStoreyStairs({ kind, data }: Entity): boolean {
  return kind === 'exit' && typeof data.storey === 'number' && typeof data.building === 'string';
}

/**
 * Links an exit that has no destination to where the first exit of its variant leads. This covers stairs that appear
 * later, stairs that the game adds, and the other cells of a wide gate.
 */
export function linkSpareExit(entity: Entity, ways: readonly Way[]): void {
  if (entity.kind !== 'exit' || entity.data.to || !SHARED_VARIANTS.includes(entity.variant)) return;
  const first = (variant: string): Way | undefined => ways.find((way) => way.variant === variant);
  const way =
    ways.find(({ exit }) => exit === entity.id) ?? first(entity.variant) ?? (entity.variant === 'gate' && first('up'));
  if (way) entity.data.to = { ...way.to };
}

/** A save of version 1 does not say which exits are the world's, nor which of those the game has removed. */
function guessWays(
  level: Level,
  links: readonly Link[],
  atlas: Atlas,
  { sites, stairsUp, stairsDown }: Record<string, unknown>,
): Way[] {
  const ways: Way[] = [];
  const isMet = (to: Address): boolean => ways.some((way) => isSameAddress(way.to, to));
  for (const exit of level.exits) {
    const { id, variant, data } = exit;
    const to = destinationOf(exit);
    if (!to || isMet(to)) continue;
    const looksOwn =
      variant === 'gate' || ([...SITES, ...SHARED_VARIANTS].includes(variant) && Object.keys(data).length === 1);
    if (atlas.has(to) ? links.some((link) => isSameAddress(link.to, to)) : looksOwn)
      ways.push({ variant, to, exit: id });
  }
  // An exit that the generator was asked for, and that is not there, was removed by the game and must stay so.
  const made = [sites ?? [], stairsUp ? 'up' : [], stairsDown && !level.awaitsStairs ? 'down' : []]
    .flat()
    .map((site) => Object(site).variant ?? site);
  for (const { variant } of level.exits) if (made.includes(variant)) made.splice(made.indexOf(variant), 1);
  for (const link of links) {
    if (isMet(link.to) || !made.includes(link.variant)) continue;
    made.splice(made.indexOf(link.variant), 1);
    ways.push({ ...link, exit: '' });
  }
  return ways;
}
