import type { Options } from '$lib/games/mighty/options';
import { PRESETS } from '$lib/games/mighty/presets';
import { parseOptions } from '$lib/games/mighty/presets';
import { m } from '$lib/paraglide/messages';
import { PRESET_WORDS } from './choices';
import { named, numbers, type Group, type RuleBook } from '$lib/ui/house/book';
import { conflictsOf } from '$lib/games/mighty/conflicts';

const groups: Group<Options>[] = [
  {
    title: m.house_group_deal,
    controls: {
      throwIn: {
        label: m.house_throw_in,
        term: '딜미스',
        answers: named({
          noPoints: m.house_throw_in_no_points,
          loneTen: m.house_throw_in_lone_ten,
          halfPoint: m.house_throw_in_half_point,
          never: m.house_throw_in_never,
        }),
      },
      runPoll: { label: m.house_run_poll, note: m.house_run_poll_note, term: '런' },
      nextDealer: {
        label: m.house_next_dealer,
        answers: named({ friend: m.house_next_dealer_friend, rotate: m.house_next_dealer_rotate }),
      },
    },
  },
  {
    title: m.house_group_bidding,
    controls: {
      lowestBid: { label: m.house_lowest_bid, term: '최소 공약', answers: numbers(11, 15) },
      noTrump: { label: m.house_no_trump, note: m.house_no_trump_note, term: '노기루다' },
      opener: {
        label: m.house_opener,
        answers: named({ dealersLeft: m.house_opener_left, dealer: m.house_opener_dealer }),
      },
      openerMustBid: { label: m.house_opener_must_bid, note: m.house_opener_must_bid_note },
    },
  },
  {
    title: m.house_group_declarer,
    controls: {
      trumpChangeCost: {
        label: m.house_trump_change_cost,
        note: m.house_trump_change_cost_note,
        term: '기루다 변경',
        answers: numbers(0, 2),
      },
      raiseSameTrump: { label: m.house_raise_same_trump, note: m.house_raise_same_trump_note, term: '공약 올리기' },
      raiseNewTrump: { label: m.house_raise_new_trump, note: m.house_raise_new_trump_note },
      discardsCountFor: {
        label: m.house_discards,
        term: '바닥패',
        answers: named({ declarer: m.house_discards_declarer, defenders: m.house_discards_defenders }),
      },
      friendBySeat: { label: m.house_friend_by_seat, note: m.house_friend_by_seat_note, term: '지정 프렌드' },
    },
  },
  {
    title: m.house_group_tricks,
    controls: {
      trumpLeadOnFirstTrick: { label: m.house_trump_lead, term: '초구 기루다' },
      jokerOnFirstAndLast: {
        label: m.house_joker_ends,
        term: '초구·막구 조커',
        answers: named({
          banned: m.house_joker_banned,
          powerless: m.house_joker_powerless,
          powerful: m.house_joker_powerful,
        }),
      },
      jokerCall: {
        label: m.house_joker_call,
        term: '조커콜',
        answers: named({ automatic: m.house_joker_call_automatic, choice: m.house_joker_call_choice }),
      },
      mightyAnswersCall: { label: m.house_mighty_answers, note: m.house_mighty_answers_note },
    },
  },
  {
    title: m.house_group_score,
    controls: {
      madeUnit: {
        label: m.house_made_unit,
        note: m.house_made_unit_note,
        answers: named({
          pointsOverTen: m.house_made_over_ten,
          bidAndExtra: m.house_made_bid_and_extra,
          extraPlusOne: m.house_made_extra_plus_one,
        }),
      },
      failedUnit: {
        label: m.house_failed_unit,
        answers: named({ shortfallOrTwenty: m.house_failed_or_twenty, shortfall: m.house_failed_shortfall }),
      },
      doubleRun: { label: m.house_double_run, note: m.house_double_run_note, term: '런' },
      doubleBackRun: { label: m.house_double_back_run, note: m.house_double_back_run_note, term: '백런' },
      doubleNoTrump: { label: m.house_double_no_trump, term: '노기루다' },
      doubleOpenSolo: { label: m.house_double_solo, note: m.house_double_solo_note, term: '노프렌드' },
    },
  },
];

export const mightyBook: RuleBook = {
  id: 'mighty',
  presets: { nts: PRESETS.nts, standard: PRESETS.standard },
  presetWords: PRESET_WORDS,
  parseOptions,
  conflicts: conflictsOf,
  groups,
};
