import { parseInteger, parseRecord, refuse } from '../../core/base/check';
import { unknownName } from '../../core/base/errors';
import type { MapIcon, MinimapOptions } from './options';

const INKS = { w: 0xfff6e8, k: 0x1c1626, r: 0xe8404a, y: 0xffd84a, o: 0xd9822b, b: 0x8a4f28, g: 0x62e07a, s: 0xa9b4d0 };

/** A room shows the first of these that matches it. */
const BUILT_IN: Readonly<Record<string, string>> = {
  boss: '.wwwww. wwwwwww wkkwkkw wkrwrkw wwwkwww .wwwww. .wkwkw.',
  shop: '..ooo.. .oyyyo. oywoyyo oyyoyyo oyyoyyo .oyyyo. ..ooo..',
  key: '....... yyy.... ykyyyyy yyy.o.o ....o.o',
  treasure: '.ooooo. obbbbbo oooyooo obbybbo obbbbbo ooooooo',
  stairs: 'ww..... ss..... ssww... ssss... ssssww. ssssss.',
  goal: 'ww..... ss..... ssww... ssss... ssssww. ssssss.',
  start: 'wgg.. wgggg wgg.. w.... w....',
};

/** The icons by name, in the order in which they are tried: the game's own first. */
export function iconsFrom(given: MinimapOptions['icons'] = {}): Map<string, MapIcon | false> {
  const icons = new Map<string, MapIcon | false>();
  for (const [name, icon] of Object.entries(given))
    icons.set(
      name,
      typeof icon === 'string' ? builtIn(icon) : icon !== false && parseIcon(icon, `minimap.icons.${name}`),
    );
  for (const name in BUILT_IN) if (!icons.has(name)) icons.set(name, builtIn(name));
  return icons;
}

function builtIn(name: string): MapIcon {
  const names = Object.keys(BUILT_IN);
  if (!names.includes(name)) throw unknownName('icon', name, names);
  return { rows: BUILT_IN[name].split(' '), colours: INKS };
}

function parseIcon(icon: MapIcon, name: string): MapIcon {
  const { rows, colours } = parseRecord(icon, name, ['rows', 'colours']);
  if (!Array.isArray(rows) || rows.length === 0 || rows.some((row) => typeof row !== 'string'))
    throw refuse(`${name}.rows`, 'a list of texts', rows);
  const inks = parseRecord(colours, `${name}.colours`);
  for (const ink of rows.join('').replace(/[. ]/g, '')) parseInteger(inks[ink], `${name}.colours.${ink}`, 0, 0xffffff);
  return icon;
}
