import * as Phaser from 'phaser';
import type { Entity, Placement, Point } from 'phaser-dungeon';
import { drawArt } from './art';
import { Controls } from './controls';
import { Fighter } from './fighter';
import { LOOKS } from './floors';
import { showMenu, showNews, showStatus } from './hud';
import { enterDungeon } from './level';
import { Monster } from './monster';
import { UPGRADES, WARES } from './wares';

/** A room and its walls, in pixels. */
const ROOM = { width: 18 * 16, height: 12 * 16 };
/** Coins within this many pixels fly to a player. */
const MAGNET = 36;

type Body = Phaser.Physics.Arcade.Image;
type Group = Phaser.Physics.Arcade.Group;

interface Volley {
  readonly count: number;
  /** The angle between two shots. */
  readonly arc: number;
  readonly speed: number;
  /** A player's shot has one. */
  readonly power?: number;
}

/** One try at the dungeon: its combat and its loot. */
export class Run extends Phaser.Scene {
  fighters: Fighter[] = [];
  monsters!: Group;
  fliers!: Group;
  shots!: Group;
  drops!: Group;
  coins = 0;
  private sparks!: Phaser.GameObjects.Particles.ParticleEmitter;

  get depth(): number {
    return this.dungeon.stage?.level.config.depth ?? 1;
  }

  get living(): Fighter[] {
    return this.fighters.filter(({ hearts }) => hearts > 0);
  }

  get boss(): Monster | undefined {
    return this.enemies.find(({ isBoss }) => isBoss);
  }

  private get enemies(): Monster[] {
    return [...this.monsters.getChildren(), ...this.fliers.getChildren()] as Monster[];
  }

  /** With no `seats` it waits behind the menu. */
  create({ seats = 1, seed }: { seats?: number; seed?: string }): void {
    drawArt(this);
    this.fitRoom();
    this.scale.on('resize', this.fitRoom, this);
    this.events.once('shutdown', () => this.scale.off('resize', this.fitRoom, this));
    this.coins = 0;
    [this.monsters, this.fliers, this.shots, this.drops] = [0, 1, 2, 3].map(() => this.physics.add.group());
    this.sparks = this.add.particles(0, 0, 'spark', {
      speed: { min: 20, max: 70 },
      lifespan: 260,
      scale: { start: 1, end: 0 },
      emitting: false,
    });
    this.fighters = Array.from(
      { length: seats },
      (_, seat) => new Fighter(this, seat, new Controls(this, seat, seats)),
    );
    this.addCombat();
    this.addLoot();
    enterDungeon(this, seed);
  }

  override update(): void {
    for (const drop of this.drops.getChildren() as Body[]) {
      const fighter = this.physics.closest(drop, this.living) as Fighter | null;
      if (fighter && drop.texture.key === 'coin' && Phaser.Math.Distance.BetweenPoints(drop, fighter) < MAGNET)
        this.physics.moveToObject(drop, fighter, 140);
    }
    showStatus(this);
  }

  addMonster({ variant }: Entity, at: Placement): Monster {
    const monster = new Monster(this, variant, at);
    (monster.breed.flies ? this.fliers : this.monsters).add(monster);
    return monster;
  }

  addWare({ variant, x: column }: Entity, { x, y }: Placement): Phaser.GameObjects.Image {
    const name = variant || UPGRADES[((column >> 2) + this.depth) % UPGRADES.length];
    const style = { fontFamily: 'monospace', fontSize: 8, fontStyle: 'bold', color: '#ffd65a', resolution: 6 };
    const tag = this.add
      .text(x, y + 8, `${WARES[name].price}`, style)
      .setOrigin(0.5, 0)
      .setStroke('#261b2e', 2);
    return this.add.image(x, y, name).once('destroy', () => tag.destroy());
  }

  /** Fires shots side by side, around an angle. */
  fan(from: Fighter | Monster, angle: number, { count, arc, speed, power }: Volley): void {
    const { x, y } = from.body!.center;
    for (let at = 0; at < count; at++) {
      const shot = this.shots.create(x, y, power ? 'bolt' : 'curse') as Body;
      shot.setBodySize(4, 4).setData({ power });
      this.physics.velocityFromRotation(angle + arc * (at - (count - 1) / 2), speed, shot.body!.velocity);
      this.dungeon.stage!.light!.add({ follow: shot, colour: power ? 0x80c8ff : 0xff5060, radius: 2 });
    }
  }

