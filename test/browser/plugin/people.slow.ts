import { peopleTests } from './people';

peopleTests(3);
