// All that the game has to say to its level. The layout and the spawn tables are in floors.ts.

import { type Actor, distanceField, type DistanceField, type Hit, type Point } from 'phaser-dungeon';
import { planOf } from './floors';
import type { Run } from './run';

export function enterDungeon(run: Run, seed?: string): void {
  const { dungeon, fighters, monsters, fliers, shots } = run;
  const onHit = (shot: Actor, { entity }: Hit): void => (shot.destroy(), void (entity && dungeon.smash(entity)));
  dungeon
    .spawnWith('monster', (entity, at) => run.addMonster(entity, at))
    .spawnWith('ware', (entity, at) => run.addWare(entity, at))
    .collide(monsters)
    .collide(fliers, { flies: true })
    .collide(shots, { flies: true, onHit })
    .on('inside', (room) => dungeon.stage!.level.seal(room, { while: 'monster' }))
    .on('stage', ({ level }) => level.on('unseal', () => run.rewardVictory()))
    .on('travel', ({ exit, veto }) => (exit?.variant === 'up' || run.boss) && veto())
    .on('cell', () => fields.clear())
    .play(planOf(seed), undefined, { light: { ambient: 0.4 } });
  dungeon.track(fighters, { camera: 'room', roomCamera: { dim: 0.85 }, doors: 'open' }).addMinimap({ mode: 'rooms' });
}

/** One search for all the walkers and one for the fliers, made anew when a player moves to another cell. */
const fields = new Map<boolean, DistanceField>();

/** Where a monster goes next to chase the nearest player, or to get away. */
export function nextStep({ dungeon }: Run, monster: Actor, flies: boolean, flees: boolean): Point | undefined {
  const stage = dungeon.stage!;
  const goals = (): Point[] => dungeon.players.map((player) => stage.cellOf(player));
  if (!fields.has(flies)) fields.set(flies, distanceField(stage.level, goals(), { flies, maxDistance: 40 }));
  const next = fields.get(flies)![flees ? 'away' : 'toward'](stage.cellOf(monster));
  return next && stage.toWorld(next);
}

export function isInFight({ dungeon: { stage } }: Run, monster: Actor): boolean {
  const { x, y } = stage!.cellOf(monster);
  return stage!.level.isSealed(stage!.level.roomAt(x, y)!);
}
