/** What each skill cost in one hand. A skill that was not called on is left out. */
export type Costs = Record<string, number>;

/** Each point of the trend is the mean of this many hands, and so is the present figure. */
export const WINDOW = 25;
/** With fewer, one slip would name the weakest. */
export const FEWEST_TO_NAME = 5;

export interface SkillReport {
  /** Points given up a hand, by skill, over the latest hands. */
  now: Costs;
  total: number;
  /** The same after each hand, the oldest first. */
  trend: Costs[];
  weakest: string | null;
}

export const sumOf = (costs: Costs): number => Object.values(costs).reduce((sum, cost) => sum + cost, 0);

/** Every hand counts in every mean, so the skills add up to the total and the weakest is where most is to be gained. */
export function skillReport(hands: readonly Costs[], skills: readonly string[]): SkillReport {
  const meansOf = (some: readonly Costs[]): Costs =>
    Object.fromEntries(
      skills.map((skill) => [
        skill,
        some.reduce((sum, costs) => sum + (costs[skill] ?? 0), 0) / Math.max(1, some.length),
      ]),
    );
  const now = meansOf(hands.slice(-WINDOW));
  const worst = skills.reduce((one, other) => (now[other] > now[one] ? other : one));
  return {
    now,
    total: sumOf(now),
    trend: hands.map((_, at) => meansOf(hands.slice(Math.max(0, at + 1 - WINDOW), at + 1))),
    weakest: hands.length >= FEWEST_TO_NAME && now[worst] > 0 ? worst : null,
  };
}
