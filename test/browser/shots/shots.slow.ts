import { testShots } from './shots';

testShots(3);
