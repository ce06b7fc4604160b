import { writeFileSync } from 'node:fs';
import { freshGeneratorsPage, GENERATORS_PAGE } from './tables';

writeFileSync(GENERATORS_PAGE, freshGeneratorsPage());
