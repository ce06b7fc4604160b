import * as v from 'valibot';
import { checkSave } from '../core/save/envelope';
import type { Arrival, Session } from './session';

/** What the plugin adds to a save. The position is in cells, with fractions, so that it holds for any tile size. */
export interface SavedPlayer {
  player: { x: number; y: number; keys: string[] };
}

const coordinate = v.custom<number>(Number.isFinite);
const savedPlayer = v.optional(v.object({ x: coordinate, y: coordinate, keys: v.array(v.string()) }));

export function savePlayer({ stage, hero, keys }: Session): SavedPlayer {
  const { x, y } = hero ?? stage!.spawn;
  return { player: { x: x / stage!.map.tileWidth, y: y / stage!.map.tileHeight, keys: [...keys] } };
}

/** A save that the core made has no player. */
export function loadPlayer(save: Record<string, unknown> = {}): Arrival {
  const player = checkSave(savedPlayer, save.player, 'player');
  return { stood: player, keys: player?.keys ?? [] };
}
