import { html, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { without } from '../state/work';
import { type Control, isRecord, json, menu, number, orJson, row, type Slot } from './basic';

/** One field of a record. One with a `first` value is optional: it is added from a menu, and starts at that value. */
export interface Field {
  readonly control: Control;
  readonly about?: string;
  readonly first?: unknown;
  /** The fields that it takes the place of. */
  readonly excludes?: readonly string[];
}

/** The slot of one field of a slot's record. */
function fieldOf({ label, value, set }: Slot, name: string): Slot {
  const fields = isRecord(value) ? value : {};
  return { label: `${label} ${name}`, value: fields[name], set: (next) => set({ ...fields, [name]: next }) };
}

function removeButton(label: string, remove: () => void): TemplateResult {
  return html`<button class="small" aria-label="Remove ${label}" title="Remove" @click=${remove}>×</button>`;
}

/** `{ width, height }`. */
export function size(min: number, max: number): Control {
  const box = number(min, max);
  return orJson(
    isRecord,
    (slot) => html`<span class="ends">${box(fieldOf(slot, 'width'))} x ${box(fieldOf(slot, 'height'))}</span>`,
  );
}

/** An object with known fields. A field that is emptied keeps its row, so that it can be typed in again. */
export function record(fields: Readonly<Record<string, Field>>, others: Control = json): Control {
  const fits = (value: unknown): boolean => value === null || isRecord(value);
  return orJson(fits, (slot) => {
    const value = (slot.value ?? {}) as Record<string, unknown>;
    const isShown = (name: string): boolean => Object.hasOwn(value, name) || fields[name].first === undefined;
    const known = Object.keys(fields);
    const line = (name: string): TemplateResult => {
      const { control = others, about = '' } = known.includes(name) ? fields[name] : {};
      const field = fieldOf(slot, name);
      const isOptional = !known.includes(name) || fields[name].first !== undefined;
      const remove = isOptional ? removeButton(field.label, () => slot.set(without(value, name))) : '';
      return row(name, [control(field), remove], about);
    };
    const add = (name: string): void => {
      const { first, excludes = [] } = fields[name];
      slot.set({ ...without(value, ...excludes), [name]: first });
    };
    const absent = known.filter((name) => !isShown(name));
    return html`<div class="wide">
      ${repeat(new Set([...known.filter(isShown), ...Object.keys(value)]), (name) => name, line)}
      ${menu('Add a field…', `Add to ${slot.label}`, absent, add)}
    </div>`;
  });
}

/** An object whose keys are the designer's, all with values of one kind. */
export function dictionary(keys: readonly string[], control: Control, first: unknown): Control {
  return record(Object.fromEntries(keys.map((key) => [key, { control, first }])), control);
}

interface ListOptions {
  /** What one item is called, such as 'rule'. */
  readonly noun: string;
  /** What a new item starts as. */
  readonly first: unknown;
  /** A remark beside an item's number. */
  readonly remark?: (item: unknown, all: readonly unknown[]) => string;
}

/** A list with a card for each item. */
export function list(control: Control, { noun, first, remark }: ListOptions): Control {
  return orJson(Array.isArray, ({ label, value = [], set }) => {
    const items = value as unknown[];
    const splice = (at: number, count: number, ...added: unknown[]): void =>
      set([...items.slice(0, at), ...added, ...items.slice(at + count)]);
    const card = (item: unknown, at: number): TemplateResult => {
      const name = `${label} ${at + 1}`;
      return html`<div class="card">
        <div class="heading">
          <span>${noun} ${at + 1} <small>${remark?.(item, items)}</small></span>
          <button
            class="small"
            aria-label="Move ${name} up"
            title="Move up"
            ?hidden=${at === 0}
            @click=${() => splice(at - 1, 2, item, items[at - 1])}
          >
            ↑
          </button>
          ${removeButton(name, () => splice(at, 1))}
        </div>
        ${control({ label: name, value: item, set: (next) => splice(at, 1, next) })}
      </div>`;
    };
    return html`<div class="wide">
      ${items.map(card)}
      <button class="small" aria-label="Add a ${noun} to ${label}" @click=${() => splice(items.length, 0, first)}>
        Add a ${noun}
      </button>
    </div>`;
  });
}
