import { testStamps } from './stamps';

testStamps([
  [3, 'CANVAS'],
  [3, 'WEBGL'],
  [4, 'WEBGL'],
]);
