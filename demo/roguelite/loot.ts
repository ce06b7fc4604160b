import * as Phaser from 'phaser';
import type { Entity, Placement, Point } from 'phaser-dungeon';
import type { Fighter } from './fighter';
import { showNews } from './hud';
import type { Run } from './run';
import { UPGRADES, WARES } from './wares';

/** Coins within this many pixels fly to a player. */
const MAGNET = 36;
const PRICE_TAG = { fontFamily: 'monospace', fontSize: 8, fontStyle: 'bold', color: '#ffd65a', resolution: 6 };

type Drop = Phaser.Physics.Arcade.Image;

/** The players' shared purse, what monsters and urns drop, and the shop. */
export class Loot {
  readonly drops: Phaser.Physics.Arcade.Group;
  coins = 0;

  constructor(private readonly run: Run) {
    const { physics, dungeon, fighters } = run;
    this.drops = physics.add.group();
    physics.add.overlap(fighters, this.drops, (fighter, drop) => this.collect(fighter as Fighter, drop as Drop));
    dungeon
      .on('stage', () => this.drops.clear(true, true))
      .on('break', (_, urn) => {
        if (urn) run.burst(urn, 0xf28c38, 8);
        if (urn && Math.random() < 0.5) this.drop('coin', urn);
      })
      .on('pickup', ({ kind }) =>
        kind === 'key' ? showNews("The key to the boss's door") : this.give(Phaser.Utils.Array.GetRandom(UPGRADES)),
      )
      .on('locked', (_door, _sprite, { opens }) => opens || showNews('The guards have the key to this door'))
      .on('talk', () => showNews('"Walk up to what you like, and it is yours. For a price."'))
      .on('touch', ({ kind }, ware) => kind === 'ware' && this.buy(ware as Phaser.GameObjects.Image));
  }

  update(): void {
    const { physics, living } = this.run;
    for (const drop of this.drops.getChildren() as Drop[]) {
      const fighter = physics.closest(drop, living) as Fighter | null;
      if (fighter && drop.texture.key === 'coin' && Phaser.Math.Distance.BetweenPoints(drop, fighter) < MAGNET)
        physics.moveToObject(drop, fighter, 140);
    }
  }

  /** Going by its column, the shop's two upgrades are never the same. */
  addWare({ variant, x: column }: Entity, { x, y }: Placement): Phaser.GameObjects.Image {
    const { add, depth } = this.run;
    const name = variant || UPGRADES[((column >> 2) + depth) % UPGRADES.length];
    const tag = add.text(x, y + 8, `${WARES[name].price}`, PRICE_TAG);
    tag.setOrigin(0.5, 0).setStroke('#261b2e', 2);
    return add.image(x, y, name).once('destroy', () => tag.destroy());
  }

  drop(key: 'coin' | 'heart', { x, y }: Point): void {
    const drop = (this.drops.create(x, y, key) as Drop).setDrag(160);
    this.run.physics.velocityFromAngle(Phaser.Math.Angle.RandomDegrees(), 60, drop.body!.velocity);
  }

  private collect(fighter: Fighter, drop: Drop): void {
    if (drop.texture.key === 'coin') this.coins++;
    else if (fighter.hearts < fighter.mostHearts) fighter.heal(1);
    else return;
    drop.destroy();
  }

  private buy(ware: Phaser.GameObjects.Image): void {
    const { title, price } = WARES[ware.texture.key];
    if (this.coins < price) return showNews(`${title}: ${price} coins`);
    this.coins -= price;
    this.give(ware.texture.key);
    ware.destroy();
  }

  private give(name: string): void {
    for (const fighter of this.run.living) WARES[name].give(fighter);
    showNews(`${WARES[name].title}!`);
  }
}
