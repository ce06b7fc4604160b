import { coOpTests } from './co-op';

coOpTests(4);
