import * as Phaser from 'phaser';
import type { Placement } from 'phaser-dungeon';
import type { Fighter } from './fighter';
import { isInFight, nextStep } from './level';
import type { Run } from './run';

/** The players get this long to see a room before it attacks. */
const WAKING_MS = 700;
/** Closer than this many pixels, a monster makes straight for a player in sight. */
const POUNCE = 24;

interface Breed {
  readonly health: number;
  readonly speed: number;
  readonly flies?: boolean;
  /** It backs off from a player who is nearer than this many pixels. */
  readonly range?: number;
  readonly reloadMs?: number;
  /** `volley` counts its attacks. */
  attack?(run: Run, monster: Monster, angle: number, volley: number): void;
}

const RING = 2 * Math.PI;

const BREEDS: Record<string, Breed> = {
  rat: { health: 2, speed: 52 },
  bat: { health: 2, speed: 44, flies: true },
  slime: { health: 5, speed: 24 },
  goblin: { health: 4, speed: 62 },
  skeleton: {
    health: 3,
    speed: 32,
    range: 70,
    reloadMs: 1700,
    attack: (run, monster, angle) => run.fan(monster, angle, { count: 1, arc: 0, speed: 95 }),
  },
  ghost: {
    health: 4,
    speed: 26,
    flies: true,
    range: 50,
    reloadMs: 2300,
    attack: (run, monster, angle) => run.fan(monster, angle, { count: 3, arc: 0.35, speed: 75 }),
  },
  boss: {
    health: 45,
    speed: 20,
    reloadMs: 1250,
    attack(run, monster, angle, volley) {
      const count = 8 + 2 * run.depth;
      if (volley % 3 === 2) run.fan(monster, angle + volley, { count, arc: RING / count, speed: 65 });
      else run.fan(monster, angle, { count: 2 + run.depth, arc: 0.3, speed: 85 });
    },
  },
};

export class Monster extends Phaser.Physics.Arcade.Sprite {
  readonly breed: Breed;
  readonly fullHealth: number;
  health: number;
  /** How long its room has been sealed. */
  private awake = 0;
  private reload: number;
  private volley = 0;
  private reeling = 0;

  constructor(
    private readonly run: Run,
    variant: string,
    { x, y, texture, frame }: Placement,
  ) {
    super(run, x, y, texture, frame);
    this.breed = BREEDS[variant] ?? BREEDS.slime;
    const toughness = this.isBoss ? run.depth * (0.5 + run.fighters.length / 2) : 0.7 + 0.3 * run.depth;
    this.health = this.fullHealth = this.breed.health * toughness;
    this.reload = Math.random() * (this.breed.reloadMs ?? 0);
    run.add.existing(this);
    run.physics.add.existing(this);
    if (this.isBoss) this.setScale(2).setBodySize(7, 7).setOffset(4.5, 8);
    else this.setBodySize(10, 10).setOffset(3, 5);
  }

  get isBoss(): boolean {
    return this.breed === BREEDS.boss;
  }

  get isAwake(): boolean {
    return this.awake > 0;
  }

  hurt(power: number, push: Phaser.Math.Vector2): void {
    this.health -= power;
    this.reeling = 90;
    this.setTint(0xff6060);
    if (!this.isBoss) this.setVelocity(push.x / 2, push.y / 2);
    if (this.health <= 0) this.run.slay(this);
  }

  protected override preUpdate(time: number, delta: number): void {
    super.preUpdate(time, delta);
    if ((this.reeling -= delta) > 0 && !this.isBoss) return;
    if (this.reeling <= 0) this.clearTint();
    this.awake = isInFight(this.run, this) ? this.awake + delta : 0;
    const prey = this.run.physics.closest(this, this.run.living) as Fighter | null;
    if (prey && this.awake > WAKING_MS) this.hunt(prey, delta);
    else this.setVelocity(0);
  }

  private hunt(prey: Fighter, delta: number): void {
    const { run, breed } = this;
    const { speed, flies = false, range = 0, reloadMs = 0 } = breed;
    const [here, there] = [this.body!.center, prey.body!.center];
    const distance = here.distance(there);
    const sees = !run.dungeon.raycast(here, there);
    // One that shoots comes on and backs off by turns, so that no fight stands still.
    const flees = sees && distance < range && this.volley % 2 === 1;
    const goal = !flees && sees && distance < POUNCE ? there : nextStep(run, this, flies, flees);
    const { x, y } = new Phaser.Math.Vector2(goal ?? here).subtract(here).setLength(speed);
    this.setVelocity(x, y).setFlipX(prey.x < this.x);
    // A boss with little health left attacks half as fast again.
    this.reload -= this.isBoss && this.health < this.fullHealth / 2 ? 1.5 * delta : delta;
    if (!breed.attack || !sees || this.reload > 0) return;
    this.reload = reloadMs;
    breed.attack(run, this, Phaser.Math.Angle.BetweenPoints(here, there), this.volley++);
  }
}
