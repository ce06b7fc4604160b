import { testStamps } from './stamps';

testStamps(['WEBGL']);
