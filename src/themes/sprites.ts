import { isHiddenDoor, isSealGate } from '../core/model/door';
import { parseRecord } from '../core/base/check';
import { DungeonError, leftOut, quote } from '../core/base/errors';
import type { Box, Size } from '../core/base/geometry';
import { type Entity } from '../core/model/entity';
import type { FixedEntityArt, SpriteArt } from './entity-art';
import { type Assets, checkIndex, measure, type MeasuredSheet, textureKeyOf, tileBox } from './sheet';
import type { Poser } from './stamps/posed-look';
import type { Slice } from './stamps/slices';
import type { StampLook } from './stamps/stamp';
import { isBuiltIn, type Theme } from './theme';

/** One picture of a sprite. */
export interface SpriteFrame {
  /** Its name in the texture; undefined for the whole image. */
  readonly name?: string | number;
  /** For a frame cut from a sheet, its first tile and its place in pixels. The texture may not have it yet. */
  readonly index?: number;
  readonly box?: Box;
  /**
   * For a frame whose transparent edges were trimmed in an atlas: its original size, and where the box lies within
   * that.
   */
  readonly trim?: readonly [width: number, height: number, x: number, y: number, boxWidth: number, boxHeight: number];
  /** The default is the look's sheet. */
  readonly sheet?: MeasuredSheet;
}

/** All that is needed to show an entity. */
export interface SpriteLook extends Pick<SpriteArt, 'animation' | 'flipX' | 'angle'> {
  /** The key of the texture. */
  readonly key: string;
  /** The sheet that the frames are cut from, if they are. */
  readonly sheet?: MeasuredSheet;
  /** Several frames are played in a loop. */
  readonly frames: readonly SpriteFrame[];
  readonly frameRate: number;
  readonly tint?: number;
  /**
   * @internal For an entity that is drawn with a tile from a map editor: exactly where that tile lies, and how to put a
   * sprite there.
   */
  readonly stamp?: StampLook;
  /** @internal The parts of such a tile that repeats. */
  readonly slices?: readonly Slice[];
  /** @internal */
  readonly pose?: (sprite: Poser, footprint: Size) => void;
}

const ART_OPTIONS = 'frame frameRate sheet columns rows texture animation tint flipX angle cut'.split(' ');

const LOCK_TINTS: Record<string, number | undefined> = {
  red: 0xff5a5a,
  blue: 0x6a9bff,
  green: 0x6ae06a,
  yellow: 0xffe85a,
  purple: 0xc07aff,
  orange: 0xffa03c,
  teal: 0x4adbd0,
};

/** Finds each entity's sprite in a theme and in the themes that it extends. */
export class Sprites {
  /**
   * A floor has thousands of sprites and few looks, so looks that depend only on an entity's kind and variant are
   * cached.
   */
  private readonly known = new Map<string, SpriteLook | undefined>();
  /** The built-in art never changes, so its looks are cached even where a function chooses among them. */
  private readonly builtInLooks = new Map<FixedEntityArt, SpriteLook>();

  /** The `spare` themes are the fallback for kinds that the lineage has no art for. */
  constructor(
    private readonly lineage: readonly Theme[],
    private readonly spare: readonly Theme[],
    private readonly tileSize: Size,
    private readonly assets?: Assets,
  ) {
    for (const theme of lineage.filter((each) => !isBuiltIn(each))) {
      for (const [name, art] of Object.entries(theme.spec.entities ?? {})) {
        if (typeof art !== 'function' && art !== null) this.resolve(art, theme, name);
      }
    }
  }

