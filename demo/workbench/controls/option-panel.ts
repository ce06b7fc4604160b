import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { BuiltInThemeName } from 'phaser-dungeon';
import { type Generator, sharedOptions, sizesOf } from 'phaser-dungeon/core';
import { Library } from '../files/library';
import { store } from '../state/store';
import { generators, type Options, optionsOf, takes, withDefaultOptions, withOption, type Work } from '../state/work';
import { listOf, row, select, type Slot, text } from './basic';
import { controlOf, type Declaration } from './option-controls';

const THEMES: BuiltInThemeName[] = ['castle', 'cave', 'forest', 'town', 'crypt', 'sewer', 'ice', 'volcanic'];

/** These take functions or values that only code can make. */
const FOR_CODE = ['passes', 'buildingTypes'];
/** These have long lists of controls, which stay folded until they are wanted. */
const FOLDED = [
  'setPieces',
  'roomThemes',
  'shapes',
  'prefabs',
  'include',
  'slotRules',
  'cast',
  'npcRoles',
  'npcLines',
  'minThickness',
];

type Declarations = Readonly<Record<string, Declaration>>;

/** The controls of the generator's declared options. Each shows what is set, or else the default among `settings`. */
export function optionPanel(work: Work, settings: Options, error: string): TemplateResult {
  const generator = generators.get(work.generator);
  const options = optionsOf(work);
  const control = ([name, declared]: [string, Declaration]): unknown => {
    const isSet = Object.hasOwn(options, name);
    const set = (value: unknown): void => store.change(withOption(store.work, name, value));
    const value = isSet ? options[name] : builtInOnly(name, settings[name]);
    const inputs = controlOf(name, declared)({ label: name, value, set });
    const reset = html`<button
      class="reset"
      aria-label="Reset ${name}"
      title="Reset"
      ?disabled=${!isSet}
      @click=${() => set(undefined)}
    >
      ↺
    </button>`;
    const marks = `${isSet ? 'changed' : ''} ${new RegExp(`"${name}["\\[.]`).test(error) ? 'faulty' : ''}`;
    const about = declared.about.replace(/\[([\w ]+)\]\(.*?\)/g, '$1');
    return html`<div class="option ${marks}" data-option=${name}>
      ${
        FOLDED.includes(name)
          ? html`<details title=${about}>
              <summary><span>${name}</span><small>${summaryOf(value)}</small></summary>
              ${inputs}
            </details>`
          : row(name, inputs, about)
      }${reset}
    </div>`;
  };
  const controls = (declared: Declarations): unknown =>
    keyed(
      work.generator,
      Object.entries(declared)
        .filter(([name]) => !FOR_CODE.includes(name))
        .map(control),
    );
  const { stream, ...others } = sharedOptions;
  const shared = Object.entries(others).filter(([name]) => takes(work, name) && !generator?.options[name]);
  const setAside = Object.keys(work.shared).filter((name) => !takes(work, name));
  const ownThemes = Library.of(work.files).readings.flatMap(({ name, isTheme }) => (isTheme ? name : []));
  const slot = (label: 'generator' | 'theme' | 'seed'): Slot => ({
    label,
    value: work[label],
    set: (value) => store.change({ [label]: value ?? '' }),
  });
  const reroll = (): void => store.change({ seed: Math.random().toString(36).slice(2, 8) });
  return html`<fieldset>
      <legend>Level</legend>
      ${row('generator', select([...generators.keys()])(slot('generator')))}
      ${row('theme', select([...THEMES, ...ownThemes], 'its own')(slot('theme')))}
      ${row('seed', [text()(slot('seed')), html`<button id="reroll" @click=${reroll}>New</button>`])}
      ${generator ? controls({ ...sidesOf(generator), ...(generator.stream && { stream }) }) : ''}
    </fieldset>
    <fieldset id="own-options">
      <legend>Generator</legend>
      <p>${generator?.about}</p>
      ${controls(generator?.options ?? {})}
    </fieldset>
    <fieldset id="shared-options">
      <legend>Shared options</legend>
      ${controls(Object.fromEntries(shared))}
      <p id="set-aside" ?hidden=${setAside.length === 0}>Kept, but not used here: ${setAside.join(', ')}.</p>
      <button id="reset" @click=${() => store.change(withDefaultOptions)}>Reset all options</button>
    </fieldset>`;
}

function sidesOf(generator: Generator): Declarations {
  const { min, max } = sizesOf(generator);
  const side = (name: 'width' | 'height'): Declaration => ({
    type: 'integer',
    about: 'In cells.',
    default: undefined,
    min: min[name],
    max: max[name],
  });
  return { width: side('width'), height: side('height') };
}

/** The designer's own rooms are in the list of files. */
function builtInOnly(name: string, value: unknown): unknown {
  return ['prefabs', 'include', 'pointsOfInterest'].includes(name)
    ? listOf(value).filter((item) => typeof item === 'string')
    : value;
}

function summaryOf(value: unknown): string {
  const items = Array.isArray(value) || typeof value !== 'object' ? listOf(value) : Object.keys(value ?? {});
  return items.every((item) => typeof item === 'string') ? items.join(', ') || 'none' : `${items.length} in all`;
}
