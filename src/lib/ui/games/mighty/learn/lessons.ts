import type { Seat } from '$lib/games/game';
import { m } from '$lib/paraglide/messages';
import { RECORD_VERSION, type GameRecord } from '$lib/records/record';
import type { Course, Lesson } from '$lib/ui/learn/lesson';
import { OTHER_TABLES } from './other-tables';

// The other seats are, clockwise, Bolt, Gizmo, Pixel and Cog.

interface Cards {
  /** The seat that bids first. */
  opener: Seat;
  hands: string[];
  kitty: string;
}

const OPENER_WINS = ['bid H 14', 'pass', 'pass', 'pass', 'pass'];
const FACTS = '[data-testid=facts]';
const POINTS = '[data-testid=points]';

const cards = (text: string): string[] => text.split(' ');

function dealt({ opener, hands, kitty }: Cards, moves: string[]): GameRecord {
  const dealer = (opener + hands.length - 1) % hands.length;
  return { version: RECORD_VERSION, game: 'mighty', rules: 'nts', dealer, hands, kitty, moves };
}

/** The opener plays ♥14, having put the kitty back and called this card. */
function underWay(deal: Cards, friend: string, played: string[]): GameRecord {
  const discards = cards(deal.kitty).map((card) => `discard ${card}`);
  return dealt(deal, [...OPENER_WINS, ...discards, 'contract H 14', `friend ${friend}`, ...played]);
}