  lookOf(entity: Entity): SpriteLook | undefined {
    const isHidden = isHiddenDoor(entity);
    const { kind, variant, data } = entity;
    if (isHidden && !(variant === 'cracked' && data.fragile)) return undefined;
    // The tiles draw a cracked wall, and its sprite draws only the cracks. Ordinary door art is no fallback for those,
    // or for a seal's gate.
    const isOptional = isHidden || isSealGate(entity);
    if (entity.mounted && kind === 'fixture' && !this.canHang(entity)) return undefined;
    // The suffix that a theme adds to an entity's name for its changed state.
    const state = ['open', 'pulled', 'sprung'].find((name) => data[name]);
    const key = `${kind}\n${variant}\n${state}\n${data.lock}\n${isHidden}`;
    if (this.known.has(key)) return this.known.get(key);
    const full = `${kind}.${variant}`;
    // A theme's 'exit.up' serves for 'exit.upstairs' too, and likewise down.
    const names = [...(state ? [`${full}.${state}`, `${kind}.${state}`] : []), full, full.replace('stairs', ''), kind];
    let isFixed = true;
    for (const themes of [this.lineage, this.spare]) {
      for (const wanted of isOptional ? [[`door.${variant}`]] : [names, ['*']]) {
        for (const theme of themes) {
          const { entities = {} } = theme.spec;
          for (const name of wanted) {
            const entry = Object.hasOwn(entities, name) ? entities[name] : undefined;
            if (typeof entry === 'function') isFixed = false;
            const art = typeof entry === 'function' ? entry(entity) : entry;
            if (art === undefined) continue;
            const look =
              art === null ? undefined : (this.builtInLooks.get(art) ?? this.resolve(art, theme, name, data.lock));
            if (look && isBuiltIn(theme)) this.builtInLooks.set(art, look);
            if (isFixed) this.known.set(key, look);
            return look;
          }
        }
      }
    }
    if (isOptional) return undefined;
    throw leftOut(`The theme has no art for "${kind}" in its "entities", and the built-in art`, 'castle', 'themes');
  }

  /**
   * The built-in fixtures are drawn for the built-in walls. A game's own walls get only the fixtures that its theme has
   * art for.
   */
  private canHang({ variant }: Entity): boolean {
    for (const theme of this.lineage) {
      const { entities = {} } = theme.spec;
      if ('hero' in theme || 'fixture' in entities || `fixture.${variant}` in entities) return true;
      if (theme.terrain.has('wall')) break;
    }
    return false;
  }

  private resolve(given: NonNullable<FixedEntityArt>, theme: Theme, name: string, lock = ''): SpriteLook {
    const isFrame = typeof given === 'number' || Array.isArray(given);
    const art = (isFrame ? { frame: given } : typeof given === 'string' ? { texture: given } : given) as SpriteArt;
    parseRecord(art, name, ART_OPTIONS);
    const { texture, animation, flipX, angle, frameRate = 4, columns = 1, rows = 1 } = art;
    const missing = (what: string): DungeonError =>
      new DungeonError(`The theme's "${name}" uses ${what}, which is not loaded.`);
    if (animation !== undefined && this.assets?.hasAnimation(animation) === false) {
      throw missing(`animation ${quote(animation)}`);
    }
    const tint = art.tint === 'lock' ? LOCK_TINTS[lock] : art.tint;
    const lookOn = (key: string, frames: SpriteFrame[], sheet?: MeasuredSheet): SpriteLook => ({
      key,
      sheet,
      frames,
      animation,
      flipX,
      angle,
      frameRate,
      tint,
    });
    const frames = [art.frame].flat();
    if (texture !== undefined) {
      if (this.assets && !this.assets.sizeOf(texture, this.tileSize)) throw missing(`texture ${quote(texture)}`);
      const lost = frames.find((frame) => frame !== undefined && this.assets?.hasFrame(texture, frame) === false);
      if (lost !== undefined) throw missing(`frame ${quote(lost)} of texture ${quote(texture)}`);
      return lookOn(
        texture,
        frames.map((frame) => ({ name: frame })),
      );
    }
    if (!art.cut && (frames.length === 0 || frames.some((frame) => typeof frame !== 'number'))) {
      throw new DungeonError(`The theme's "${name}" needs an index as its "frame", or else a "texture".`);
    }
    const sheet = measure(theme.sheetOf(art.sheet), this.tileSize, this.assets);
    const cut = (index: number): SpriteFrame => {
      const lastIndex = index + columns - 1 + (rows - 1) * sheet.columns;
      for (const each of [index, lastIndex]) checkIndex(sheet, each, `"${name}"`);
      if ((index % sheet.columns) + columns > sheet.columns) {
        throw new DungeonError(`The theme's "${name}" runs off the right of sheet "${sheet.key}".`);
      }
      const [{ x, y }, last] = [tileBox(sheet, index), tileBox(sheet, lastIndex)];
      const box = { x, y, width: last.x + last.width - x, height: last.y + last.height - y };
      return { name: `dungeon:${x},${y},${box.width},${box.height}`, index, box };
    };
    return lookOn(textureKeyOf(sheet), art.cut?.(sheet, name) ?? (frames as number[]).map(cut), sheet);
  }
}
