import {
  blob47,
  corners16,
  defineTheme,
  edges16,
  patch,
  type Sheet,
  type Size,
  type Theme,
  tinyDungeon,
} from 'phaser-dungeon';
import { byId, element } from '../common/dom';
import { createControl, type Declaration } from './controls';
import { show } from './drawing';
import { toCode, toFields } from './code';
import type { OwnFiles } from './own-files';

type Tileset = NonNullable<OwnFiles['tileset']>;

const LAYOUTS = { patch, blob47, edges16, corners16 };
const [ONE_TILE, TINY_DUNGEON, WANG] = ['one tile', 'Tiny Dungeon', 'Wang set'];
/** The widths of Kenney's two sheets, with the spacing of each. */
const TINY_DUNGEON_SHEETS = new Map([
  ['192x176', 0],
  ['203x186', 1],
]);

/** A theme over the designer's tileset, with the controls that say how its sheet is laid out. */
export class OwnTheme {
  private readonly settings;

  constructor(
    readonly tileset: Tileset,
    private readonly onChange: () => void,
  ) {
    const { picture, tiled } = tileset;
    const colours = Object.values(tiled?.wangSets ?? {}).flat();
    const kenneySpacing = TINY_DUNGEON_SHEETS.get(`${picture.width}x${picture.height}`);
    this.settings = {
      layout: colours.length > 0 ? WANG : kenneySpacing === undefined ? ONE_TILE : TINY_DUNGEON,
      tileSize: 16,
      margin: 0,
      spacing: kenneySpacing ?? 0,
      wall: 0,
      floor: 1,
      wallColour: colours[0],
      floorColour: colours[1] ?? colours[0],
    };
  }

  /** The theme, and the code that makes it in a game. */
  build(): { theme: Theme; code: string } {
    const { layout, wall, floor, wallColour, floorColour } = this.settings;
    const { sheet, columns } = this.grid();
    if (layout === TINY_DUNGEON)
      return { theme: tinyDungeon(sheet), code: `const theme = tinyDungeon(${toCode(sheet)});` };
    const shared = { extends: 'castle', tileSize: sheet.tileSize, sheet } as const;
    const define = (terrain: string): string =>
      `const theme = defineTheme({ ${toFields(shared).join(', ')}, terrain: ${terrain} });`;
    if (layout === WANG) {
      const colours = { wall: wallColour, floor: floorColour, ground: floorColour };
      return {
        theme: defineTheme({ ...shared, terrain: this.tileset.tiled!.wang(colours) }),
        code: define(`tilesetFromTiled(tilesetText).wang(${toCode(colours)})`),
      };
    }
    const block = { first: wall, columns };
    const walls = layout === ONE_TILE ? wall : LAYOUTS[layout as keyof typeof LAYOUTS](block);
    return {
      theme: defineTheme({ ...shared, terrain: { wall: walls, floor, ground: floor } }),
      code: define(
        `{ wall: ${layout === ONE_TILE ? wall : `${layout}(${toCode(block)})`}, floor: ${floor}, ground: ${floor} }`,
      ),
    };
  }

  showControls(): void {
    const { settings, tileset } = this;
    const colours = Object.values(tileset.tiled?.wangSets ?? {}).flat();
    const layouts = [ONE_TILE, ...Object.keys(LAYOUTS), TINY_DUNGEON, ...(colours.length > 0 ? [WANG] : [])];
    const whole = (about: string, min: number, max: number): Declaration => ({ type: 'integer', about, min, max });
    const colour: Declaration = { type: 'choice', about: 'A colour of the Wang set.', choices: colours };
    const declared: Partial<Record<keyof typeof settings, Declaration>> = {
      layout: { type: 'choice', about: 'How the wall tiles lie on the sheet.', choices: layouts },
      ...(!tileset.tiled && {
        tileSize: whole('In pixels.', 4, 256),
        margin: whole('Pixels around the grid.', 0, 32),
        spacing: whole('Pixels between tiles.', 0, 32),
      }),
      ...(settings.layout === WANG && { wallColour: colour, floorColour: colour }),
      ...(![WANG, TINY_DUNGEON].includes(settings.layout) && {
        wall: whole('The index of the wall, or of the top left tile of its block.', 0, 65535),
        floor: whole('The index of the floor.', 0, 65535),
      }),
    };
    const rows = Object.entries(declared).map(([name, declaration]) => {
      const control = createControl(name, declaration, (value) => {
        if (value === undefined) return;
        Object.assign(settings, { [name]: value });
        if (name === 'layout') this.showControls();
        control.show(value);
        this.onChange();
      });
      control.show(settings[name as keyof typeof settings]);
      return control.row;
    });
    byId('tileset-options').replaceChildren(...rows, ...this.sheetView());
  }

  private grid(): Size & { sheet: Sheet & Required<Pick<Sheet, 'tileSize' | 'margin' | 'spacing'>>; columns: number } {
    const { picture, tiled } = this.tileset;
    const { margin = 0, spacing = 0, tileSize = 16 } = tiled?.sheet ?? this.settings;
    const { width, height } = typeof tileSize === 'number' ? { width: tileSize, height: tileSize } : tileSize;
    const sheet = { key: 'tiles', tileSize: width === height ? width : tileSize, margin, spacing };
    if (tiled?.sheet.transparentColor !== undefined)
      Object.assign(sheet, { transparentColor: tiled.sheet.transparentColor });
    return { sheet, width, height, columns: Math.floor((picture.width - margin + spacing) / (width + spacing)) };
  }

  /** The sheet, which tells the index of the tile under the pointer. */
  private sheetView(): HTMLElement[] {
    const canvas = show(element('canvas'), this.tileset.picture);
    const output = element('output', {}, 'Point at a tile for its index.');
    canvas.onpointermove = canvas.onpointerdown = ({ offsetX, offsetY }) => {
      const { sheet, width, height, columns } = this.grid();
      const placeOf = (offset: number, side: number): number =>
        Math.floor(Math.max(0, (offset * canvas.width) / canvas.clientWidth - sheet.margin) / (side + sheet.spacing));
      output.textContent = `Tile ${placeOf(offsetY, height) * columns + placeOf(offsetX, width)}`;
    };
    return [canvas, output];
  }
}
