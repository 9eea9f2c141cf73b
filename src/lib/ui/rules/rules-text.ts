export interface Chapter {
  title: string;
  rules: string[];
}

export interface GlossaryEntry {
  name: string;
  /** The word heard at a Korean table, in every language. */
  korean?: string;
  meaning: string;
}

/** One game's rules under one set of options, in the player's language. */
export interface RulesText {
  chapters: Chapter[];
  terms: GlossaryEntry[];
}

/** Leaves out the rules that do not apply. */
export function chapter(title: string, ...rules: (string | false)[]): Chapter {
  return { title, rules: rules.filter((rule) => rule !== false) };
}

const WRITERS: Record<string, () => Promise<{ writeRules: (options: never) => RulesText }>> = {
  mighty: () => import('../games/mighty/rules-page'),
  duel: () => import('../games/duel/rules-page'),
};

/** Each writer is typed for its own game's options, which the id guarantees. */
export async function loadWriter(game: string): Promise<(options: unknown) => RulesText> {
  return (await WRITERS[game]()).writeRules as (options: unknown) => RulesText;
}