export const MIGHTY_LESSONS: Lesson[] = [
  {
    id: 'tricks',
    title: m.lesson_tricks,
    record: underWay(
      {
        opener: 1,
        hands: [
          'SQ S9 S8 S5 S2 DA D4 H7 H5 H3',
          'JK DK D9 HA HK HQ HJ H9 CA C2',
          'SJ S6 DT D5 H8 CJ C7 C5 C4 C3',
          'SA SK S7 S4 DQ D6 D3 H4 H2 C6',
          'ST DJ D7 D2 HT H6 CK CQ CT C9',
        ],
        kitty: 'S3 D8 C8',
      },
      'SA',
      cards('D9 DT D3 DJ'),
    ),
    steps: [
      { say: m.lesson_tricks_trick },
      { say: m.lesson_tricks_follow, answers: ['DA'], mistakes: [[/^D4/, m.lesson_tricks_too_low]] },
      { say: m.lesson_tricks_points, show: POINTS },
      { say: m.lesson_tricks_lead, answers: ['D4'], replies: cards('DK D5 D6 D7 CA C5 C6 CT') },
      {
        say: m.lesson_tricks_trump,
        answers: ['H3', 'H5', 'H7'],
        isQuiz: true,
        mistakes: [[/^S/, m.lesson_tricks_no_trump]],
      },
      { say: m.lesson_tricks_end },
    ],
  },
  {
    id: 'mighty',
    title: m.lesson_mighty,
    record: underWay(
      {
        opener: 0,
        hands: [
          'JK SA D7 D3 HK HQ HJ H8 H7 C2',
          'S6 S3 DA DK DT D4 HA CA CQ CT',
          'SK S9 S8 DQ DJ D8 D6 H4 C8 C5',
          'SQ ST S2 D9 D5 D2 H5 H2 C6 C3',
          'SJ S7 S5 HT H9 H6 H3 CK CJ C7',
        ],
        kitty: 'S4 C9 C4',
      },
      'SK',
      cards('C2 CA C5 C6 C7 DK DQ D5 H9'),
    ),
    steps: [
      {
        say: m.lesson_mighty_play,
        answers: ['SA'],
        mistakes: [
          [/^D/, m.lesson_mighty_trumped],
          [/^JK/, m.lesson_mighty_keep_joker],
        ],
      },
      { say: m.lesson_mighty_wins },
      {
        say: m.lesson_mighty_joker,
        answers: ['JK H'],
        mistakes: [
          [/^JK/, m.lesson_mighty_name_hearts],
          [/^H/, m.lesson_mighty_ace_is_out],
        ],
        replies: cards('HA H4 H5 H6'),
      },
      { say: m.lesson_mighty_end },
    ],
  },
  {
    id: 'joker-call',
    title: m.lesson_call,
    record: underWay(
      {
        opener: 0,
        hands: [
          'SK S5 DA HA HJ H9 H8 H7 H6 C3',
          'SA S6 DQ D9 D4 D3 HT H2 C5 C2',
          'JK S7 DK D5 HQ H5 H3 CQ C9 C8',
          'SJ S3 DT D6 D2 H4 CA CT C6 C4',
          'SQ ST S8 DJ D8 D7 HK CK CJ C7',
        ],
        kitty: 'S9 S4 S2',
      },
      'SA',
      cards('DA D4 D5 D6 D7'),
    ),
    steps: [
      {
        say: m.lesson_call_lead,
        answers: ['C3'],
        mistakes: [[/./, m.lesson_call_not_killer]],
        replies: cards('C5 JK CA C7'),
      },
      { say: m.lesson_call_powerless, replies: cards('H4 HK') },
      {
        say: m.lesson_call_cash,
        answers: ['HA'],
        isQuiz: true,
        mistakes: [[/^H/, m.lesson_call_too_low]],
        replies: cards('H2 H5'),
      },
      { say: m.lesson_call_end },
    ],
  },
  {
    id: 'bidding',
    title: m.lesson_bidding,
    record: dealt(
      {
        opener: 4,
        hands: [
          'SA D7 HA HK HQ H9 H6 H4 CK C5',
          'SK SQ S9 S7 S5 H7 H3 CT C7 C3',
          'JK S3 S2 DA DK DQ DJ D9 D8 D2',
          'SJ S8 S4 DT HJ HT H8 H5 C4 C2',
          'ST S6 D5 D4 H2 CA CQ CJ C9 C8',
        ],
        kitty: 'D6 D3 C6',
      },
      ['bid C 11'],
    ),
    steps: [
      { say: m.lesson_bidding_auction },
      {
        say: m.lesson_bidding_bid,
        answers: ['bid H 12'],
        mistakes: [
          [/^pass/, m.lesson_bidding_too_good],
          [/^bid H/, m.lesson_bidding_too_high],
          [/^bid/, m.lesson_bidding_longest],
        ],
        replies: ['pass', 'bid D 16', 'pass', 'pass'],
      },
      {
        say: m.lesson_bidding_pass,
        answers: ['pass'],
        isQuiz: true,
        mistakes: [[/^bid/, m.lesson_bidding_too_risky]],
      },
      { say: m.lesson_bidding_end },
    ],
  },
  {
    id: 'friend',
    title: m.lesson_friend,
    record: dealt(
      {
        opener: 0,
        hands: [
          'JK S6 D3 HA HK HQ H9 H6 CA C4',
          'SJ DQ D6 D2 HT H8 H4 H3 CQ C2',
          'ST S4 S2 DJ D4 CT C9 C7 C5 C3',
          'SA SQ S5 DA D9 D7 H7 H2 C8 C6',
          'SK S9 S8 S7 S3 DK DT D5 H5 CJ',
        ],
        kitty: 'D8 HJ CK',
      },
      OPENER_WINS,
    ),
    steps: [
      { say: m.lesson_friend_kitty },
      {
        say: m.lesson_friend_discard,
        answers: ['discard S6, discard D8, discard D3, contract H 14'],
        mistakes: [
          [/contract [^H]/, m.lesson_friend_keep_trump],
          [/discard (H|JK)/, m.lesson_friend_keep_strong],
          [/discard C/, m.lesson_friend_keep_clubs],
        ],
      },
      {
        say: m.lesson_friend_call,
        answers: ['friend SA'],
        mistakes: [
          [/ (none|JK|H[AKQJ96]|C[AK4]|D[83]|S6)$/, m.lesson_friend_alone],
          [/./, m.lesson_friend_surer],
        ],
      },
      { say: m.lesson_friend_end, show: FACTS },
    ],
  },
  {
    id: 'sides',
    title: m.lesson_sides,
    record: underWay(
      {
        opener: 1,
        hands: [
          'SQ S8 S7 DT D2 H4 H3 CQ C8 C5',
          'JK S3 D6 HA HK HQ HJ H9 H2 CA',
          'SA S2 DK D8 D7 D4 H5 CK C6 C3',
          'SK ST S9 S4 DA DQ H8 H7 C9 C2',
          'SJ S6 S5 DJ D5 HT H6 CJ CT C4',
        ],
        kitty: 'D9 D3 C7',
      },
      'SA',
      [],
    ),
    steps: [
      { say: m.lesson_sides_who, show: FACTS, replies: cards('CA CK C2 C4') },
      {
        say: m.lesson_sides_clue,
        answers: ['C5', 'C8'],
        isQuiz: true,
        mistakes: [[/^CQ/, m.lesson_sides_gift]],
        replies: cards('S3 SA S4 S5'),
      },
      {
        say: m.lesson_sides_shown,
        answers: ['S7', 'S8'],
        isQuiz: true,
        mistakes: [[/^SQ/, m.lesson_sides_gift]],
        replies: cards('D4 DA D5'),
      },
      {
        say: m.lesson_sides_feed,
        answers: ['DT'],
        isQuiz: true,
        mistakes: [[/^D2/, m.lesson_sides_no_point]],
        replies: ['D6'],
      },
      { say: m.lesson_sides_end, show: POINTS },
    ],
  },
];

export const course: Course = {
  game: 'mighty',
  lessons: MIGHTY_LESSONS,
  extras: OTHER_TABLES,
  firstGame: m.learn_first_hand,
  colours: ['var(--felt-hi)', 'var(--felt-lo)'],
};
