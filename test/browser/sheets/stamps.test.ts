import { testStamps } from './stamps';

testStamps(['CANVAS']);
