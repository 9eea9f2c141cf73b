import { HEARTS } from '$lib/games/mighty/cards';
import type { Options } from '$lib/games/mighty/options';
import { signedUnit } from '$lib/games/mighty/scoring';
import { m } from '$lib/paraglide/messages';
import { signed } from '$lib/ui/app/formats';
import { chapter, type RulesText, type Chapter, type GlossaryEntry } from '$lib/ui/rules/rules-text';

const THROW_INS = {
  never: m.rule_throw_in_never,
  noPoints: m.rule_throw_in_no_points,
  loneTen: m.rule_throw_in_lone_ten,
  halfPoint: m.rule_throw_in_half_point,
};
const JOKER_AT_THE_ENDS = {
  banned: m.rule_joker_banned,
  powerless: m.rule_joker_powerless,
  powerful: m.rule_joker_powerful,
};
const CALLS = { automatic: m.rule_call_automatic, choice: m.rule_call_choice };
const MADE_UNITS = {
  pointsOverTen: m.rule_unit_over_ten,
  bidAndExtra: m.rule_unit_bid_and_extra,
  extra: m.rule_dealer_friend,
  extraPlusOne: m.rule_unit_extra_plus_one,
};

/** Worked out by the rules themselves, for a contract one above the lowest. */
function example(options: Options, beyond: number): string {
  const contract = options.lowestBid + 1;
  const points = contract + beyond;
  const unit = signedUnit(options, { contract, points, trump: HEARTS, openSolo: false });
  return m.rule_example({
    contract,
    points,
    declarer: signed(2 * unit),
    friend: signed(unit),
    defender: signed(-unit),
  });
}

function chaptersUnder(options: Options): Chapter[] {
  const { lowestBid: lowest, trumpChangeCost: cost, noTrump } = options;
  return [
    chapter(m.rule_goal(), m.rule_goal_mighty(), m.rule_points()),
    chapter(
      m.rule_deal(),
      m.rule_deal_cards(),
      THROW_INS[options.throwIn](),
      options.throwIn !== 'never' && (options.runPoll ? m.rule_run_poll() : m.rule_no_run_poll()),
      options.nextDealer === 'friend' ? m.rule_dealer_friend() : m.rule_dealer_rotates(),
    ),
    chapter(
      m.auction(),
      options.opener === 'dealer' ? m.rule_opener_dealer() : m.rule_opener_left(),
      m.rule_bid({ lowest }),
      noTrump ? m.rule_no_trump() : m.rule_suits_only(),
      options.openerMustBid ? m.rule_opener_must() : m.rule_all_may_pass(),
      m.rule_pass(),
    ),
    chapter(
      m.lesson_friend(),
      options.discardsCountFor === 'declarer' ? m.rule_discards_declarer() : m.rule_discards_defenders(),
      options.raiseSameTrump ? m.rule_raise_same() : m.rule_no_raise_same(),
      cost === 0 ? m.rule_change_free() : m.rule_change_costs({ cost }),
      noTrump && cost > 1 && m.rule_change_to_no_trump(),
      options.raiseNewTrump ? m.rule_raise_new() : m.rule_no_raise_new(),
      m.rule_friend_card(),
      m.rule_friend_other(),
      options.friendBySeat && m.rule_friend_seat(),
    ),
    chapter(
      m.rule_tricks(),
      m.rule_lead(),
      options.trumpLeadOnFirstTrick ? m.rule_trump_lead() : m.rule_no_trump_lead(),
      m.rule_follow(),
      m.rule_winner(),
    ),
    chapter(
      m.lesson_mighty(),
      m.rule_mighty(),
      m.rule_joker_lead(),
      JOKER_AT_THE_ENDS[options.jokerOnFirstAndLast](),
      m.rule_killer(),
      CALLS[options.jokerCall](),
      options.mightyAnswersCall ? m.rule_called_or_mighty() : m.rule_called(),
    ),
    chapter(
      m.rule_score(),
      m.rule_shares(),
      MADE_UNITS[options.madeUnit]({ lowest }),
      options.failedUnit === 'shortfall' ? m.rule_unit_shortfall() : m.rule_unit_shortfall_or_twenty(),
      options.doubleRun && m.rule_double_run(),
      options.doubleBackRun && m.rule_double_back_run(),
      noTrump && options.doubleNoTrump && m.rule_double_no_trump(),
      options.doubleOpenSolo && m.rule_double_solo(),
      example(options, 2),
      example(options, -2),
    ),
  ];
}

function termsUnder(options: Options): GlossaryEntry[] {
  const term = (name: string, korean: string, ...meaning: string[]): GlossaryEntry => ({
    name,
    korean,
    meaning: meaning.join(' '),
  });
  const doubling = (doubles: boolean): string => (doubles ? m.term_doubles() : m.term_no_double());
  return [
    term(m.declarer(), '주공', m.term_declarer()),
    term(m.friend(), '프렌드', m.term_friend()),
    term(m.defence(), '야당', m.term_defence()),
    term(m.trump(), '기루다', m.term_trump()),
    ...(options.noTrump
      ? [term(m.term_no_trump_name(), '노기루다', m.term_no_trump(), doubling(options.doubleNoTrump))]
      : []),
    term(m.contract(), '공약', m.term_contract({ lowest: options.lowestBid })),
    term(m.redeal(), '딜미스', options.throwIn === 'never' ? m.term_redeal_never() : THROW_INS[options.throwIn]()),
    term(m.kitty(), '바닥패', m.term_kitty()),
    term(m.trick(), '트릭', m.term_trick()),
    term(m.term_lead_name(), '선', m.term_lead()),
    term(m.friend_first(), '초구', m.term_first_trick()),
    term(m.mighty_card(), '마이티', m.term_mighty()),
    term(m.card_joker(), '조커', m.term_joker(), JOKER_AT_THE_ENDS[options.jokerOnFirstAndLast]()),
    term(m.joker_call(), '조커콜', m.rule_killer(), CALLS[options.jokerCall]()),
    term(m.solo(), '독주', m.term_solo(), ...(options.doubleOpenSolo ? [m.rule_double_solo()] : [])),
    term(m.double_run(), '런', m.term_run(), options.doubleRun ? m.rule_double_run() : m.term_no_double()),
    term(m.double_back_run(), '백런', m.term_back_run(), doubling(options.doubleBackRun)),
    term(m.term_unit_name(), '단위', m.term_unit()),
  ];
}

export function writeRules(options: Options): RulesText {
  return { chapters: chaptersUnder(options), terms: termsUnder(options) };
}
