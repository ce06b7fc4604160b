import type { Actor } from '../actor';
import type { TrackOptions } from '../options';

/** There is only one fog and one main camera, so the latest value of each of these options applies to all players. */
const SHARED = ['fog', 'roomCamera', 'maxZoomOut'] as const;

/** Who is tracked, and with which options. */
export class Roster {
  /** The first player's options, together with the shared ones. They are kept if the game destroys that hero. */
  options: TrackOptions = {};
  private list: readonly Actor[] = [];
  private own = new WeakMap<Actor, TrackOptions>();
  private shared: TrackOptions = {};
  private prefersRooms = false;

  /** Those whom the game has not destroyed. The list is replaced, never changed. */
  get heroes(): readonly Actor[] {
    if (!this.list.every(isAlive)) this.list = this.list.filter(isAlive);
    return this.list;
  }

  optionsOf(hero: Actor): TrackOptions {
    return this.own.get(hero) ?? {};
  }

  /** Adds a hero, or changes some of their options. */
  set(hero: Actor, options: TrackOptions): void {
    if (this.heroes.length === 0) this.forgetShared();
    if (!this.list.includes(hero)) this.list = [...this.list, hero];
    this.own.set(hero, { ...this.optionsOf(hero), ...options });
    for (const name of SHARED) if (name in options) this.shared = { ...this.shared, [name]: options[name] };
    if (options.camera === true || options.camera === 'room') this.prefersRooms = options.camera === 'room';
    this.sumUp();
  }

  delete(hero: Actor): void {
    this.list = this.list.filter((other) => other !== hero);
    this.own.delete(hero);
    if (this.heroes.length === 0) this.forgetShared();
    this.sumUp();
  }

  clear(): void {
    this.list = [];
    this.own = new WeakMap();
    this.forgetShared();
    this.sumUp();
  }

  /** Whether a hero uses the main camera. */
  private sharesCamera(hero: Actor): boolean {
    const { camera = true } = this.optionsOf(hero);
    return camera === true || camera === 'room';
  }

  private forgetShared(): void {
    this.shared = {};
    this.prefersRooms = false;
  }

  private sumUp(): void {
    const { heroes } = this;
    this.options = { ...this.optionsOf(heroes[0]), ...this.shared };
    if (heroes.some((hero) => this.sharesCamera(hero))) this.options.camera = this.prefersRooms ? 'room' : true;
  }
}

function isAlive(hero: Actor): boolean {
  return hero.scene !== undefined;
}
