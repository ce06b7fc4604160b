// Small LDtk projects, with the fields that the editor writes.

export const ANYTHING = 1_000_001;
const CODES = { '?': 0, '#': 1, '~': 2, '=': 3, '-': -1, w: -2, '*': ANYTHING, '.': -ANYTHING, G: 2000, g: -2000 };

let uids = 1000;

/**
 * A rule from rows such as `'?-? ?#? ???'`. `#`, `~` and `=` ask for the values 1 to 3, `-` and `w` forbid 1 and 2, `*` is
 * any value, `.` none and `?` does not matter. `G` and `g` ask for and forbid group 1.
 */
export function rule(rows: string, tiles: number | number[] | number[][], more = {}) {
  const pattern = [...rows.replaceAll(' ', '')].map((letter) => CODES[letter]);
  const tileRectsIds = [tiles].flat().map((choice) => [choice].flat());
  return {
    ...{ uid: uids++, active: true, size: Math.sqrt(pattern.length), pattern, tileRectsIds, tileMode: 'Single' },
    ...{ alpha: 1, chance: 1, breakOnMatch: true, flipX: false, flipY: false, outOfBoundsValue: null },
    ...{ xModulo: 1, yModulo: 1, xOffset: 0, yOffset: 0, checker: 'None', pivotX: 0, pivotY: 0 },
    ...{ tileXOffset: 0, tileYOffset: 0, tileRandomXMin: 0, tileRandomXMax: 0, tileRandomYMin: 0, tileRandomYMax: 0 },
    ...{ perlinActive: false, perlinSeed: 77, perlinScale: 0.2, perlinOctaves: 2 },
    ...more,
  };
}

export function group(name: string, rules: object[], more = {}) {
  return { uid: uids++, name, active: true, isOptional: false, requiredBiomeValues: [], rules, ...more };
}

const LAYER = { gridSize: 16, displayOpacity: 1, pxOffsetX: 0, pxOffsetY: 0, tilesetDefUid: 1, intGridValues: [] };

/** The IntGrid layer, with uid 10. Water and lava are in group 1. */
export function intGrid(autoRuleGroups: object[] = [], more = {}) {
  const intGridValues = ['walls', 'water', 'lava'].map((identifier, at) => ({
    value: at + 1,
    identifier,
    groupUid: +(at > 0),
  }));
  return { ...LAYER, uid: 10, identifier: 'Terrain', type: 'IntGrid', intGridValues, autoRuleGroups, ...more };
}

export function autoLayer(identifier: string, autoRuleGroups: object[], more = {}) {
  return { ...LAYER, uid: uids++, identifier, type: 'AutoLayer', autoSourceLayerDefUid: 10, autoRuleGroups, ...more };
}

export const TILES = { ...LAYER, uid: 20, identifier: 'Rugs', type: 'Tiles' };
export const ENTITIES = { ...LAYER, uid: 30, identifier: 'Things', type: 'Entities', tilesetDefUid: null };

/** 8 x 8 tiles of 16 pixels. */
export function tileset(more = {}) {
  const sizes = { pxWid: 128, pxHei: 128, tileGridSize: 16, spacing: 0, padding: 0 };
  return { uid: 1, identifier: 'Ruins', relPath: 'art/ruins.png', ...sizes, ...more };
}

export function project(layers: object[], levels: object[] = [], defs = {}) {
  return {
    jsonVersion: '1.5.3',
    defaultLevelBgColor: '#102030',
    defs: { layers, tilesets: [tileset()], ...defs },
    levels,
    worlds: [],
  };
}

export function instance({ uid, identifier, gridSize, tilesetDefUid }, more = {}) {
  return {
    ...{ __identifier: identifier, __cWid: 0, __cHei: 0, __gridSize: gridSize, __tilesetDefUid: tilesetDefUid },
    ...{ layerDefUid: uid, visible: true, intGridCsv: [], autoLayerTiles: [], gridTiles: [], entityInstances: [] },
    ...more,
  };
}

/** An IntGrid layer from rows of `.`, `#`, `~` and `=`, which are 0 to 3. */
export function drawn(rows: string, def = intGrid(), more = {}) {
  const lines = rows.split(' ');
  const intGridCsv = [...lines.join('')].map((letter) => '.#~='.indexOf(letter));
  return instance(def, { __cWid: lines[0].length, __cHei: lines.length, intGridCsv, ...more });
}

/** `above` are its further layers, from the top down. */
export function level(identifier: string, rows: string, above: object[] = [], more = {}) {
  const grid = drawn(rows);
  const size = { pxWid: 16 * grid.__cWid, pxHei: 16 * grid.__cHei };
  return { identifier, ...size, externalRelPath: null, fieldInstances: [], layerInstances: [...above, grid], ...more };
}

export function field(__identifier: string, __type: string, __value: unknown) {
  return { __identifier, __type, __value };
}

export function entity(__identifier: string, x: number, y: number, fieldInstances: object[] = [], more = {}) {
  const box = { px: [16 * x, 16 * y], __pivot: [0, 0], width: 16, height: 16 };
  return { __identifier, iid: `${__identifier}-${x}-${y}`, __tags: [], ...box, fieldInstances, ...more };
}
