import { OPTIONS, lowestBidRange, type Option, type OptionName, type Options } from '$lib/games/mighty/options';
import { atSeats } from '$lib/games/mighty/presets';
import { m } from '$lib/paraglide/messages';
import { numbers, type Control, type Group, type Question } from '$lib/ui/house/book';

type WordOf<Value> = Value extends readonly (infer Word)[] ? Word : Value;

/** An option's words. The compiler asks for a label for each value that is a word. */
type Asked<Value> = Question &
  Pick<Control, 'offers' | 'set'> &
  ([WordOf<Value>] extends [string] ? { labels: Record<WordOf<Value>, () => string> } : { labels?: undefined });

function group(title: () => string, asked: { [Name in OptionName]?: Asked<Options[Name]> }): Group {
  const controls = Object.entries(asked).map(([name, { labels, ...question }]): [string, Control] => {
    const { words, range }: Option = OPTIONS[name as OptionName];
    const named = words?.map((value) => ({ value, label: (labels as Record<string, () => string>)[value] }));
    return [name, { ...question, answers: range ? numbers(...range) : named }];
  });
  return { title, controls: Object.fromEntries(controls) };
}

export const GROUPS: Group[] = [
  group(m.house_group_table, {
    seats: { label: m.house_seats, set: (options, seats) => atSeats(options as Options, Number(seats)) },
    extraSeats: {
      label: m.house_extra_seats,
      labels: { kill: m.house_extra_kill, sitOut: m.house_extra_sit_out },
    },
    nextDealer: {
      label: m.house_next_dealer,
      labels: { friend: m.house_next_dealer_friend, rotate: m.house_next_dealer_rotate, declarer: m.declarer },
    },
  }),
  group(m.house_group_redeal, {
    throwIn: {
      label: m.house_throw_in,
      term: '딜미스',
      labels: {
        noPoints: m.house_throw_in_no_points,
        loneTen: m.house_throw_in_lone_ten,
        halfPoint: m.house_throw_in_half_point,
        never: m.house_throw_in_never,
      },
    },
    throwInAlso: {
      label: m.house_also,
      labels: {
        mighty: m.house_also_mighty,
        joker: m.house_also_joker,
        one: m.house_also_one,
        jack: m.house_also_jack,
        all: m.house_also_all,
      },
    },
    runPoll: { label: m.house_run_poll, note: m.house_run_poll_note, term: '런' },
    throwInDealer: {
      label: m.house_redealer,
      labels: { same: m.house_redealer_same, caller: m.house_redealer_caller },
    },
  }),
  group(m.house_group_bidding, {
    lowestBid: {
      label: m.house_lowest_bid,
      term: '최소 공약',
      offers(options, value) {
        const [least, most] = lowestBidRange(Number(options.seats));
        return Number(value) >= least && Number(value) <= most;
      },
    },
    topBid: { label: m.house_top_bid, note: m.house_top_bid_note },
    opener: { label: m.house_opener, labels: { dealersLeft: m.house_opener_left, dealer: m.house_opener_dealer } },
    openerMustBid: { label: m.house_opener_must_bid, note: m.house_opener_must_bid_note },
    passIsFinal: { label: m.house_pass_final, note: m.house_pass_final_note },
    noTrump: { label: m.house_no_trump, term: '노기루다' },
    noTrumpRank: {
      label: m.house_no_trump_rank,
      labels: { winsTie: m.house_rank_wins_tie, equal: m.house_rank_equal, plusOne: m.house_rank_plus_one },
    },
    noTrumpOpensLower: { label: m.house_no_trump_lower },
  }),
  group(m.house_group_declarer, {
    trumpChangeCost: { label: m.house_trump_change_cost, note: m.house_trump_change_cost_note, term: '기루다 변경' },
    cheapNoTrumpChange: { label: m.house_cheap_no_trump },
    raiseSameTrump: { label: m.house_raise_same_trump, note: m.house_raise_same_trump_note, term: '공약 올리기' },
    raiseNewTrump: { label: m.house_raise_new_trump, note: m.house_raise_new_trump_note },
    discardsCountFor: {
      label: m.house_discards,
      term: '묻은 카드',
      labels: { declarer: m.house_discards_declarer, defenders: m.house_discards_defenders },
    },
  }),
  group(m.house_group_friend, {
    friendBySeat: { label: m.house_friend_by_seat, note: m.house_friend_by_seat_note, term: '지정 프렌드' },
    friendByTrick: {
      label: m.house_friend_by_trick,
      term: '초구·막구 프렌드',
      labels: { first: m.house_trick_first, none: m.house_trick_none, firstOrLast: m.house_trick_first_or_last },
    },
    friendBarred: {
      label: m.house_friend_barred,
      labels: { none: m.house_none, joker: m.house_barred_joker, jokerAndMighty: m.house_barred_both },
    },
    friendShown: {
      label: m.house_friend_shown,
      labels: { onCard: m.house_shown_on_card, onPoints: m.house_shown_on_points },
    },
  }),
  group(m.house_group_tricks, {
    trumpLeadOnFirstTrick: { label: m.house_trump_lead, term: '초구 기루다' },
    mightyOnFirstTrick: {
      label: m.house_mighty_first,
      term: '초구 마이티',
      labels: { powerful: m.house_joker_powerful, powerless: m.house_mighty_plain },
    },
    hidePoints: { label: m.house_hide_points, note: m.house_hide_points_note },
  }),
  group(m.house_group_joker, {
    jokers: { label: m.house_jokers, note: m.house_jokers_note },
    jokerOnFirstAndLast: {
      label: m.house_joker_ends,
      term: '초구·막구 조커',
      labels: { banned: m.house_joker_banned, powerless: m.house_joker_powerless, powerful: m.house_joker_powerful },
    },
    jokerCall: {
      label: m.house_joker_call,
      term: '조커콜',
      labels: { automatic: m.house_joker_call_automatic, choice: m.house_joker_call_choice },
    },
    callOnFirstTrick: { label: m.house_call_first, term: '초구 조커콜' },
    mightyAnswersCall: { label: m.house_mighty_answers, note: m.house_mighty_answers_note },
    calledJokerKeepsPower: { label: m.house_called_keeps, note: m.house_called_keeps_note },
    spareKiller: { label: m.house_spare_killer, labels: { S3: () => '♠3', H3: () => '♥3', C3: () => '♣3' } },
  }),
  group(m.house_group_score, {
    madeUnit: {
      label: m.house_made_unit,
      note: m.house_made_unit_note,
      labels: {
        pointsOverTen: m.house_made_over_ten,
        bidAndExtra: m.house_made_bid_and_extra,
        extraPlusOne: m.house_made_extra_plus_one,
        extra: m.house_made_extra,
      },
    },
    failedUnit: {
      label: m.house_failed_unit,
      labels: {
        shortfallOrTwenty: m.house_failed_or_twenty,
        shortfall: m.house_failed_shortfall,
        paysBack: m.house_failed_pays_back,
      },
    },
    doubleRun: { label: m.house_double_run, note: m.house_double_run_note, term: '런' },
    doubleBackRun: { label: m.house_double_back_run, term: '백런' },
    backRun: {
      label: m.house_back_run,
      labels: { eleven: m.house_back_run_eleven, ten: m.house_back_run_ten, contract: m.house_back_run_contract },
    },
    doubleNoTrump: { label: m.house_double_no_trump, term: '노기루다' },
    doubleOpenSolo: { label: m.house_double_solo, note: m.house_double_solo_note, term: '노프렌드' },
    doublesOnLoss: { label: m.house_doubles_on_loss, note: m.house_doubles_on_loss_note },
  }),
];
