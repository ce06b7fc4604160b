import type { Pixels, Size } from 'phaser-dungeon';
import type { Prefab } from 'phaser-dungeon/core';
import type { TiledSheet } from 'phaser-dungeon/tiled';
import { messageOf } from '../../common/dom';
import type { KeptFile } from '../state/work';
import type { Content } from './content';
import { withoutPieceName } from './faults';
import type { Project } from './ldtk';
import { type Kind, kindOf, READERS } from './readers';
import { shelf } from './shelf';

/** A dropped image. */
export interface Picture extends Pixels {
  readonly name: string;
  readonly bytes: Content['bytes'];
}

/** What one file comes to. */
export interface Reading {
  readonly name: string;
  readonly kind?: Kind;
  /** What it is or, if it is faulty, why it cannot be used. */
  readonly about: string;
  readonly isFaulty?: boolean;
  readonly rooms?: readonly Prefab[];
  /** The images that it is drawn with, by their texture keys. */
  readonly images?: Readonly<Record<string, Picture>>;
  readonly tileset?: TiledSheet;
  readonly project?: Project;
  /** Whether it can be chosen as the theme. */
  readonly isTheme?: boolean;
}

/** A browser gives no folders, so files find one another by name alone. */
export const nameOf = (path: string): string => path.split(/[\\/]/).at(-1)!.toLowerCase();

/** What the dropped files come to. They are read together, so a map, its tileset and their image may come in any order. */
export class Library {
  private static latest?: Library;
  readonly readings: readonly Reading[];
  /** The image that each texture key stands for. A game has only one under a key. */
  private readonly textures = new Map<string, [image: string, owner: string]>();

  /** Reads the files again only if they have changed. */
  static of(files: readonly KeptFile[]): Library {
    const key = JSON.stringify(files.map(({ name, id, walls, mapping }) => [name, id, walls, mapping?.values]));
    return key === this.latest?.key ? this.latest : (this.latest = new Library(files, key));
  }

  private constructor(
    private readonly files: readonly KeptFile[],
    private readonly key: string,
  ) {
    this.readings = files.map((file) => this.read(file));
  }

  reading(name: string): Reading | undefined {
    return this.readings.find((reading) => nameOf(reading.name) === nameOf(name));
  }

  /** The Tiled tileset that describes an image. */
  tilesetOf(image: string): Reading | undefined {
    return this.readings.find(({ tileset }) => tileset && nameOf(tileset.image) === nameOf(image));
  }

  has(path: string): boolean {
    return !!this.fileAt(path);
  }

  text(path: string): string | undefined {
    return shelf.get(this.fileAt(path)?.id ?? '')?.text;
  }

  /** Throws if the image has not been dropped, or is not of the size that another file has `stated`. */
  picture(path: string, stated?: Size): Picture {
    const { name = '', id = '' } = this.fileAt(path) ?? {};
    const { pixels, bytes } = shelf.get(id) ?? {};
    if (!pixels || !bytes) throw new Error(`It needs the image "${path}". Drop that too.`);
    if (stated?.width && stated.height && (stated.width !== pixels.width || stated.height !== pixels.height)) {
      throw new Error(
        `It says that "${name}" is ${stated.width} x ${stated.height} pixels, but the image is ` +
          `${pixels.width} x ${pixels.height}. Save the tileset again in its editor, and drop the two together.`,
      );
    }
    return { ...pixels, name, bytes };
  }

  private read(file: KeptFile): Reading {
    const { name } = file;
    const content = shelf.get(file.id);
    if (!content) return { name, about: 'The browser no longer has it. Drop it again.', isFaulty: true };
    const kind = kindOf(name, content);
    try {
      const reading = { name, kind, ...READERS[kind](file, content, this) };
      if (reading.rooms) this.claimTextures(reading);
      return reading;
    } catch (error) {
      return { name, kind, about: withoutPieceName(messageOf(error)), isFaulty: true };
    }
  }

  private claimTextures({ name, images = {} }: Reading): void {
    for (const [key, picture] of Object.entries(images)) {
      const [image, owner] = this.textures.get(key) ?? [picture.name];
      if (image === picture.name) continue;
      throw new Error(
        `Its tileset "${key}" uses ${picture.name}, but ${owner} has a tileset of that name with ${image}. ` +
          'A game loads each image under the name of its tileset, so rename one of the tilesets.',
      );
    }
    for (const [key, picture] of Object.entries(images)) this.textures.set(key, [picture.name, name]);
  }

  private fileAt(path: string): KeptFile | undefined {
    return this.files.find(({ name }) => nameOf(name) === nameOf(path));
  }
}
