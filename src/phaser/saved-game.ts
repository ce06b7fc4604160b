import * as v from 'valibot';
import { DungeonError, type Level, type SavedLevel, type SavedWorld } from '../core';
import { contains, grow } from '../core/base/geometry';
import { checkSave, malformed, openSave } from '../core/model/record/envelope';
import { openLevel } from '../core/save/load-level';
import type { Point } from './actor';
import { toolsOf } from './registry';
import type { Arrival, Session } from './session';
import { splitConfig, type StageConfig } from './stage-config';
import type { Stage } from './stage/stage';

/**
 * A saved world or level, plus the first player and the other players as `partners`. Positions are in cells, with
 * fractions, so they stay valid if the tile size changes.
 */
export type SavedGame = (SavedWorld | SavedLevel) & {
  hour?: number;
  player: { x: number; y: number; keys: string[]; partners?: { x: number; y: number }[] };
};

const coordinate = v.custom<number>(Number.isFinite);
const place = { x: coordinate, y: coordinate };
const savedPlayer = v.optional(
  v.object({ ...place, keys: v.array(v.string()), partners: v.optional(v.array(v.object(place))) }),
);

export function saveGame(session: Session | undefined): SavedGame {
  if (!session?.stage) throw new DungeonError('There is nothing to save: call generate, show or play first.');
  const player = savePlayer(session);
  const { hour } = session.journey?.world ?? session;
  return { ...(session.journey?.world ?? session.stage.level).save(), ...(hour !== undefined && { hour }), player };
}

export function resume(session: Session, saved: unknown, config: StageConfig): Stage {
  const { outfit, scene } = session;
  const [core, options] = splitConfig(config, outfit);
  const save = openSave(saved, 'level');
  const [level, arrival] = [openLevel(save, toolsOf(scene.sys.game, outfit), core), loadPlayer(save)];
  checkArrival(level, arrival);
  const before = session.hour;
  session.hour = checkSave(v.optional(coordinate), save.hour, 'hour') ?? before;
  try {
    return session.present(level, options, arrival);
  } catch (error) {
    session.hour = before;
    throw error;
  }
}

export function checkArrival(level: Level, { stood }: Arrival): void {
  if (stood && !contains(grow(level.bounds, 2), stood.x, stood.y)) throw malformed('"player" is off the map');
}

/** Also copies the sprites' positions and state back to the level's entities. */
export function savePlayer({ stage, party, keys }: Session): SavedGame['player'] {
  const { spawn, map } = stage!;
  const inCells = ({ x, y }: Point): Point => ({ x: x / map.tileWidth, y: y / map.tileHeight });
  const [first = inCells(spawn), ...partners] = party?.places.map(inCells) ?? [];
  stage!.handBack();
  return { ...first, keys: [...keys], ...(partners.length > 0 && { partners }) };
}

/** A save from `level.save` or `world.save` has no player. */
export function loadPlayer(save: Record<string, unknown> = {}): Arrival {
  const player = checkSave(savedPlayer, save.player, 'player');
  return { stood: player, partners: player?.partners, keys: player?.keys ?? [] };
}
