import { type Generator, type LevelConfig, sharedOptions, sizesOf } from 'phaser-dungeon/core';
import { byId } from '../common/dom';
import { type Control, createControl, type Declaration } from './controls';
import type { Design } from './design';

/** These take pieces, which come from dropped files. */
const FROM_FILES = ['prefabs', 'include'];

/** The controls of one generator's declared options. */
export class OptionPanel {
  private readonly controls = new Map<string, Control>();

  constructor(
    readonly generator: Generator,
    set: (name: string, value: unknown) => void,
  ) {
    const fill = (id: string, declared: Record<string, Declaration>): void => {
      const rows = Object.entries(declared)
        .filter(([name]) => !FROM_FILES.includes(name))
        .map(([name, declaration]) => {
          this.controls.set(
            name,
            createControl(name, declaration, (value) => set(name, value)),
          );
          return this.controls.get(name)!.row;
        });
      byId(id).replaceChildren(...rows);
    };
    const { min, max } = sizesOf(generator);
    const side = (name: 'width' | 'height'): Declaration => ({
      type: 'integer',
      about: 'In cells.',
      min: min[name],
      max: max[name],
    });
    const { stream, ...shared } = sharedOptions;
    byId('about').textContent = generator.about ?? '';
    fill('size-options', {
      width: side('width'),
      height: side('height'),
      ...(generator.stream && { stream: { ...stream, type: 'boolean' } }),
    });
    fill('own-options', generator.options);
    fill('shared-options', shared);
  }

  /** Shows what the designer set, else the default that the level was made with, and marks what an error names. */
  show({ options }: Design, config?: LevelConfig, error = ''): void {
    for (const [name, control] of this.controls) {
      if (options.has(name) || config) control.show(options.get(name) ?? config?.[name]);
      control.row.classList.toggle('changed', options.has(name));
      control.row.classList.toggle('faulty', new RegExp(`"${name}["\\[.]`).test(error));
    }
  }
}
