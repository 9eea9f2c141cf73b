import { parseCard } from '$lib/games/mighty/notation';
import type { View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import { cardText } from '../words';

const FACTS: Record<string, (values: { card: string }) => string> = {
  trick: m.fact_trick,
  wins: m.fact_wins,
  captured: m.fact_captured,
  'falls mighty': m.fact_falls_to_mighty,
  'falls joker': m.fact_falls_to_joker,
  'falls trump': m.fact_falls_to_trump,
  declaresAndMakes: m.fact_declares_and_makes,
  declaresAndFails: m.fact_declares_and_fails,
  helpsAndMakes: m.fact_helps_and_makes,
  helpsAndFails: m.fact_helps_and_fails,
  defendsAndPays: m.fact_defends_and_pays,
  defendsAndBeats: m.fact_defends_and_beats,
  made: m.fact_made,
  beaten: m.fact_beaten,
  run: m.fact_run,
  backRun: m.fact_back_run,
};

export function factInWords(_view: View, fact: string): string | null {
  const [kind, cardWord = '', by] = fact.slice(1).split('/');
  const name = by ? `${kind} ${by}` : kind;
  const card = parseCard(cardWord);
  return Object.hasOwn(FACTS, name) ? FACTS[name]({ card: card === null ? '' : cardText(card) }) : null;
}
