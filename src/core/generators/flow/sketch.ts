import type { Flow, FlowLink, FlowLinkOptions, FlowRoom } from './flow';

/** A plain link, which a pattern may yet replace. */
export interface Way {
  /** The room that the player comes to first. */
  readonly from: string;
  readonly to: string;
  /**
   * `'spine'` if every route to the goal uses it, `'branch'` if it leads only to a dead end, and `'loop'` if it is part
   * of a loop.
   */
  readonly place: 'spine' | 'branch' | 'loop';
}

/** The built-in art has a colour for each of these. */
const LOCKS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'white', 'teal'];

/** A flow that is being invented. */
export class Sketch {
  readonly rooms: Record<string, FlowRoom> = { start: { role: 'start' }, goal: { role: 'goal' } };
  readonly ways: Way[] = [];
  private readonly doors: FlowLink[] = [];
  private readonly degrees = new Map<string, number>();
  private readonly counts = new Map<string, number>();

  constructor(private locksLeft: number) {
    this.join('spine', ['start', 'goal']);
  }

  toFlow(): Flow {
    return { rooms: this.rooms, links: [...this.ways.map(({ from, to }): FlowLink => [from, to]), ...this.doors] };
  }

  degreeOf(room: string): number {
    return this.degrees.get(room) ?? 0;
  }

  /** Adds a room, and returns its key. */
  add(kind: string, room: FlowRoom = {}): string {
    const key = `${kind}${this.count(kind)}`;
    this.rooms[key] = room;
    return key;
  }

  /** Locks are made from the goal backwards. */
  nextLock(): string {
    const count = this.locksLeft--;
    return LOCKS[count - 1] ?? `lock${count}`;
  }

  nextGate(): string {
    return `gate${this.count('gate')}`;
  }

  remove(way: Way): void {
    this.ways.splice(this.ways.indexOf(way), 1);
    this.attach(way.from, way.to, -1);
  }

  /** Adds a link that no pattern will replace. */
  link(from: string, to: string, options: FlowLinkOptions): void {
    this.doors.push([from, to, options]);
    this.attach(from, to, 1);
  }

  /** Joins some rooms with plain links, which have the same `place` as the link that they replace. */
  carryOn({ place }: Way, ...rooms: string[]): void {
    this.join(place, rooms);
  }

  branch(...rooms: string[]): void {
    this.join('branch', rooms);
  }

  loop(...rooms: string[]): void {
    this.join('loop', rooms);
  }

  private join(place: Way['place'], rooms: readonly string[]): void {
    for (let next = 1; next < rooms.length; next++) {
      this.ways.push({ from: rooms[next - 1], to: rooms[next], place });
      this.attach(rooms[next - 1], rooms[next], 1);
    }
  }

  private attach(from: string, to: string, change: number): void {
    for (const room of [from, to]) this.degrees.set(room, this.degreeOf(room) + change);
  }

  private count(kind: string): number {
    return this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1).get(kind)!;
  }
}
