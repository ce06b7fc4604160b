import { parseRecord, refuse } from '../../base/check';
import { DungeonError, quote } from '../../base/errors';
import type { Cell } from '../../base/geometry';
import { readDrawing } from '../../model/drawing';
import type { NewEntity } from '../../model/entity';
import { knownTerrains, type TerrainName } from '../../model/terrain';
import { aboutPiece, LONGEST_PIECE, PIECE_GLYPHS, placeOf, Prefab, PREFAB_OPTIONS, type PrefabOptions } from './prefab';
import type { Slot } from './slots';

/** What a character stands for: an entity or a named slot, on floor unless `terrain` says otherwise. */
export interface LegendEntry extends Partial<Omit<NewEntity, 'x' | 'y'>> {
  terrain?: TerrainName;
  slot?: string;
}

export interface AsciiPrefabOptions extends PrefabOptions {
  /** The designer's own characters. A bare name is a terrain. */
  legend?: Readonly<Record<string, TerrainName | LegendEntry>>;
}

/**
 * Makes a prefab from a text drawing: `#` is wall, `.` floor, `+` a possible doorway, `?` a slot and a space is
 * outside. It may also have the characters of terrains, `$` for a chest, `m` for a monster, `n` for an NPC, `&` for a
 * prop and `>` for the stairs down.
 */
export function prefabFromAscii(text: string, options: AsciiPrefabOptions = {}): Prefab {
  const { legend = {}, ...rest } = parseRecord(options, 'options') as AsciiPrefabOptions;
  const terrain: (TerrainName | null)[] = [];
  const doorways: Cell[] = [];
  const slots: Slot[] = [];
  const entities: NewEntity[] = [];
  let rows: string[];
  try {
    parseRecord(options, 'prefabFromAscii', [...PREFAB_OPTIONS, 'legend']);
    const meanings = readLegend(legend);
    rows = readDrawing(text, LONGEST_PIECE);
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const meaning = meanings.get(row[x]);
        if (!meaning) {
          throw new DungeonError(
            `Unknown character ${quote(String.fromCodePoint(row.codePointAt(x)!))} at ${placeOf({ x, y })}. ` +
              `Add it to "legend", or use these: ${[...meanings.keys()].join('')}`,
          );
        }
        const { terrain: ground = 'floor', slot, kind, ...entity } = meaning;
        terrain.push(row[x] === ' ' ? null : ground);
        if (row[x] === '+') doorways.push({ x, y });
        if (slot !== undefined) slots.push(slot ? { x, y, name: slot } : { x, y });
        if (kind !== undefined) entities.push({ ...entity, kind, x, y });
      }
    });
  } catch (error) {
    throw aboutPiece(options.name, error);
  }
  return new Prefab({ ...rest, width: rows[0].length, height: rows.length, terrain, doorways, slots, entities });
}

function readLegend(legend: unknown): Map<string, LegendEntry> {
  const meanings = new Map<string, LegendEntry>();
  for (const { glyph, name } of knownTerrains()) if (!meanings.has(glyph)) meanings.set(glyph, { terrain: name });
  for (const { glyph, kind, variant } of PIECE_GLYPHS) meanings.set(glyph, { kind, variant });
  meanings.set('?', { slot: '' }).set('+', { terrain: 'wall' }).set(' ', {});
  for (const [glyph, meaning] of Object.entries(parseRecord(legend, 'legend'))) {
    if (!/^[^\s+]$/.test(glyph)) throw refuse('legend', 'keyed by single characters other than "+" and space', glyph);
    const entry = typeof meaning === 'string' ? { terrain: meaning } : meaning;
    const name = `legend.${glyph}`;
    const { terrain, slot, kind } = parseRecord(entry, name, ['terrain', 'slot', 'kind', 'variant', 'solid', 'data']);
    if (typeof (kind ?? slot ?? terrain) !== 'string')
      throw refuse(name, 'given a "kind", "slot" or "terrain"', meaning);
    meanings.set(glyph, entry as LegendEntry);
  }
  return meanings;
}
