import { arenasAndWalks } from './arenas-and-walks';

arenasAndWalks(4);
