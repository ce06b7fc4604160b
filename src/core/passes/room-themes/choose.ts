import type { Random } from '../../base/random';
import type { Room } from '../../model/room';
import type { Scheme } from './scheme';

/** A room theme's weight is multiplied by this for each room of the floor that already has it. */
const REPEAT = 0.1;
/**
 * If the list of room themes is longer than this, each finite floor makes about half of them rare, so that floors
 * differ from each other.
 */
const LONG_LIST = 12;
const SHUNNED = 0.03;
/** How much likelier a theme is in a room that it suits. */
const FAVOUR = 100;
/** A room theme that does not fit a room is picked only if none fits. */
const LAST_RESORT = 1e-9;

export function isFightRoom({ role, tags }: Room): boolean {
  return role === 'fight' || (tags !== undefined && tags.includes('fight'));
}

/** Picks the theme of each room. */
export class Chooser {
  private readonly weights: number[];
  private readonly odds: number[];

  /**
   * `floorRandom` is given for a finite floor, where each pick depends on the earlier ones. Chunks could not agree on
   * such picks.
   */
  constructor(
    private readonly schemes: readonly Scheme[],
    private readonly floorRandom?: Random,
  ) {
    this.weights = schemes.map(({ weight }) =>
      schemes.length > LONG_LIST && floorRandom?.chance(0.45) ? SHUNNED * weight : weight,
    );
    this.odds = this.weights.slice();
  }

  pick(room: Room, area: number, random: Random): Scheme | undefined {
    const { schemes, weights } = this;
    const named = room.tags ? schemes.findIndex(({ name }) => room.tags!.includes(name)) : -1;
    const index = named < 0 ? this.roll(room, area, random) : named;
    if (index < 0) return undefined;
    if (this.floorRandom) weights[index] *= REPEAT;
    // On a floor of thousands of rooms the weights would dwindle to nothing.
    if (weights[index] > 0 && weights[index] < 1e-6) schemes.forEach(({ weight }, at) => (weights[at] = weight));
    return schemes[index];
  }

  private roll(room: Room, area: number, random: Random): number {
    const { schemes, weights, odds } = this;
    const { role, tags } = room;
    // The start room must not be a fight room, and in a flow only the flow decides which rooms are.
    const isCalm = !isFightRoom(room) && (role === 'start' || room.node !== undefined);
    let total = 0;
    for (let at = 0; at < schemes.length; at++) {
      const scheme = schemes[at];
      const isSuited = (role !== undefined || tags !== undefined) && suits(scheme, room);
      const weight = isSuited ? FAVOUR * (scheme.weight > 0 ? weights[at] / scheme.weight : 1) : weights[at];
      const fits = area >= scheme.leastArea && area <= scheme.mostArea && !(isCalm && scheme.isFight);
      odds[at] = total += fits ? weight : weight * LAST_RESORT;
    }
    const roll = random.next() * total;
    for (let at = 0; at < odds.length; at++) if (roll < odds[at]) return at;
    return -1;
  }
}

function suits(scheme: Scheme, { role, tags }: Room): boolean {
  for (const name of scheme.suits) if (name === role || tags?.includes(name)) return true;
  return false;
}
