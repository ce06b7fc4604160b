import { html, noChange, type TemplateResult } from 'lit-html';
import { Directive, directive, type PropertyPart } from 'lit-html/directive.js';
import { live } from 'lit-html/directives/live.js';
import { readValue } from '../state/link';

/** A slider that spanned all of a long range would be too coarse for the values that people use. */
const LONGEST_SLIDE = 256;
/** Stands for "no limit" at the top of a range, since JSON cannot hold `Infinity`. */
const UNLIMITED = 1_000_000_000;

/** A value that a control shows and sets. Setting `undefined` leaves it out, so that its default counts. */
export interface Slot {
  /** Names its input for a screen reader. */
  readonly label: string;
  readonly value: unknown;
  set(value: unknown): void;
}

/** Controls keep no state: each is drawn anew from the work, and sets its slot as soon as it is touched. */
export type Control = (slot: Slot) => TemplateResult;

/** Writes an input's text, unless someone is typing in it or in the other end of its range. */
const shown = directive(
  class extends Directive {
    render = (text: string): string => text;

    override update({ element }: PropertyPart, [text]: [string]): unknown {
      const isInUse = (element.closest('.ends') ?? element).contains(document.activeElement);
      if (!isInUse) (element as HTMLInputElement).value = text;
      return noChange;
    }
  },
);

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
const numberIn = ({ value }: HTMLInputElement): number | undefined => (value === '' ? undefined : Number(value));
const textOf = (value: unknown): string => (Number.isFinite(value) ? `${value}` : '');

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** One item stands for a list that holds only it. */
export const listOf = (value: unknown): unknown[] => [value || []].flat();

const isNames = (value: unknown): boolean => listOf(value).every((item) => typeof item === 'string');

export function row(name: string, inputs: unknown, about = ''): TemplateResult {
  return html`<div class="control" title=${about}><span>${name}</span>${inputs}</div>`;
}

/** A link can hold a value that a control has no way to show, such as a feature of a game's own. That one is JSON. */
export function orJson(fits: (value: unknown) => boolean, control: Control): Control {
  return (slot) => (slot.value === undefined || fits(slot.value) ? control(slot) : json(slot));
}

export const json: Control = ({ label, value, set }) =>
  html`<input
    aria-label=${label}
    placeholder="JSON"
    spellcheck="false"
    .value=${shown(JSON.stringify(value) ?? '')}
    @input=${(event: Event) => set(readValue(inputOf(event).value))}
  />`;

export function number(min: number, max: number, step: number | 'any' = 1, placeholder = ''): Control {
  return ({ label, value, set }) =>
    html`<input
      type="number"
      aria-label=${label}
      min=${min}
      max=${max}
      step=${step}
      placeholder=${placeholder}
      .value=${shown(textOf(value))}
      @input=${(event: Event) => set(numberIn(inputOf(event)))}
    />`;
}

export function slider(min: number, max: number, isWhole = true): Control {
  const box = number(min, max, isWhole ? 1 : 'any', 'auto');
  return (slot) =>
    html`<input
        type="range"
        aria-label="${slot.label} slider"
        min=${min}
        max=${Math.min(max, LONGEST_SLIDE)}
        step=${isWhole ? 1 : max - min > 0.2 ? 0.01 : 0.001}
        .value=${live(textOf(slot.value) || `${min}`)}
        @input=${(event: Event) => slot.set(numberIn(inputOf(event)))}
      />${box(slot)}`;
}

/** `[least, most]`. With no `most` it is one number, or with no `max` it has no limit. */
export function range(min: number, max?: number): Control {
  return ({ label, value, set }) => {
    const [least, most] = [value].flat() as unknown[];
    const oninput = ({ currentTarget }: Event): void => {
      const [from, to] = Array.from((currentTarget as Element).querySelectorAll('input'), numberIn);
      if (to !== undefined) set([from ?? least ?? min, to]);
      else set(from === undefined || max !== undefined ? from : [from, UNLIMITED]);
    };
    const end = (name: string, text: string, placeholder: string): TemplateResult =>
      html`<input
        type="number"
        aria-label="${name} ${label}"
        min=${min}
        max=${max ?? UNLIMITED}
        placeholder=${placeholder}
        .value=${shown(text)}
      />`;
    const top = max === undefined ? textOf(most === UNLIMITED ? undefined : (most ?? least)) : textOf(most);
    return html`<span class="ends" @input=${oninput}>
      ${end('least', textOf(least), '')} to ${end('most', top, max === undefined ? 'any' : textOf(least))}
    </span>`;
  };
}

