import type { Option } from 'phaser-dungeon/core';
import { element } from '../common/dom';
import { readValue } from './design';

/** What a control needs to know of an option. */
export type Declaration = Pick<Option, 'type' | 'about' | 'min' | 'max' | 'choices'>;

/** A row of inputs for one option. */
export interface Control {
  readonly row: HTMLElement;
  /** Shows the value in use, without disturbing an input that is being typed in. */
  show(value: unknown): void;
}

/** A slider that spanned all of a long range would be too coarse for the values that people use. */
const LONGEST_SLIDE = 256;

type Inputs = [inputs: HTMLElement[], show: Control['show']];

/** Makes the control of a declared option. `set` gets `undefined` when the designer clears it. */
export function createControl(name: string, declared: Declaration, set: (value: unknown) => void): Control {
  const [inputs, show] = inputsFor(name, declared, set);
  const row = element('div', { className: 'control', title: declared.about }, element('span', {}, name), ...inputs);
  row.dataset.option = name;
  return { row, show };
}

function inputsFor(name: string, declared: Declaration, set: (value: unknown) => void): Inputs {
  const { type, min = 0, max = 1, choices = [] } = declared;
  const limits = { min: `${min}`, max: `${max}`, step: type === 'number' ? 'any' : '1' };
  const numberBox = (ariaLabel: string): HTMLInputElement => element('input', { type: 'number', ariaLabel, ...limits });
  switch (type) {
    case 'integer':
    case 'number': {
      const slider = element('input', { type: 'range', ariaLabel: `${name} slider`, ...limits });
      const box = numberBox(name);
      slider.max = `${Math.min(max, LONGEST_SLIDE)}`;
      if (type === 'number') slider.step = max - min > 0.2 ? '0.01' : '0.001';
      for (const input of [slider, box])
        input.oninput = () => set(input.value === '' ? undefined : input.valueAsNumber);
      return [
        [slider, box],
        (value) => [slider, box].forEach((input) => write(input, Number.isFinite(value) ? `${value}` : '')),
      ];
    }
    case 'range': {
      const ends = [numberBox(`least ${name}`), numberBox(`most ${name}`)];
      for (const end of ends)
        end.oninput = () => set(end.value === '' ? undefined : ends.map((each) => each.valueAsNumber));
      return [
        ends,
        (value) => ends.forEach((end, at) => write(end, `${Array.isArray(value) ? value[at] : (value ?? '')}`)),
      ];
    }
    case 'boolean': {
      const box = element('input', { type: 'checkbox', ariaLabel: name, onchange: () => set(box.checked) });
      return [[box], (value) => (box.checked = Boolean(value))];
    }
    case 'choice': {
      const select = element('select', { ariaLabel: name, onchange: () => set(select.value) });
      select.append(...choices.map((choice) => new Option(choice)));
      return [[select], (value) => (select.value = `${value}`)];
    }
    case 'custom': {
      const box = element('input', { ariaLabel: name, placeholder: 'JSON', onchange: () => set(readValue(box.value)) });
      return [[box], (value) => write(box, JSON.stringify(value) ?? '')];
    }
  }
}

function write(input: HTMLInputElement, text: string): void {
  if (input !== document.activeElement) input.value = text;
}
