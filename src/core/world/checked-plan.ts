import type { OwnOptions, SharedOptions } from '../kit/config';
import type { PlaceFields, PlaceOptions, Plan } from './plan';

/** A string literal must be one of `Names`. A plain `string` cannot be checked, so it is accepted. */
type Known<Given, Names> = string extends Given ? string : Names;

/** The options of a place's generator. Where its floors choose their own, those of any will do. */
type OptionsOf<Planned> = Planned extends { floor: unknown }
  ? { [option: string]: unknown }
  : 'generator' extends keyof Planned
    ? OwnOptions<Planned['generator' & keyof Planned]>
    : OwnOptions<'rooms'>;

type CheckedPlace<Planned, Names> = {
  [Field in keyof Planned]: Field extends 'exits'
    ? readonly Known<NonNullable<Planned[Field]>[number & keyof NonNullable<Planned[Field]>], Names>[] | undefined
    : Field extends 'cellarExits'
      ? { [Role in keyof Planned[Field]]: Known<Planned[Field][Role], Names> }
      : Field extends 'floor'
        ? Planned[Field] extends (depth: number) => infer Floor
          ? (depth: number) => CheckedFloor<Floor, Planned>
          : Planned[Field]
        : CheckedOption<Planned, Field, OptionsOf<Planned>>;
};

/**
 * A floor has the options of its own generator, or else of its place's. Each branch of the `floor` function is checked
 * separately.
 */
type CheckedFloor<Floor, Planned> = Floor extends { generator: infer Choice }
  ? { [Field in keyof Floor]: CheckedOption<Floor, Field, Choice extends unknown ? OwnOptions<Choice> : never> }
  : { [Field in keyof Floor]: CheckedOption<Floor, Field, OptionsOf<Omit<Planned, 'floor'>>> };

type CheckedOption<Given, Field extends keyof Given, Options> = Field extends
  'generator' | 'map' | keyof (SharedOptions & PlaceFields & PlaceOptions)
  ? Given[Field]
  : Options extends unknown
    ? Options[Field & keyof Options] | Extract<Given[Field], undefined>
    : never;

/**
 * The type of a plan in which every exit must name one of its places, and every option must belong to its place's
 * generator.
 */
export type CheckedPlan<Given extends Plan> = Plan extends Given
  ? Plan
  : {
      seed?: Given['seed'];
      start?: Known<NonNullable<Given['start']>, keyof Given['places']>;
      places: { [Name in keyof Given['places']]: CheckedPlace<Given['places'][Name], keyof Given['places']> };
    };

/**
 * Returns the plan unchanged, and lets TypeScript check it: a misspelt option or an exit to an unknown place does not
 * compile.
 */
export function definePlan<const Given extends Plan>(plan: Given & NoInfer<CheckedPlan<Given>>): Plan {
  return plan;
}
