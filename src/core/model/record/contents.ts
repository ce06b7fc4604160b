import { quote } from '../../base/errors';
import { type Box, contains } from '../../base/geometry';
import { checkData, createEntity, type Entity } from '../entity';
import { packData, unpackData } from './data';
import { splitKinds } from './entity-kinds';
import { splitRuns } from './entity-runs';
import { malformed } from './envelope';
import type { KindRecord, LevelRecord } from './schema';

export function packEntities(entities: readonly Entity[]): LevelRecord['entities'] {
  const kinds: KindRecord[] = [];
  // Nested by kind, then variant, then whether solid and mounted. Building one combined key would take longer than the
  // rest of the work.
  const indexes = new Map<string, Map<string, number[]>>();
  const list = entities.map(({ id, kind, variant, solid, mounted, x, y, data }) => {
    const variants = indexes.get(kind) ?? indexes.set(kind, new Map()).get(kind)!;
    const forms = variants.get(variant) ?? variants.set(variant, []).get(variant)!;
    const index = (forms[Number(solid) + (mounted ? 2 : 0)] ??=
      kinds.push(mounted ? [kind, variant, solid, true] : [kind, variant, solid]) - 1);
    checkData(kind, data);
    if (Object.keys(data).length === 0) return [id, index, x, y];
    return [id, index, x, y, packData(data, () => `The data of ${kind} ${quote(id)}`)];
  });
  return { kinds, list: list as LevelRecord['entities']['list'] };
}

export function unpackEntities(record: LevelRecord['entities'], bounds: Box): Entity[] {
  const kinds = splitKinds(record.kinds);
  const ids = new Set<string>();
  return splitRuns(record.list).map(([id, kindIndex, x, y, data]) => {
    if (ids.has(id) || !kinds[kindIndex] || !contains(bounds, x, y)) {
      throw malformed(`entity ${quote(id)} is listed twice, of no kind, or off the map`);
    }
    ids.add(id);
    const [kind, variant, solid, mounted] = kinds[kindIndex];
    try {
      return createEntity(id, { kind, variant, solid, mounted, x, y, data: data && unpackData(data) });
    } catch (error) {
      throw malformed(`entity ${quote(id)} is faulty. ${(error as Error).message.slice(0, -1)}`);
    }
  });
}
