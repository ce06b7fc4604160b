import { peopleTests } from './people';

peopleTests(4);
