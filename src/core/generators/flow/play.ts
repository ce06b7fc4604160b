import { quote, listOf } from '../../kit';
import { type Chart, type ChartLink, nameOfLink } from './chart';

/** Past this many states of play, a flow is refused rather than passed unchecked. */
const MOST_STATES = 20_000;
const MOST_NAMES = 8;

/** Where the player is, and what they have done. */
interface State {
  readonly room: number;
  /**
   * A flag for each room, set once its keys and switch are taken, followed by a flag for each link, set once it is
   * opened.
   */
  readonly done: Uint8Array;
  /** The move that first led here, and the state that it was made in. */
  readonly by?: [from: State, link?: ChartLink];
  readonly sources: State[];
}

/**
 * Plays through a chart in every order that matters. Returns a description of its fault, or `undefined` if it has none.
 */
export function faultInPlay(chart: Chart): string | undefined {
  const { rooms, links } = chart;
  for (const link of links) {
    const [prize, name] = link.lock ? (['key', link.lock] as const) : (['switch', link.switch] as const);
    if (name && !rooms.some((room) => listOf(room[prize]).includes(name)))
      return `the link ${nameOfLink(chart, link)} needs the ${prize} ${quote(name)}, which no room has.`;
  }
  return new Play(chart).findFault();
}

/**
 * Only two moves cannot be undone: going through a one-way door, and spending a key that another door needs. Between
 * such moves, the player is assumed to collect and open everything in reach. The exception is where a one-way door lies
 * ahead, which they might take too soon.
 */
class Play {
  /** For each room, the indexes of its links in the chart's list. */
  private readonly linksAt: number[][];
  /** The rooms that lead to a one-way door from beyond which there is no open route back, or to the goal. */
  private readonly beforeDrop: Set<number>;
  private readonly visited = new Set<number>();

  constructor(private readonly chart: Chart) {
    const { rooms, links, goal } = chart;
    this.linksAt = rooms.map(() => []);
    links.forEach(({ from, to }, index) => [from, to].forEach((room) => this.linksAt[room].push(index)));
    const nothing = new Uint8Array(rooms.length + links.length);
    const drops = links.filter(({ oneWay, from, to }) => {
      const beyond = oneWay && this.spread([to], (link, room) => this.isFree(link, room, nothing));
      return beyond && !beyond.has(from) && !beyond.has(goal);
    });
    this.beforeDrop = this.spread(
      drops.map(({ from }) => from),
      (link, room) => !links[link].oneWay || links[link].to === room,
    );
  }

  findFault(): string | undefined {
    const { rooms, links, start, goal } = this.chart;
    const states = new Map<string, State>();
    const won = new Set<State>();
    const areas = new Map<State, Set<number>>();
    const arrive = (room: number, done: Uint8Array, by?: State['by']): void => {
      const area = this.settle(room, done);
      const name = `${Math.min(...area)} ${done.join('')}`;
      if (!states.has(name)) {
        states.set(name, { room, done, by, sources: [] });
        areas.set(states.get(name)!, area);
      }
      if (by) states.get(name)!.sources.push(by[0]);
    };
    arrive(start, new Uint8Array(rooms.length + links.length));
    for (const state of states.values()) {
      if (states.size > MOST_STATES)
        return 'its keys and one-way doors can be played in too many orders to check. Give each one-way door a way back, or use fewer keys of one name.';
      const area = areas.get(state)!;
      if (area.has(goal)) won.add(state);
      for (const room of area) this.visited.add(room);
      for (const room of area) this.moveOn(state, room, area, arrive);
    }
    for (const state of won) for (const source of state.sources) won.add(source);
    const lost = [...states.values()].find((state) => !won.has(state));
    return this.unreached() ?? (lost && this.stranded(lost));
  }

  /** Tries every move that changes the state from one room of an area. */
  private moveOn(
    state: State,
    room: number,
    area: Set<number>,
    arrive: (...state: [number, Uint8Array, State['by']]) => void,
  ): void {
    const { rooms, links } = this.chart;
    const { done } = state;
    const after = (index: number): Uint8Array => done.slice().fill(1, index, index + 1);
    if (this.hasPrize(room) && !done[room]) arrive(room, after(room), [state]);
    for (const index of this.linksAt[room]) {
      const link = links[index];
      const beyond = link.from + link.to - room;
      if (this.canOpen(index, room, done)) arrive(room, after(rooms.length + index), [state, link]);
      else if (this.isFree(index, room, done) && !area.has(beyond)) arrive(beyond, done.slice(), [state, link]);
    }
  }

