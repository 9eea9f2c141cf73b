import { NOBODY } from '$lib/games/game';
import { CLUBS, HEARTS, SPADES } from '$lib/games/mighty/cards';
import { killerOf, layoutOf, type Layout } from '$lib/games/mighty/layout';
import { isMoot } from '$lib/games/mighty/moot';
import { cardLabel } from '$lib/games/mighty/notation';
import type { OptionName, Options } from '$lib/games/mighty/options';
import { backRunAt, halfOf, scoresFor } from '$lib/games/mighty/scoring';
import { m } from '$lib/paraglide/messages';
import { signed } from '$lib/ui/app/formats';
import { chapter, type Chapter, type GlossaryEntry, type RulesText } from '$lib/ui/rules/rules-text';

const THROW_INS = {
  never: m.rule_throw_in_never,
  noPoints: m.rule_throw_in_no_points,
  loneTen: m.rule_throw_in_lone_ten,
  halfPoint: m.rule_throw_in_half_point,
};
const OTHER_GROUNDS = {
  mighty: m.rule_also_mighty,
  joker: m.rule_also_joker,
  one: m.rule_also_one,
  jack: m.rule_also_jack,
  all: m.rule_also_all,
};
const NO_TRUMP_RANKS = { winsTie: m.rule_no_trump, equal: m.rule_no_trump_equal, plusOne: m.rule_no_trump_plus_one };
const FRIENDS_BY_TRICK = { first: m.rule_friend_other, none: m.rule_friend_no_trick, firstOrLast: m.rule_friend_last };
const JOKER_AT_THE_ENDS = {
  banned: m.rule_joker_banned,
  powerless: m.rule_joker_powerless,
  powerful: m.rule_joker_powerful,
};
const CALLS = { automatic: m.rule_call_automatic, choice: m.rule_call_choice };
const MADE_UNITS = {
  pointsOverTen: m.rule_unit_over_ten,
  bidAndExtra: m.rule_unit_bid_and_extra,
  extraPlusOne: m.rule_unit_extra_plus_one,
  extra: m.rule_unit_extra,
};
const FAILED_UNITS = {
  shortfallOrTwenty: m.rule_unit_shortfall_or_twenty,
  shortfall: m.rule_unit_shortfall,
  paysBack: m.rule_unit_pays_back,
};

const isOn = (options: Options, name: OptionName): boolean => options[name] === true && !isMoot(options, name);

function goal({ seats, players, hasFriend, drafts }: Layout): Chapter {
  if (drafts) return chapter(m.rule_goal(), m.rule_goal_two(), m.rule_counts_tricks());
  return chapter(
    m.rule_goal(),
    seats > players && m.rule_goal_extra({ seats }),
    hasFriend ? m.rule_goal_mighty({ players, defenders: players - 2 }) : m.rule_goal_three(),
    m.rule_points(),
  );
}

function deckInWords(options: Options): string {
  if (options.seats === 3) return m.rule_deck_three();
  if (options.seats === 4) return m.rule_deck_four({ three: options.spareKiller === 'H3' ? '♥3' : '♠3' });
  return options.jokers === 2 ? m.rule_deck_two_jokers() : m.rule_deck_full();
}

function nextDealerInWords({ nextDealer }: Options, { hasFriend }: Layout): string {
  if (nextDealer === 'rotate') return m.rule_dealer_rotates();
  return nextDealer === 'friend' && hasFriend ? m.rule_dealer_friend() : m.rule_dealer_declarer();
}

function throwingIn(options: Options): string[] {
  if (options.throwIn === 'never') return [m.rule_throw_in_never()];
  return [
    THROW_INS[options.throwIn](),
    ...options.throwInAlso.map((ground) => OTHER_GROUNDS[ground]()),
    options.runPoll ? m.rule_run_poll() : m.rule_no_run_poll(),
    options.throwInDealer === 'caller' ? m.rule_redealer_caller() : m.rule_redealer_same(),
  ];
}

function deal(options: Options, layout: Layout): Chapter {
  const [deck, nextDealer] = [deckInWords(options), nextDealerInWords(options, layout)];
  if (layout.drafts) {
    return chapter(m.lesson_draft(), deck, m.rule_draft_turn(), m.rule_draft_hidden(), m.rule_draft_end(), nextDealer);
  }
  return chapter(
    m.rule_deal(),
    deck,
    layout.sitters > 0 && (layout.sitters === 1 ? m.rule_one_sits_out() : m.rule_two_sit_out()),
    m.rule_deal_cards({ hand: layout.dealtHand, kitty: layout.dealtKitty }),
    ...throwingIn(options),
    nextDealer,
  );
}

