import { DisjointSets } from '../../base/disjoint-sets';
import { Note, type FeatureGround } from './site';

/** An island of fewer cells than this is covered by the feature too, unless something needs it. */
const SMALLEST_SHORE = 7;
const LONGEST_SHORTCUT = 9;
/** `places` holds a shore's number, from 1, or one of these: covered by the feature, or dry but not yet numbered. */
const LOST = -1;
const DRY = -2;

/** A straight crossing over a feature. `first` is its first covered position. */
interface Span {
  readonly first: number;
  readonly step: number;
  readonly length: number;
  readonly cost: number;
}

/**
 * Restores every route that a feature cuts, for a square of `side` cells. A position of the square is identified by its
 * top left cell. A crossing lies only on cells that were open, so it never leads anywhere new. A room's shores are
 * joined within that room, so the links between rooms stay as they were.
 */
export class Crossings {
  private readonly places: Int32Array;
  private readonly queue: Int32Array;
  private readonly lost: number[] = [];
  private readonly steps: readonly number[];
  private shoreCount = 0;

  /** `covered` are the cells of the feature. */
  constructor(
    private readonly site: FeatureGround,
    private readonly side: number,
    covered: readonly number[],
  ) {
    const { notes, width, draft } = site;
    this.steps = [1, width, -1, -width];
    this.places = draft.scratch.ints(notes.length);
    this.queue = draft.scratch.list(notes.length);
    this.sortPlaces(covered);
    for (let at = 0, count = this.lost.length; at < count; at++) {
      for (const step of this.steps) if (this.places[this.lost[at] + step] === DRY) this.number(this.lost[at] + step);
    }
  }

  /** Joins the shores, by straight bridges where it can. Returns whether any crossing was built. */
  join(): boolean {
    if (this.shoreCount < 2) return false;
    const { places } = this;
    const shores = new DisjointSets(this.site.draft.scratch.list(this.shoreCount));
    for (const span of this.findSpans(false).sort((a, b) => a.cost - b.cost || a.first - b.first || a.step - b.step)) {
      const { first, step, length } = span;
      if (shores.join(places[first - step] - 1, places[first + step * length] - 1)) this.build(span);
    }
    if (shores.count > 1) this.joinWithBends(shores);
    return shores.count < this.shoreCount;
  }

  /** Adds a bridge from one part of a shore to another, if the way round is long. */
  addShortcut(): void {
    // The spans are in the order of the rows, so the middle ones are near the middle of the feature.
    const spans = this.findSpans(true).filter(({ length, cost }) => length > 1 && cost < LONGEST_SHORTCUT);
    const best = spans[spans.length >> 1];
    if (!best) return;
    const { first, step, length } = best;
    if (this.walk(first - step, first + step * length) > 2 * length + 6) this.build(best);
  }

  private sortPlaces(covered: readonly number[]): void {
    const { places, side } = this;
    const { notes, width } = this.site;
    for (let cell = width; cell < notes.length - side * width; cell++) {
      if (notes[cell] & Note.Open && (side === 1 || this.wasOpen(cell))) places[cell] = DRY;
    }
    for (const cell of covered) {
      if ((notes[cell] & (Note.Covered | Note.Crossed)) !== Note.Covered) continue;
      for (let dy = 0; dy < side; dy++) {
        for (let place = cell - dy * width, dx = 0; dx < side; dx++, place--) {
          if (places[place] !== DRY) continue;
          places[place] = LOST;
          this.lost.push(place);
        }
      }
    }
  }

  private wasOpen(place: number): boolean {
    const { notes, width } = this.site;
    for (let dy = 0; dy < this.side; dy++)
      for (let dx = 0; dx < this.side; dx++) if (!(notes[place + dy * width + dx] & Note.Open)) return false;
    return true;
  }

