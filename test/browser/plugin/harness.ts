import { onEachPhaser } from '../support';

export { RENDERERS } from '../support';

export const ENGINES = ['arcade', 'matter'];

/** Declares tests for both versions of Phaser, on a page that has the helpers of `page.ts`. */
export function pluginTests(declare: Parameters<typeof onEachPhaser>[0], options = {}) {
  onEachPhaser(declare, { entry: 'test/browser/plugin/page.ts', ...options });
}
