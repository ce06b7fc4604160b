import { expectWholeDay } from './townsfolk';

test.each([
  [{ style: 'hamlet' }, 13],
  [{ style: 'port', river: true }, 86],
  [{ style: 'city' }, 11],
  [{ passageWidth: 3, minWall: { width: 2, height: 2 } }, 59],
])('in a town of %j all walk to their places and block no way', (town, seed) => expectWholeDay(town, seed));