function auction(options: Options, layout: Layout): Chapter {
  const { lowestBid: lowest, noTrump } = options;
  return chapter(
    m.auction(),
    options.opener === 'dealer' && layout.sitters === 0 ? m.rule_opener_dealer() : m.rule_opener_left(),
    m.rule_bid({ lowest, top: layout.topBid }),
    layout.topBid > layout.points && m.rule_bid_over_twenty(),
    noTrump ? NO_TRUMP_RANKS[options.noTrumpRank]() : m.rule_suits_only(),
    isOn(options, 'noTrumpOpensLower') && m.rule_no_trump_lower({ lowest: lowest - 1 }),
    options.openerMustBid ? m.rule_opener_must() : m.rule_all_may_pass(),
    options.passIsFinal ? m.rule_pass() : m.rule_pass_not_final(),
  );
}

function kill({ kills, tricks, dealtHand }: Layout): Chapter {
  return chapter(
    m.lesson_kill(),
    m.rule_kill_name(),
    m.rule_kill_miss(),
    kills > 1 && m.rule_kill_twice(),
    m.rule_kill_pool({ share: tricks - dealtHand }),
  );
}

function exchange(options: Options, { kitty, topBid, drafts }: Layout): Chapter {
  const { trumpChangeCost: cost, noTrump } = options;
  const countsFor = options.discardsCountFor === 'declarer' ? m.rule_discards_declarer : m.rule_discards_defenders;
  return chapter(
    m.kitty(),
    m.rule_exchange({ count: kitty }),
    !drafts && countsFor(),
    options.raiseSameTrump ? m.rule_raise_same() : m.rule_no_raise_same(),
    cost === 0 ? m.rule_change_free() : m.rule_change_costs({ cost, top: topBid }),
    isOn(options, 'cheapNoTrumpChange') && m.rule_change_to_no_trump(),
    noTrump && options.noTrumpRank === 'plusOne' && m.rule_change_from_no_trump(),
    options.raiseNewTrump ? m.rule_raise_new() : m.rule_no_raise_new(),
  );
}

function friend(options: Options): Chapter {
  const { friendBarred } = options;
  return chapter(
    m.friend(),
    m.rule_friend_card(),
    friendBarred !== 'none' && (friendBarred === 'joker' ? m.rule_barred_joker() : m.rule_barred_both()),
    options.friendShown === 'onPoints' && m.rule_shown_on_points(),
    FRIENDS_BY_TRICK[options.friendByTrick](),
    options.friendBySeat && m.rule_friend_seat(),
  );
}

function tricks(options: Options, layout: Layout): Chapter {
  return chapter(
    m.rule_tricks(),
    m.rule_lead({ count: layout.tricks }),
    options.trumpLeadOnFirstTrick ? m.rule_trump_lead() : m.rule_no_trump_lead(),
    m.rule_follow(),
    options.jokers === 2 ? m.rule_winner_two_jokers() : m.rule_winner(),
    options.hidePoints && m.rule_hide_points(),
  );
}

function killerInWords(options: Options): string {
  const [usual, spare] = [SPADES, CLUBS].map((trump) => cardLabel(killerOf(options, trump)));
  if (options.jokers === 2) return m.rule_two_killers({ usual, spare });
  return usual === spare ? m.rule_one_killer({ usual }) : m.rule_killer({ usual, spare });
}

function callInWords(options: Options): string {
  return CALLS[options.jokerCall]({ first: options.callOnFirstTrick ? 1 : 2, last: layoutOf(options).tricks - 1 });
}

function jokerAtTheEnds(options: Options): string {
  return JOKER_AT_THE_ENDS[options.jokerOnFirstAndLast]({ due: layoutOf(options).tricks - 1 });
}

function topCards(options: Options): Chapter {
  return chapter(
    m.lesson_mighty(),
    m.rule_mighty(),
    options.mightyOnFirstTrick === 'powerless' && m.rule_mighty_first(),
    options.jokers === 2 ? m.rule_joker_lead_colour() : m.rule_joker_lead(),
    jokerAtTheEnds(options),
    killerInWords(options),
    callInWords(options),
    options.callOnFirstTrick && options.jokerOnFirstAndLast === 'banned' && m.rule_call_lifts_ban(),
    options.calledJokerKeepsPower ? m.rule_called_keeps_power() : m.rule_called(),
    options.mightyAnswersCall ? m.rule_called_or_mighty() : m.rule_called_no_mighty(),
  );
}

