import type { Fighter } from './fighter';

export interface Ware {
  readonly title: string;
  readonly price: number;
  give(fighter: Fighter): void;
}

/** What the shop sells and chests hold, by the key of its texture. */
export const WARES: Record<string, Ware> = {
  heart: { title: 'Full health, and one heart more', price: 8, give: (fighter) => fighter.heal(++fighter.mostHearts) },
  rapid: { title: 'Quicker shots', price: 12, give: (fighter) => void (fighter.reloadMs *= 0.75) },
  power: { title: 'Stronger shots', price: 14, give: (fighter) => void (fighter.power += 0.5) },
  spread: { title: 'One more bolt', price: 20, give: (fighter) => void fighter.bolts++ },
  boots: { title: 'Swift boots', price: 8, give: (fighter) => void (fighter.speed += 18) },
};

export const UPGRADES = Object.keys(WARES).filter((name) => name !== 'heart');