  /** Makes every move that cannot strand the player, and returns the rooms between which they can then walk freely. */
  private settle(room: number, done: Uint8Array): Set<number> {
    const { rooms, links } = this.chart;
    for (;;) {
      const onward = this.spread([room], (link, from) => this.isFree(link, from, done));
      const area = this.spread([room], (link, to) => {
        const from = links[link].from + links[link].to - to;
        return onward.has(from) && this.isFree(link, from, done);
      });
      if (this.beforeDrop.has(room)) return area;
      let isChanged = false;
      for (const here of area) done[here] = Number(this.hasPrize(here));
      for (const here of area) {
        for (const link of this.linksAt[here]) {
          if (!this.canOpen(link, here, done) || this.isKeyShort(links[link].lock, done)) continue;
          done[rooms.length + link] = 1;
          isChanged = true;
        }
      }
      if (!isChanged) return area;
    }
  }

  private hasPrize(room: number): boolean {
    const { key, switch: lever } = this.chart.rooms[room];
    return listOf(key).length > 0 || lever !== undefined;
  }

  /** Whether a link can be passed from one of its rooms without first opening it. */
  private isFree(index: number, room: number, done: Uint8Array): boolean {
    const link = this.chart.links[index];
    if (done[this.chart.rooms.length + index]) return true;
    return link.oneWay || link.shortcut ? link.from === room : !link.lock && !link.switch;
  }

  private canOpen(index: number, room: number, done: Uint8Array): boolean {
    const { rooms, links } = this.chart;
    const link = links[index];
    if (done[rooms.length + index]) return false;
    if (link.lock) return this.keysFound(link.lock, done) > this.locksNamed(link.lock, done);
    if (link.switch) return rooms.some((other, place) => other.switch === link.switch && done[place]);
    return !!link.shortcut && link.from === room;
  }

  private isKeyShort(lock: string | undefined, done: Uint8Array): boolean {
    return lock !== undefined && this.keysFound(lock, done) < this.locksNamed(lock);
  }

  private keysFound(lock: string, done: Uint8Array): number {
    const keys = this.chart.rooms.flatMap(({ key }, room) => (done[room] ? listOf(key) : []));
    return keys.filter((key) => key === lock).length;
  }

  /** How many locks have this name. With `done`, only those that have been opened are counted. */
  private locksNamed(lock: string, done?: Uint8Array): number {
    const { rooms, links } = this.chart;
    return links.filter((link, index) => link.lock === lock && (!done || done[rooms.length + index])).length;
  }

  private spread(from: readonly number[], passes: (link: number, room: number) => boolean): Set<number> {
    const { links } = this.chart;
    const reached = new Set(from);
    for (const room of reached)
      for (const link of this.linksAt[room])
        if (passes(link, room)) reached.add(links[link].from + links[link].to - room);
    return reached;
  }

  private unreached(): string | undefined {
    const { chart, visited } = this;
    const { rooms, links, start } = chart;
    const missed = rooms.filter((_, room) => !visited.has(room));
    if (missed.length === 0) return undefined;
    const barriers = links.filter(({ from, to }) => visited.has(from) !== visited.has(to));
    for (const link of barriers) {
      const [prize, name] = link.lock ? (['key', link.lock] as const) : (['switch', link.switch] as const);
      const holder = name && missed.find((room) => listOf(room[prize]).includes(name));
      if (holder)
        return `the ${prize} ${quote(name)} in ${quote(holder.node)} cannot be reached before the link ${nameOfLink(chart, link)} that it opens.`;
    }
    const names = [...new Set(missed.map(({ node }) => quote(node)))];
    const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
    const cause = !barriers[0]
      ? 'no link leads there'
      : `${barriers[0].lock ? 'there are too few keys for' : 'the way is against'} the link ${nameOfLink(chart, barriers[0])}`;
    return `${names.slice(0, MOST_NAMES).join(', ')}${more} cannot be reached from ${quote(rooms[start].node)}: ${cause}.`;
  }

  /** The first state that cannot be won follows one that can, so the move between them is to blame. */
  private stranded({ by }: State): string {
    const { chart } = this;
    const link = by![1]!;
    const move = link.lock ? `spends the key ${quote(link.lock)} on` : 'goes through';
    return `a player who ${move} the link ${nameOfLink(chart, link)} can be stranded, with no way to ${quote(chart.rooms[chart.goal].node)}.`;
  }
}
