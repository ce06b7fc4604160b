import { svg, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Cell, FlowLink } from 'phaser-dungeon/core';
import { listOf } from '../controls/basic';
import { doorOf, type DoorKind, LOCK_NAMES, type Sketch } from './edits';
import type { Faults } from './faults';

/** In the graph's own pixels. */
const ROOM = { width: 92, height: 42 };
const LINE = 14;
const LONGEST_NAME = 11;

/** A room by its name, or a link by its place in the list. */
export type Selection = string | number | undefined;

const DOOR_WORDS: Partial<Record<DoorKind, string>> = { open: 'arch', oneWay: 'one way' };

/** `band` is a link that is being drawn. */
export function graph(sketch: Sketch, faults: Faults, selection: Selection, band?: [Cell, Cell]): TemplateResult {
  const { rooms, links, spots } = sketch;
  const marks = (part: string | number, isFaulty: boolean): string =>
    `${part === selection ? 'selected' : ''} ${isFaulty ? 'faulty' : ''}`;

  const link = (each: FlowLink, at: number): TemplateResult | string => {
    const [from, to, options] = each;
    if (!Object.hasOwn(rooms, from) || !Object.hasOwn(rooms, to)) return '';
    const [a, b] = [spots[from], spots[to]];
    const door = doorOf(each);
    const word = door ? `${options?.lock ?? options?.switch ?? DOOR_WORDS[door] ?? door}` : '';
    const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
    const angle = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
    // A word goes over a flat link, and beside a steep one on the side where the link slopes away from it.
    const isSteep = Math.abs(b.y - a.y) > Math.abs(b.x - a.x) / 3;
    const side = (b.y - a.y) * (b.x - a.x) >= 0 ? 'right' : 'left';
    return svg`<g class="link ${door} ${marks(at, faults.links.has(at))}" data-link=${at} tabindex="0"
        role="button" aria-label="link from ${from} to ${to}">
      <path class="grip" d=${lineOf(a, b)} /><path class="wire" d=${lineOf(a, b)} />
      <g transform="translate(${x} ${y})">
        ${door === 'oneWay' || door === 'shortcut' ? svg`<path class="arrow" d="M-7 -7L9 0L-7 7Z" transform="rotate(${angle})" />` : ''}
        ${door === 'lock' || door === 'switch' ? svg`<rect class="bar" x="-4" y="-9" width="8" height="18" rx="2" fill=${colourOf(options?.lock)} transform="rotate(${angle})" />` : ''}
        <text class=${isSteep ? side : ''} x=${isSteep ? (side === 'right' ? 13 : -13) : 0} y=${isSteep ? -2 : -14}>${shortened(word)}</text>
      </g>
    </g>`;
  };

  const room = (node: string): TemplateResult => {
    const { role, key, switch: lever, run, optional } = rooms[node];
    const { x, y } = spots[node];

    const remark = [role, run === undefined ? '' : `x${listOf(run).join('–')}`].filter(Boolean).join(' ');
    const things = [...listOf(key).map((name) => `${name} key`), ...listOf(lever)];
    const lines = [remark, things.join(', ')].filter(Boolean);
    const [width, height] = [ROOM.width / 2, (ROOM.height + (lines.length > 1 ? LINE : 0)) / 2];
    const top = 5 - (LINE * lines.length) / 2;
    const kind = `${role === 'start' || role === 'goal' ? role : ''} ${optional ? 'optional' : ''}`;
    return svg`<g class="room ${kind} ${marks(node, faults.rooms.has(node))}" data-room=${node} tabindex="0"
        role="button" aria-label="room ${node}" transform="translate(${x} ${y})">
      <rect x=${-width} y=${-height} width=${ROOM.width} height=${2 * height} rx="8" />
      <text class="name" y=${top}>${shortened(node)}</text>
      <text y=${top + LINE}>${shortened(remark)}</text>
      <text class="things" y=${top + LINE * lines.length} fill=${colourOf(listOf(key)[0])}>${shortened(things.join(', '), 14)}</text>
      <g class="handle" transform="translate(${width} ${-height})">
        <title>Drag to another room to link them, or to empty space for a new room</title>
        <circle class="grip" r="18" /><circle r="8" /><path d="M-4 0H4M0 -4V4" />
      </g>
    </g>`;
  };

  return svg`${links.map(link)}${band ? svg`<path class="band" d=${lineOf(...band)} />` : ''}
  ${repeat(Object.keys(rooms), (node) => node, room)}`;
}

const lineOf = (a: Cell, b: Cell): string => `M${a.x} ${a.y}L${b.x} ${b.y}`;

const shortened = (text: string, most = LONGEST_NAME): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

/** A lock's name is its colour, lightened so that it shows on the dark. */
function colourOf(name: unknown): string {
  return LOCK_NAMES.includes(name as string) ? `color-mix(in srgb, ${name} 55%, white)` : 'currentColor';
}
