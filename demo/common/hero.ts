import * as Phaser from 'phaser';
import { type Cell, type Entity, findPath, type Point } from 'phaser-dungeon';

const CELLS_A_SECOND = 7;

type Keys = Record<'W' | 'A' | 'S' | 'D' | 'UP' | 'LEFT' | 'DOWN' | 'RIGHT', Phaser.Input.Keyboard.Key>;

/** The player: steered with WASD or the arrows, or sent somewhere with a click or a tap. */
export class Hero extends Phaser.Physics.Arcade.Sprite {
  private readonly keys: Keys;
  /** The cells still to walk, and what was tapped at their end. */
  private route: Cell[] = [];
  private target?: Entity;
  /** Shows where the route ends, which is the nearest cell that can be reached when the tapped one cannot. */
  private readonly mark: Phaser.GameObjects.Rectangle;

  constructor(scene: Phaser.Scene, { x, y }: Point) {
    super(scene, x, y, 'dungeon-hero');
    scene.add.existing(this);
    scene.physics.add.existing(this);
    this.setBodySize(10, 10).setOffset(3, 5);
    this.mark = scene.add.rectangle().setStrokeStyle(1, 0xffd65a).setName('mark').setVisible(false);
    this.once('destroy', () => this.mark.destroy());
    this.keys = scene.input.keyboard!.addKeys('W,A,S,D,UP,LEFT,DOWN,RIGHT') as Keys;
    scene.input.on('pointerdown', (pointer: Phaser.Input.Pointer) => {
      const { level } = scene.dungeon.stage!;
      const cell = scene.dungeon.stage!.toCell(scene.cameras.main.getWorldPoint(pointer.x, pointer.y));
      [this.target] = level.entitiesAt(cell.x, cell.y);
      this.walkTo(cell);
    });
    scene.dungeon.on('stage', () => this.halt()).on('talk', (npc) => npc === this.target && this.halt());
  }

  halt(): void {
    this.route = [];
    this.target = undefined;
  }

  protected override preUpdate(time: number, delta: number): void {
    super.preUpdate(time, delta);
    const { W, A, S, D, UP, LEFT, DOWN, RIGHT } = this.keys;
    const held = (...keys: Phaser.Input.Keyboard.Key[]): number => Number(keys.some((key) => key.isDown));
    const steered = new Phaser.Math.Vector2(held(D, RIGHT) - held(A, LEFT), held(S, DOWN) - held(W, UP));
    if (steered.length() > 0) this.halt();
    const speed = CELLS_A_SECOND * this.displayWidth;
    const { x, y } = (this.alongRoute((speed * Math.max(delta, 17)) / 1000) ?? steered).setLength(speed);
    this.setVelocity(x, y);
    this.showMark();
    if (Math.abs(x) > speed / 2) this.setFlipX(x < 0);
    if (x || y) this.play('dungeon-hero-walk', true);
    else this.stop().setFrame(0);
  }

  private walkTo(goal: Cell): void {
    const stage = this.scene.dungeon.stage!;
    // With `bump` a path may end on a chest, a locked door or a wall, so that a tap walks into it.
    const path = findPath(stage.level, stage.cellOf(this), goal, { diagonal: true, bump: true, nearest: true });
    this.route = path?.slice(1) ?? [];
  }

  private showMark(): void {
    const { mark, route, displayWidth } = this;
    const end = route.at(-1);
    mark.setVisible(end !== undefined);
    if (end) mark.setSize(displayWidth - 2, displayWidth - 2).copyPosition(this.scene.dungeon.stage!.toWorld(end));
  }

  /** The way to the next cell of the route. One that is less than a stride away counts as reached. */
  private alongRoute(stride: number): Phaser.Math.Vector2 | undefined {
    const { route, target } = this;
    if (route.length === 0) return undefined;
    const body = this.body as Phaser.Physics.Arcade.Body;
    const way = new Phaser.Math.Vector2(this.scene.dungeon.stage!.toWorld(route[0])).subtract(body.center);
    const hasBumped = route.length === 1 && !body.blocked.none;
    if (way.length() > stride && !hasBumped) return way;
    route.shift();
    // Townspeople stroll, monsters run and stairs turn up in the way, so the route is found anew at each cell.
    if (route.length > 0) this.walkTo(target ?? route.at(-1)!);
    return this.route.length > 0 ? way : undefined;
  }
}
