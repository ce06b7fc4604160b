import { ROOT } from '../browser/support/bundle';
import { PATIENCE_MS } from './project';
import { tour } from './tour';
import { visit, whileServing } from './visit';

jest.setTimeout(PATIENCE_MS);

test('npm start serves the game and the workbench', () =>
  whileServing(ROOT, ['npm', 'start', '--', '--port', 'auto'], (url) => visit(`${url}workbench.html`, tour)));