export const tick: Control = ({ label, value, set }) =>
  html`<input
    type="checkbox"
    aria-label=${label}
    .checked=${live(Boolean(value))}
    @change=${(event: Event) => set(inputOf(event).checked)}
  />`;

/** `none` names a first choice that leaves the value out. A value that is not among the choices is shown as it is. */
export function select(choices: readonly string[], none?: string): Control {
  return ({ label, value, set }) => {
    const chosen = typeof value === 'object' ? (value ? JSON.stringify(value) : '') : `${value ?? ''}`;
    const all = new Set([...(none === undefined ? [] : ['']), ...choices, chosen]);
    return html`<select aria-label=${label} @change=${(event: Event) => set(inputOf(event).value || undefined)}>
      ${[...all].map(
        (choice) => html`<option value=${choice} .selected=${live(choice === chosen)}>${choice || none}</option>`,
      )}
    </select>`;
  };
}

/** A menu that acts, and then shows its title again. */
export function menu(title: string, label: string, choices: readonly string[], act: (name: string) => void): unknown {
  const set = (name: unknown): unknown => name && act(name as string);
  return choices.length > 0 ? html`<span class="menu">${select(choices, title)({ label, value: '', set })}</span>` : '';
}

export function text(suggestions: readonly string[] = [], placeholder = ''): Control {
  const id = suggestions.length > 0 ? `words-${suggestions.join('-').replace(/\W/g, '')}` : '';
  return ({ label, value, set }) =>
    html`<input
        aria-label=${label}
        list=${id}
        placeholder=${placeholder}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        .value=${shown(`${value ?? ''}`)}
        @input=${(event: Event) => set(inputOf(event).value || undefined)}
      />${id ? html`<datalist id=${id}>${suggestions.map((word) => html`<option value=${word}></option>`)}</datalist>` : ''}`;
}

/** A list of names, typed with `separator` between them. */
export function names(suggestions: readonly string[] = [], separator = ','): Control {
  const box = text(suggestions, `a${separator} b${separator} …`);
  return orJson(isNames, ({ label, value, set }) =>
    box({
      label,
      value: listOf(value).join(`${separator} `),
      set(typed) {
        const list = `${typed ?? ''}`.split(separator).flatMap((name) => name.trim() || []);
        set(list.length > 0 ? list : undefined);
      },
    }),
  );
}

/** As `names`, but one name is kept as text, which reads better in code. */
export function oneOrMore(suggestions?: readonly string[]): Control {
  const control = names(suggestions);
  return (slot) => control({ ...slot, set: (list) => slot.set(listOf(list).length === 1 ? listOf(list)[0] : list) });
}

/** Any number of `choices`. Other items of the list are kept, and `none` is what an empty list becomes. */
export function ticks(choices: readonly string[], none: [] | undefined): Control {
  return ({ label, value, set }) => {
    const list = listOf(value);
    const toggle = (item: unknown, isOn: unknown): void => {
      const next = isOn ? [...list, item] : list.filter((other) => other !== item);
      set(next.length > 0 ? next : none);
    };
    const chip = (item: unknown): TemplateResult => {
      const name = typeof item === 'string' ? item : `${(isRecord(item) && item.name) || JSON.stringify(item)}`;
      const slot = { label: `${label} ${name}`, value: list.includes(item), set: toggle.bind(null, item) };
      return html`<label>${tick(slot)}${name}</label>`;
    };
    return html`<div class="ticks wide">${[...new Set([...choices, ...list])].map(chip)}</div>`;
  };
}
