import * as Phaser from 'phaser';
import type { Entity, Placement, Point } from 'phaser-dungeon';
import { drawArt } from './art';
import { Controls } from './controls';
import { Fighter } from './fighter';
import { LOOKS } from './floors';
import { showMenu, showNews, showStatus } from './hud';
import { enterDungeon } from './level';
import { Loot } from './loot';
import { Monster } from './monster';

/** A room and its walls, in pixels. */
const ROOM = { width: 18 * 16, height: 12 * 16 };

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

/** One try at the dungeon: its players, monsters and shots. */
export class Run extends Phaser.Scene {
  fighters: Fighter[] = [];
  monsters!: Group;
  fliers!: Group;
  shots!: Group;
  loot!: Loot;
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

  create({ seats = 1, seed }: { seats?: number; seed?: string }): void {
    drawArt(this);
    this.cameras.main.setBackgroundColor('#07050d');
    this.fitRoom();
    this.scale.on('resize', this.fitRoom, this);
    this.events.once('shutdown', () => this.scale.off('resize', this.fitRoom, this));
    [this.monsters, this.fliers, this.shots] = [0, 1, 2].map(() => this.physics.add.group());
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
    this.loot = new Loot(this);
    enterDungeon(this, seed);
  }

  override update(): void {
    this.loot.update();
    showStatus(this);
  }

  addMonster({ variant, data }: Entity, at: Placement): Monster {
    const monster = new Monster(this, data.isBoss ? 'boss' : variant, at);
    (monster.breed.flies ? this.fliers : this.monsters).add(monster);
    return monster;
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
    for (let left = isBoss ? 8 : Phaser.Math.Between(0, 1); left > 0; left--) this.loot.drop('coin', monster);
    if (isBoss) this.loot.drop('heart', monster);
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
    this.loot.drop(Math.random() < 0.25 ? 'heart' : 'coin', survivor);
    for (const fighter of this.fighters)
      if (fighter.hearts === 0) fighter.enableBody(true, survivor.x, survivor.y, true, true).heal(2);
  }

  private fitRoom(): void {
    const zoom = Math.min(this.scale.width / ROOM.width, this.scale.height / ROOM.height);
    this.cameras.main.setZoom(zoom < 2 ? zoom : Math.floor(zoom));
  }

  private addCombat(): void {
    const { physics, fighters, monsters, fliers, shots } = this;
    this.dungeon.on('stage', () => shots.clear(true, true));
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

  private end(title: string): void {
    showStatus(this);
    this.scene.pause();
    showMenu(title);
  }
}
