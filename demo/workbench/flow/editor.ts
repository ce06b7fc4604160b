import { html, type TemplateResult } from 'lit-html';
import { type Cell, type Flow, makeFlow } from 'phaser-dungeon/core';
import { Library } from '../files/library';
import { store } from '../state/store';
import type { Work } from '../state/work';
import { arrange, LINK_LENGTH } from './arrange';
import { Camera } from './camera';
import {
  FIRST_FLOW,
  freeName,
  indexOfLink,
  type Sketch,
  sketchOf,
  withLink,
  withoutLink,
  withoutRoom,
  withRoom,
  withSketch,
} from './edits';
import { faultsIn } from './faults';
import { graph, type Selection } from './graph';
import { type Apply, linkInspector, roomInspector } from './inspector';

/** A press that moves fewer pixels than this is a click. */
const LEAST_DRAG = 6;
const INVENTED_ROOMS = 10;
const BUTTON_ZOOM = 1.5;

/** A room or a new link that is being dragged. The work changes only when it is let go. */
interface Drag {
  readonly node: string;
  readonly isLink: boolean;
  readonly from: Cell;
  to: Cell;
}

/** The flow's graph, and the controls of the room or link that is selected. */
export class FlowEditor {
  private selection: Selection;
  private drag?: Drag;
  /** The point of the plane that the pointer holds while it drags the view. */
  private grip?: Cell;
  private readonly camera = new Camera();

  constructor(private readonly redraw: () => void) {}

  view(work: Work, error: string): TemplateResult {
    const sketch = sketchOf(work);
    if (!sketch) return this.invitation(work);
    const { drag } = this;
    const selection = (this.selection = this.selectedIn(sketch));
    const moved =
      drag && !drag.isLink ? withRoom(sketch, drag.node, sketch.rooms[drag.node], spotOf(sketch, drag)) : sketch;
    const band: [Cell, Cell] | undefined = drag?.isLink ? [sketch.spots[drag.node], drag.to] : undefined;
    const { x, y, width, height } = this.camera.viewOf(Object.keys(sketch.rooms).map((node) => sketch.spots[node]));
    const ownRooms = Library.of(work.files).readings.flatMap(({ rooms = [] }) => rooms.map(({ name }) => name));
    return html`<div class="buttons tools">
        <button id="add-room" @click=${() => this.addRoom(sketch)}>Add a room</button>
        <button id="remove-selected" ?disabled=${selection === undefined} @click=${() => this.remove(sketch)}>
          Remove
        </button>
        <button @click=${() => this.start(sketch)}>Tidy</button>
        <button id="invent-flow" @click=${() => this.invent()}>Invent</button>
        <button class="zoom" aria-label="Zoom the graph in" @click=${() => this.zoom(BUTTON_ZOOM)}>+</button>
        <button aria-label="Zoom the graph out" @click=${() => this.zoom(1 / BUTTON_ZOOM)}>−</button>
      </div>
      <svg
        id="graph"
        viewBox="${x} ${y} ${width} ${height}"
        @pointerdown=${(event: PointerEvent) => this.press(sketch, event)}
        @pointermove=${(event: PointerEvent) => this.move(event)}
        @pointerup=${(event: PointerEvent) => this.release(sketch, event)}
        @lostpointercapture=${() => this.letGo()}
        @wheel=${(event: WheelEvent) => this.wheel(event)}
        @dblclick=${(event: MouseEvent) => partAt(event) === undefined && this.addRoom(sketch, pointOf(event))}
        @keydown=${(event: KeyboardEvent) => this.key(sketch, event)}
      >
        ${graph(moved, faultsIn(sketch, error), selection, band)}
      </svg>
      <p id="flow-fault" class=${error ? 'faulty' : ''} role="status">
        ${error.replace(/^Option "flow": (.)/, (_, first) => first.toUpperCase()) || 'This flow can always be finished.'}
      </p>
      <div id="inspector">
        ${
          typeof selection === 'string'
            ? roomInspector(sketch, selection, ownRooms, this.apply)
            : selection === undefined
              ? html`<p>
                  Click a room or a link to set it. Drag a room's + to another room to link them, or to empty space for
                  a new room.
                </p>`
              : linkInspector(sketch, selection, this.apply)
        }
      </div>`;
  }

  private readonly apply: Apply = (sketch, selection = this.selection) => {
    this.selection = selection;
    store.change(withSketch(store.work, sketch));
  };

  /** Looking at this tab changes nothing, so the flow generator is only offered. */
  private invitation(work: Work): TemplateResult {
    const kept = sketchOf({ ...work, generator: 'flow' });
    return html`<div class="invitation">
      <p>A flow is a graph of rooms, links, locks and keys that every seed obeys. Your other options are kept.</p>
      <div class="buttons">
        <button id="draw-flow" class="primary" @click=${() => (kept ? this.apply(kept) : this.start(FIRST_FLOW))}>
          ${kept ? 'Go back to your flow' : 'Draw a flow'}
        </button>
        <button id="invent-flow" @click=${() => this.invent()}>Invent one</button>
      </div>
    </div>`;
  }