/** Worked out by the rules themselves, for a contract one above the lowest. */
function example(options: Options, layout: Layout, beyond: number): string {
  const contract = options.lowestBid + 1;
  const points = contract + beyond;
  const sides = {
    layout,
    out: (1 << layout.seats) - (1 << layout.players),
    declarer: 0,
    friend: layout.hasFriend ? 1 : NOBODY,
  };
  const scores = scoresFor(options, { contract, points, trump: HEARTS, openSolo: false }, sides).map(signed);
  const facts = { contract, points, declarer: scores[0], friend: scores[1], defender: scores[layout.players - 1] };
  return layout.hasFriend
    ? m.rule_example(facts)
    : layout.drafts
      ? m.rule_example_two(facts)
      : m.rule_example_three(facts);
}

function backRunInWords(options: Options): string {
  return options.backRun === 'contract'
    ? m.term_back_run_contract()
    : m.term_back_run({ count: backRunAt(options, 0) });
}

function score(options: Options, layout: Layout): Chapter {
  const numbers = { lowest: options.lowestBid, half: halfOf(layout), all: layout.points };
  return chapter(
    m.rule_score(),
    layout.hasFriend ? m.rule_shares({ share: layout.players - 3, alone: layout.players - 1 }) : m.rule_shares_alone(),
    layout.seats > layout.players && m.rule_out_scores_nothing(),
    MADE_UNITS[options.madeUnit](numbers),
    FAILED_UNITS[options.failedUnit](numbers),
    options.doubleRun && m.rule_double_run(numbers),
    options.doubleBackRun && `${m.rule_double_back_run()} ${backRunInWords(options)}`,
    isOn(options, 'doubleNoTrump') && m.rule_double_no_trump(),
    isOn(options, 'doubleOpenSolo') && m.rule_double_solo(),
    !options.doublesOnLoss && !isMoot(options, 'doublesOnLoss') && m.rule_no_doubles_on_loss(),
    example(options, layout, 2),
    example(options, layout, -2),
  );
}

function termsUnder(options: Options, layout: Layout): GlossaryEntry[] {
  const term = (name: string, korean: string, ...meaning: (string | false)[]): GlossaryEntry => ({
    name,
    korean,
    meaning: meaning.filter(Boolean).join(' '),
  });
  const doubling = (doubles: boolean): string => (doubles ? m.term_doubles() : m.term_no_double());
  const mayThrowIn = !isMoot(options, 'runPoll');
  return [
    term(m.declarer(), '주공', m.term_declarer()),
    layout.hasFriend && term(m.friend(), '프렌드', m.term_friend()),
    term(m.defence(), '야당', m.term_defence()),
    term(m.trump(), '기루다', m.term_trump()),
    options.noTrump && term(m.term_no_trump_name(), '노기루다', m.term_no_trump(), doubling(options.doubleNoTrump)),
    term(m.contract(), '공약', m.term_contract({ lowest: options.lowestBid, top: layout.topBid })),
    term(m.redeal(), '딜미스', mayThrowIn ? THROW_INS[options.throwIn]() : m.term_redeal_never()),
    layout.kills > 0 && term(m.lesson_kill(), '죽이기', m.term_kill()),
    term(m.kitty(), '바닥패', m.term_kitty()),
    term(m.trick(), '턴', m.term_trick()),
    term(m.term_lead_name(), '선', m.term_lead()),
    term(m.term_first_trick_name(), '초구', m.term_first_trick()),
    term(m.term_last_trick_name(), '막구', m.term_last_trick()),
    term(m.term_ruff_name(), '간', m.term_ruff()),
    term(m.term_blank_name(), '물패', m.term_blank()),
    term(m.mighty_card(), '마이티', m.term_mighty()),
    term(m.term_mighty_attack_name(), '마공', m.term_mighty_attack()),
    term(m.card_joker(), '조커', m.term_joker(), jokerAtTheEnds(options)),
    term(m.joker_call(), '조커콜', killerInWords(options), callInWords(options)),
    layout.hasFriend && term(m.solo(), '독주', m.term_solo(), options.doubleOpenSolo && m.rule_double_solo()),
    term(m.double_run(), '런', m.term_run({ all: layout.points }), doubling(options.doubleRun)),
    term(m.double_back_run(), '백런', backRunInWords(options), doubling(options.doubleBackRun)),
    term(m.term_unit_name(), '기본 점수', m.term_unit()),
  ].filter((entry) => entry !== false);
}

export function writeRules(options: Options): RulesText {
  const layout = layoutOf(options);
  const chapters = [
    goal(layout),
    deal(options, layout),
    auction(options, layout),
    layout.kills > 0 && kill(layout),
    exchange(options, layout),
    layout.hasFriend && friend(options),
    tricks(options, layout),
    topCards(options),
    score(options, layout),
  ];
  return { chapters: chapters.filter((one) => one !== false), terms: termsUnder(options, layout) };
}
