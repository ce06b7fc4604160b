import * as Phaser from 'phaser';
import type { Controls } from './controls';
import type { Run } from './run';

const SAFE_MS = 1100;
const TINTS = [0xffffff, 0x9cffb0];

/** A player's hero. */
export class Fighter extends Phaser.Physics.Arcade.Sprite {
  hearts = 6;
  mostHearts = 6;
  speed = 95;
  power = 1;
  reloadMs = 300;
  bolts = 1;
  private reload = 0;
  private safety = 0;

  constructor(
    private readonly run: Run,
    seat: number,
    private readonly controls: Controls,
  ) {
    super(run, 0, 0, 'dungeon-hero');
    run.add.existing(this);
    run.physics.add.existing(this);
    this.setBodySize(8, 9).setOffset(4, 6).setTint(TINTS[seat]);
  }

  hurt(): void {
    if (this.safety > 0 || this.hearts === 0) return;
    this.safety = SAFE_MS;
    this.hearts--;
    this.run.burst(this, 0xe8484f, 10);
    this.run.cameras.main.shake(140, 0.0008);
    if (this.hearts === 0) this.run.fall(this);
  }

  heal(hearts: number): void {
    this.hearts = Math.min(this.mostHearts, this.hearts + hearts);
  }

  protected override preUpdate(time: number, delta: number): void {
    super.preUpdate(time, delta);
    const { move, aim: asked } = this.controls.read(this);
    const aim = asked === 'nearest' ? this.run.wayToNearestMonster(this) : asked;
    this.reload -= delta;
    this.safety -= delta;
    this.setVelocity(move.x * this.speed, move.y * this.speed);
    this.setAlpha(this.safety > 0 && this.safety % 160 < 80 ? 0.35 : 1);
    const facing = (aim ?? move).x;
    if (facing) this.setFlipX(facing < 0);
    if (move.length() > 0) this.play('dungeon-hero-walk', true);
    else this.stop().setFrame(0);
    if (!aim || this.reload > 0) return;
    this.reload = this.reloadMs;
    this.run.fan(this, aim.angle(), { count: this.bolts, arc: 0.16, speed: 230, power: this.power });
  }
}