  private start(flow: Flow): void {
    this.camera.fit();
    this.apply({ ...flow, spots: arrange(flow) });
  }

  private invent(): void {
    this.start(makeFlow({ rooms: INVENTED_ROOMS }));
  }

  /** Undo may have taken away what was selected. */
  private selectedIn({ rooms, links }: Sketch): Selection {
    const { selection } = this;
    return Object.hasOwn(typeof selection === 'string' ? rooms : links, `${selection}`) ? selection : undefined;
  }

  /** With no `spot` it goes in the freest place beside the selected room, and is linked to that. */
  private addRoom(sketch: Sketch, spot?: Cell, from = spot ? undefined : this.selection): void {
    const node = freeName(sketch);
    const added = withRoom(sketch, node, {}, spot ?? freeSpot(sketch, from));
    this.apply(typeof from === 'string' ? withLink(added, from, node) : added, node);
  }

  private remove(sketch: Sketch): void {
    const { selection } = this;
    this.selection = undefined;
    if (typeof selection === 'string') this.apply(withoutRoom(sketch, selection));
    else if (selection !== undefined) this.apply(withoutLink(sketch, selection));
  }

  private key(sketch: Sketch, { key, target }: KeyboardEvent): void {
    if (!['Enter', ' ', 'Delete', 'Backspace'].includes(key)) return;
    this.selection = partOf(target as Element);
    if (key === 'Delete' || key === 'Backspace') this.remove(sketch);
    else this.redraw();
  }

  private press(sketch: Sketch, event: PointerEvent): void {
    const node = (this.selection = partAt(event));
    if (typeof node === 'string') {
      const isLink = !!(event.target as Element).closest('.handle');
      this.drag = { node, isLink, from: pointOf(event), to: pointOf(event) };
    } else this.grip = pointOf(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.redraw();
  }

  private move(event: PointerEvent): void {
    const { drag, grip } = this;
    const { x, y } = pointOf(event);
    if (drag) drag.to = { x, y };
    else if (grip && Math.hypot(grip.x - x, grip.y - y) > 2) this.camera.pan(grip.x - x, grip.y - y);
    else return;
    this.redraw();
  }

  private letGo(): void {
    this.drag = this.grip = undefined;
    this.redraw();
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    this.zoom(Math.exp(-event.deltaY / 400), pointOf(event));
  }

  private zoom(factor: number, about?: Cell): void {
    this.camera.zoom(factor, about);
    this.redraw();
  }

  private release(sketch: Sketch, event: PointerEvent): void {
    const { drag } = this;
    if (!drag) return;
    this.drag = undefined;
    const { node, from, to } = drag;
    const target = partAt(event);
    if (Math.hypot(to.x - from.x, to.y - from.y) < LEAST_DRAG || (drag.isLink && target === node)) return;
    if (!drag.isLink) this.apply(withRoom(sketch, node, sketch.rooms[node], spotOf(sketch, drag)));
    else if (typeof target !== 'string') this.addRoom(sketch, to, node);
    else if (indexOfLink(sketch, node, target) < 0) this.apply(withLink(sketch, node, target), sketch.links.length);
  }
}

function spotOf({ spots }: Sketch, { node, from, to }: Drag): Cell {
  return { x: spots[node].x + to.x - from.x, y: spots[node].y + to.y - from.y };
}

function freeSpot({ rooms, spots }: Sketch, beside: Selection): Cell {
  const taken = Object.keys(rooms).map((node) => spots[node]);
  const { x, y } = (typeof beside === 'string' ? spots[beside] : taken.at(-1)) ?? { x: 0, y: 0 };
  const ring = Array.from({ length: 8 }, (_, at) => ({
    x: x + Math.round(LINK_LENGTH * Math.cos((at * Math.PI) / 4)),
    y: y + Math.round(LINK_LENGTH * Math.sin((at * Math.PI) / 4)),
  }));
  const spaceAt = (spot: Cell): number =>
    Math.min(...taken.map((other) => Math.hypot(other.x - spot.x, other.y - spot.y)));
  return ring.reduce((best, spot) => (spaceAt(spot) > spaceAt(best) + 1 ? spot : best));
}

/** Where the pointer is on the graph's plane. */
function pointOf({ currentTarget, clientX, clientY }: MouseEvent): Cell {
  const toPlane = (currentTarget as SVGSVGElement).getScreenCTM()!.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPlane);
  return { x: Math.round(x), y: Math.round(y) };
}

/** The event's own target will not do, since the graph captures the pointer. */
function partAt({ clientX, clientY }: MouseEvent): Selection {
  return partOf(document.elementFromPoint(clientX, clientY));
}

function partOf(element: Element | null): Selection {
  const { room, link } = element?.closest<SVGElement>('[data-room], [data-link]')?.dataset ?? {};
  return link === undefined ? room : Number(link);
}