  wayToNearestMonster(from: Fighter): Phaser.Math.Vector2 | undefined {
    const seen = this.enemies.filter((monster) => monster.isAwake && this.dungeon.canSee(from, monster));
    return (this.physics.closest(from, seen) as Monster | null)?.body!.center.clone().subtract(from.body!.center);
  }

  burst({ x, y }: Point, colour: number, count: number): void {
    this.sparks.setParticleTint(colour).explode(count, x, y);
  }

  slay(monster: Monster): void {
    const { isBoss } = monster;
    this.burst(monster, 0xffd65a, isBoss ? 60 : 10);
    for (let left = isBoss ? 8 : Phaser.Math.Between(0, 1); left > 0; left--) this.drop('coin', monster);
    if (isBoss) this.drop('heart', monster);
    monster.destroy();
    if (isBoss && this.depth === LOOKS.length) this.end('You have cleared the Ember Deep');
    else if (isBoss) showNews('The way down is open');
  }

  fall(fighter: Fighter): void {
    fighter.disableBody(true, true);
    if (this.living.length === 0) this.end(`You fell on floor ${this.depth}`);
  }

  /** A cleared room gives a coin, and brings back a partner who fell in it. */
  rewardVictory(): void {
    const [survivor] = this.living;
    if (!survivor) return;
    for (const shot of this.shots.getChildren().slice()) if (!shot.getData('power')) shot.destroy();
    this.drop(Math.random() < 0.25 ? 'heart' : 'coin', survivor);
    for (const fighter of this.fighters)
      if (fighter.hearts === 0) fighter.enableBody(true, survivor.x, survivor.y, true, true).heal(2);
  }

  private fitRoom(): void {
    const zoom = Math.min(this.scale.width / ROOM.width, this.scale.height / ROOM.height);
    this.cameras.main.setZoom(zoom < 2 ? zoom : Math.floor(zoom));
  }

  private addCombat(): void {
    const { physics, fighters, monsters, fliers, shots } = this;
    physics.add.collider(monsters, monsters);
    physics.add.collider(fliers, fliers);
    for (const group of [monsters, fliers]) {
      physics.add.overlap(
        fighters,
        group,
        (fighter, monster) => (monster as Monster).isAwake && (fighter as Fighter).hurt(),
      );
      physics.add.overlap(shots, group, (shot, monster) => this.strike(shot as Body, monster as Monster));
    }
    physics.add.overlap(fighters, shots, (fighter, shot) => {
      if ((shot as Body).getData('power')) return;
      shot.destroy();
      (fighter as Fighter).hurt();
    });
  }

  private strike(shot: Body, monster: Monster): void {
    const power = shot.getData('power') as number | undefined;
    if (!power || !shot.active || !monster.active || !monster.isAwake) return;
    const push = shot.body!.velocity.clone();
    this.burst(shot, 0xc8f0ff, 3);
    shot.destroy();
    monster.hurt(power, push);
  }

  private addLoot(): void {
    this.physics.add.overlap(this.fighters, this.drops, (fighter, drop) =>
      this.collect(fighter as Fighter, drop as Body),
    );
    this.dungeon
      .on('stage', () => [this.drops, this.shots].forEach((group) => group.clear(true, true)))
      .on('break', (_, urn) => {
        if (urn) this.burst(urn, 0xf28c38, 8);
        if (urn && Math.random() < 0.5) this.drop('coin', urn);
      })
      .on('pickup', ({ kind }) =>
        kind === 'key' ? showNews("The key to the boss's door") : this.give(Phaser.Math.RND.pick(UPGRADES)),
      )
      .on('locked', (_door, _sprite, { opens }) => opens || showNews('The guards have the key to this door'))
      .on('talk', () => showNews('"Walk up to what you like, and it is yours. For a price."'))
      .on('touch', ({ kind }, ware) => kind === 'ware' && this.buy(ware as Phaser.GameObjects.Image));
  }

  private drop(key: 'coin' | 'heart', { x, y }: Point): void {
    const drop = (this.drops.create(x, y, key) as Body).setDrag(160);
    this.physics.velocityFromAngle(Phaser.Math.Angle.RandomDegrees(), 60, drop.body!.velocity);
  }

  private collect(fighter: Fighter, drop: Body): void {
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
    for (const fighter of this.living) WARES[name].give(fighter);
    showNews(`${WARES[name].title}!`);
  }

  private end(title: string): void {
    showStatus(this);
    this.scene.pause();
    showMenu(title);
  }
}
