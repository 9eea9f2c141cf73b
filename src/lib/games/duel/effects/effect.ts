import * as v from 'valibot';
import { wholeNumber } from '$lib/core/problem';
import { MOST_POINTS, filterSchema, flag, points, selectorSchema, subjectSchema } from './selector';

/** What befalls one card. The cards attached to a monster hear of its battles too. */
export const OWN_HAPPENINGS = ['summoned', 'flipped', 'equipped', 'destroyed', 'buried'] as const;
export const BATTLE_HAPPENINGS = ['attacks', 'attacked', 'damages', 'slays'] as const;
/** What every face-up card on one side hears of. */
export const SIDE_HAPPENINGS = ['turnStart', 'turnEnd', 'allySummoned', 'foeSummoned', 'trapActivated'] as const;
export const HAPPENINGS = [...OWN_HAPPENINGS, ...BATTLE_HAPPENINGS, ...SIDE_HAPPENINGS, 'turnStartInGrave'] as const;

/** `sturdy` outlives any battle, and `warded` any effect that would destroy it. */
export const KEYWORDS = ['piercing', 'direct', 'twice', 'sturdy', 'warded'] as const;

const bonus = wholeNumber(-MOST_POINTS, MOST_POINTS);
/** The amount counts once for each card that fits. */
const per = v.optional(selectorSchema);

const stepSchema = v.variant('do', [
  v.strictObject({ do: v.picklist(['draw', 'mill']), count: wholeNumber(1, 5) }),
  v.strictObject({ do: v.literal('burn'), amount: points, both: flag, per }),
  v.strictObject({ do: v.literal('heal'), amount: points, per }),
  v.strictObject({ do: v.picklist(['search', 'recruit', 'entomb', 'call']), find: filterSchema }),
  v.strictObject({
    do: v.picklist(['destroy', 'banish', 'toHand', 'toAttack', 'toDefence', 'toFaceDown']),
    on: subjectSchema,
  }),
  v.strictObject({ do: v.picklist(['revive', 'borrow']), on: v.picklist(['target', 'self']) }),
  v.strictObject({ do: v.literal('boost'), on: subjectSchema, atk: bonus }),
  v.strictObject({ do: v.picklist(['discard', 'counter', 'reflect', 'guard', 'fuse']) }),
]);

const conditionSchema = v.variant('if', [
  v.strictObject({ if: v.literal('strong'), atk: points }),
  v.strictObject({ if: v.picklist(['outnumbered', 'behind']) }),
  v.strictObject({ if: v.literal('atLeast'), count: wholeNumber(1, 60), of: selectorSchema }),
  v.strictObject({ if: v.literal('none'), of: selectorSchema }),
]);

const costSchema = v.variant('pay', [
  v.strictObject({ pay: v.literal('life'), amount: points }),
  v.strictObject({ pay: v.picklist(['discard', 'tribute']) }),
]);

const link = {
  condition: v.optional(conditionSchema),
  cost: v.optional(costSchema),
  target: v.optional(selectorSchema),
  steps: v.pipe(v.array(stepSchema), v.maxLength(6)),
};

const continuous = v.literal('continuous');
/** `host` is the monster that the card is attached to. */
const to = v.union([v.picklist(['self', 'host']), selectorSchema]);

export const effectSchema = v.variant('type', [
  /** A spell or trap being played, or what a face-up monster may do once a turn in its main phase. */
  v.strictObject({
    type: v.literal('activated'),
    /** The opponent's act that the card answers. Without one, it works whenever its speed allows. */
    answers: v.optional(v.picklist(['summon', 'attack', 'spell', 'trap', 'monster'])),
    ...link,
  }),
  v.strictObject({ type: v.literal('triggered'), when: v.picklist(HAPPENINGS), ...link }),
  v.variant('gives', [
    v.strictObject({ type: continuous, gives: v.literal('bonus'), to, atk: bonus, def: bonus, per }),
    v.strictObject({ type: continuous, gives: v.picklist(KEYWORDS), to }),
    v.strictObject({ type: continuous, gives: v.literal('truce') }),
    /** The monster may be special summoned from the hand. */
    v.strictObject({ type: continuous, gives: v.literal('entrance'), condition: conditionSchema }),
  ]),
]);

export type Happening = (typeof HAPPENINGS)[number];
export type Keyword = (typeof KEYWORDS)[number];
export type Step = v.InferOutput<typeof stepSchema>;
export type Condition = v.InferOutput<typeof conditionSchema>;
export type Cost = v.InferOutput<typeof costSchema>;
export type Effect = v.InferOutput<typeof effectSchema>;
export type Continuous = Extract<Effect, { type: 'continuous' }>;
/** An effect that becomes a link of a chain. */
export type Chained = Exclude<Effect, Continuous>;

type Having<Union, Field extends keyof Union, Value> = Union extends unknown
  ? Value extends Union[Field]
    ? Union
    : never
  : never;
export type StepOf<Verb extends Step['do']> = Having<Step, 'do', Verb>;

/** One entry for each verb, so that the compiler names what a new verb lacks. */
export type ByVerb<Args extends unknown[], Result> = {
  [Verb in Step['do']]: (step: StepOf<Verb>, ...args: Args) => Result;
};

export function byVerb<Args extends unknown[], Result>(table: ByVerb<Args, Result>, step: Step, ...args: Args): Result {
  return (table[step.do] as (step: Step, ...args: Args) => Result)(step, ...args);
}
