type LettersOf<Text> = Text extends `${infer First}${infer Rest}` ? First | LettersOf<Rest> : never;
type Letter = LettersOf<'abcdefghijklmnopqrstuvwxyz'>;

/** Every prefix of the names, from the empty string to the whole name. */
type Beginnings<Name, Done extends string = '', All = Done> = Name extends `${infer Next}${infer Rest}`
  ? Beginnings<Rest, `${Done}${Next}`, All | `${Done}${Next}`>
  : All;

type Unlike<Begun> = Begun | `${Exclude<`${Begun & string}${Letter}`, Begun>}${string}`;

/**
 * Any string except these lower-case names. TypeScript has no negated types, so this lists every way to begin unlike
 * them, and every string with a capital, a digit or a separator.
 */
export type OtherName<Names> =
  Exclude<Unlike<Beginnings<Names>>, Names> | `${string}${Uppercase<Letter> | LettersOf<'0123456789 _-./:'>}${string}`;
