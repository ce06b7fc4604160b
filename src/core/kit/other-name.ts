type LettersOf<Text> = Text extends `${infer First}${infer Rest}` ? First | LettersOf<Rest> : never;
type Letter = LettersOf<'abcdefghijklmnopqrstuvwxyz'>;

/** Every way in which the names begin, from no letter to all. */
type Beginnings<Name, Done extends string = '', All = Done> = Name extends `${infer Next}${infer Rest}`
  ? Beginnings<Rest, `${Done}${Next}`, All | `${Done}${Next}`>
  : All;

type Unlike<Begun> = Begun | `${Exclude<`${Begun & string}${Letter}`, Begun>}${string}`;

/**
 * Any name but these, which are in small letters. Types cannot say "not", so this is every way to begin like none of them,
 * and any name with a capital, a digit or a separator.
 */
export type OtherName<Names> =
  Exclude<Unlike<Beginnings<Names>>, Names> | `${string}${Uppercase<Letter> | LettersOf<'0123456789 _-./:'>}${string}`;