  /** Numbers one shore by a flood fill that neither leaves nor enters a room. */
  private number(first: number): void {
    const { places, queue, steps } = this;
    const { notes } = this.site;
    const shore = (places[(queue[0] = first)] = this.shoreCount + 1);
    const room = notes[first] & Note.Room;
    let count = 1;
    let met = 0;
    for (let at = 0; at < count; at++) {
      const place = queue[at];
      met |= notes[place];
      for (let way = 0; way < 4; way++) {
        const next = place + steps[way];
        if (places[next] !== DRY) continue;
        if ((notes[next] & Note.Room) === room) places[(queue[count++] = next)] = shore;
        else met |= Note.Kept;
      }
    }
    if (count >= SMALLEST_SHORE || met & (Note.Kept | Note.Rim | Note.Crossed)) return void this.shoreCount++;
    for (let at = 0; at < count; at++) {
      places[queue[at]] = LOST;
      this.lost.push(queue[at]);
      if (this.side === 1) notes[queue[at]] |= Note.Covered;
    }
  }

  private findSpans(isOneShore: boolean): Span[] {
    const { places, side } = this;
    const { width } = this.site;
    const spans: Span[] = [];
    for (const first of this.lost) {
      for (let step = 1, aside = width, turns = 2; turns > 0; turns--, step = width, aside = 1) {
        if (places[first - step] <= 0) continue;
        // A bridge looks best with the feature on both sides, and not along a wall or a shore.
        let length = 0;
        let hugs = 0;
        for (let place = first; places[place] === LOST; place += step, length++)
          hugs += +(places[place - side * aside] !== LOST) + +(places[place + side * aside] !== LOST);
        const far = places[first + step * length];
        if (far <= 0 || (far === places[first - step]) !== isOneShore) continue;
        spans.push({ first, step, length, cost: length + (12 * hugs) / length });
      }
    }
    return spans;
  }

  private build({ first, step, length }: Span): void {
    for (let at = 0; at < length; at++) this.cross(first + at * step);
  }

  /** Grows every shore over the feature at once, and joins two where they meet. */
  private joinWithBends(shores: DisjointSets): void {
    const { places, queue, steps } = this;
    const distances = this.site.draft.scratch.ints(places.length);
    const owners = this.site.draft.scratch.list(places.length);
    owners.set(places);
    let count = 0;
    for (const place of this.lost) {
      for (const step of steps) {
        if (places[place + step] > 0 && !distances[place + step]) distances[(queue[count++] = place + step)] = 1;
      }
    }
    const goAshore = (place: number, way: number): void => {
      for (const owner = owners[place]; distances[place] > 1; place += steps[way]) {
        this.cross(place);
        // It turns only when it must.
        while (owners[place + steps[way]] !== owner || distances[place + steps[way]] !== distances[place] - 1)
          way = (way + 1) & 3;
      }
    };
    for (let at = 0; at < count; at++) {
      const place = queue[at];
      for (let way = 0; way < 4; way++) {
        const next = place + steps[way];
        if (owners[next] === LOST) {
          owners[(queue[count++] = next)] = owners[place];
          distances[next] = distances[place] + 1;
        } else if (owners[next] > 0 && shores.join(owners[place] - 1, owners[next] - 1)) {
          goAshore(place, way ^ 2);
          goAshore(next, way);
        }
      }
    }
  }

  private cross(place: number): void {
    const { notes, width } = this.site;
    for (let dy = 0; dy < this.side; dy++)
      for (let dx = 0; dx < this.side; dx++) notes[place + dy * width + dx] |= Note.Crossed;
  }

  /** The walking distance between two positions along their shore. */
  private walk(from: number, to: number): number {
    const { places, queue, steps } = this;
    const distances = this.site.draft.scratch.ints(places.length);
    distances[(queue[0] = from)] = 1;
    for (let at = 0, count = 1; at < count && !distances[to]; at++) {
      for (let way = 0; way < 4; way++) {
        const next = queue[at] + steps[way];
        if (places[next] > 0 && !distances[next]) distances[(queue[count++] = next)] = distances[queue[at]] + 1;
      }
    }
    return distances[to] - 1;
  }
}
