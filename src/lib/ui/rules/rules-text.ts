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
