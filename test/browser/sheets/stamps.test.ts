import { testStamps } from './stamps';

testStamps([[4, 'CANVAS']]);
