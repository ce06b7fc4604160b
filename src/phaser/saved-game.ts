import * as v from 'valibot';
import { DungeonError, type SavedLevel, type SavedWorld } from '../core';
import { checkSave } from '../core/model/record/envelope';
import type { Arrival, Session } from './session';

/** A save of the core's, plus the player. Their position is in cells, with fractions, so that it holds for any tile size. */
export type SavedGame = (SavedWorld | SavedLevel) & { player: { x: number; y: number; keys: string[] } };

const coordinate = v.custom<number>(Number.isFinite);
const savedPlayer = v.optional(v.object({ x: coordinate, y: coordinate, keys: v.array(v.string()) }));

export function saveGame(session: Session | undefined): SavedGame {
  if (!session?.stage) throw new DungeonError('There is nothing to save: call generate, show or play first.');
  const player = savePlayer(session);
  return { ...(session.journey?.world ?? session.stage.level).save(), player };
}

/** Also brings the level up to date with what its sprites hold. */
export function savePlayer({ stage, hero, lastSeen, keys }: Session): SavedGame['player'] {
  const { spawn, map } = stage!;
  const { x, y } = hero ?? lastSeen ?? spawn;
  stage!.handBack();
  return { x: x / map.tileWidth, y: y / map.tileHeight, keys: [...keys] };
}

/** A save that the core made has no player. */
export function loadPlayer(save: Record<string, unknown> = {}): Arrival {
  const player = checkSave(savedPlayer, save.player, 'player');
  return { stood: player, keys: player?.keys ?? [] };
}
