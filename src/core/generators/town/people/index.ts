export type { CastMember } from './cast';
export { peopleOptions } from './options';
export { settlePeople } from './settle';
