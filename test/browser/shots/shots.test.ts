import { testShots } from './shots';

testShots(4);
