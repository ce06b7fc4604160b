// All that the game has to say to its level. The layout and the spawn tables are in floors.ts.

import { type Actor, distanceField, type DistanceField, type Hit, type Point } from 'phaser-dungeon';
import { planOf } from './floors';
import type { Run } from './run';

/** One search serves all the walkers, and another all the fliers. */
let fields: DistanceField[] = [];

export function enterDungeon(run: Run, seed?: string): void {
  const { dungeon } = run;
  dungeon.spawnWith('monster', (entity, at) => run.addMonster(entity, at));
  dungeon.spawnWith('ware', (entity, at) => run.loot.addWare(entity, at));
  dungeon.collide([run.monsters, run.loot.drops]).collide(run.fliers, { flies: true });
  const onHit = (shot: Actor, { entity }: Hit): unknown => (shot.destroy(), entity && dungeon.smash(entity));
  dungeon.collide(run.shots, { flies: true, onHit });
  dungeon.on('inside', (room) => dungeon.stage!.level.seal(room, { while: 'monster' }));
  dungeon.on('travel', ({ exit, veto }) => (exit?.variant === 'up' || run.boss) && veto());
  dungeon.on('stage', ({ level }) => {
    fields = [false, true].map((flies) => distanceField(level, [], { flies, doors: false }));
    level.on('unseal', () => run.rewardVictory());
  });
  dungeon.play(planOf(seed), undefined, { light: { ambient: 0.5, ambientColour: 0xb8a0e8 } });
  dungeon.track(run.fighters, { camera: 'room', roomCamera: { dim: 0.85 } }).addMinimap({ mode: 'rooms' });
}

/** Where a monster goes next to chase the nearest player, or to get away. */
export function nextStep({ dungeon, living }: Run, monster: Actor, flies: boolean, flees: boolean): Point | undefined {
  const stage = dungeon.stage!;
  const field = fields[Number(flies)].update(living.map((fighter) => stage.cellOf(fighter)));
  const next = flees ? field.away(stage.cellOf(monster)) : field.toward(stage.cellOf(monster));
  return next && stage.toWorld(next);
}

export function isInFight({ dungeon: { stage } }: Run, monster: Actor): boolean {
  const { x, y } = stage!.cellOf(monster);
  return [stage!.level.roomAt(x, y)].some((room) => room && stage!.level.isSealed(room));
}
