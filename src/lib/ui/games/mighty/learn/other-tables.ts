import { DECK } from '$lib/games/mighty/cards';
import { writeCard } from '$lib/games/mighty/notation';
import { m } from '$lib/paraglide/messages';
import { RECORD_VERSION } from '$lib/records/record';
import type { Lesson } from '$lib/ui/learn/lesson';

// The other seats are, clockwise, Bolt, Gizmo, Pixel, Cog and Rivet.

const HEAD = { version: RECORD_VERSION, game: 'mighty' };

const restOfDeck = (named: string[]): string[] => DECK.map(writeCard).filter((card) => !named.includes(card));

/** Each draw is its open card, and after a slash its blind one where that matters. */
function stockOf(draws: string): string {
  const pairs = draws.split(' ').map((draw) => draw.split('/'));
  const rest = restOfDeck(pairs.flat());
  return [...pairs.flatMap(([open, blind]) => [open, blind ?? rest.shift()]), ...rest].join(' ');
}

const draft: Lesson = {
  id: 'draft',
  title: m.lesson_draft,
  record: {
    ...HEAD,
    rules: { seats: 2 },
    dealer: 0,
    stock: stockOf('HK SK HJ SQ H9 SJ H8 S9 H5 S8 DK S7 DA CK CQ CJ C9 DQ ST D9 HA S6 C2/HQ S5 JK S4'),
    moves: Array<string>(20).fill('take open'),
  },
  steps: [
    { say: m.lesson_draft_turns },
    {
      say: m.lesson_draft_open,
      answers: ['take open'],
      mistakes: [[/blind/, m.lesson_draft_keep_ace]],
      replies: ['take open'],
    },
    {
      say: m.lesson_draft_blind,
      answers: ['take blind'],
      isQuiz: true,
      mistakes: [[/open/, m.lesson_draft_weak]],
      replies: ['take open'],
    },
    {
      say: m.lesson_draft_joker,
      answers: ['take open'],
      isQuiz: true,
      mistakes: [[/blind/, m.lesson_draft_keep_joker]],
      replies: ['take open', 'bid S 7'],
    },
    { say: m.lesson_draft_bid, answers: ['bid H 8'], replies: ['pass'] },
    { say: m.lesson_draft_end },
  ],
};

const FIRST_IN_ORDER = ['HA', 'C7'];

const kill: Lesson = {
  id: 'kill',
  title: m.lesson_kill,
  record: {
    ...HEAD,
    rules: { seats: 6 },
    dealer: 5,
    hands: [
      'SA HK HQ HJ H9 H6 DK C4',
      'SK S9 S4 DQ D7 H2 CJ C5',
      'JK SQ S5 DJ D3 H7 C7 C2',
      'SJ S8 S2 DA D8 H3 CT C6',
      'ST S6 DT D6 D2 H8 CA C8',
      'S7 D9 D4 HT H4 CK CQ C3',
    ],
    kitty: 'HA H5 S3 D5 C9',
    order: [...FIRST_IN_ORDER, ...restOfDeck(FIRST_IN_ORDER)].join(' '),
    moves: ['bid H 14', ...Array<string>(5).fill('pass')],
  },
  steps: [
    { say: m.lesson_kill_six },
    {
      say: m.lesson_kill_name,
      answers: ['kill HA'],
      mistakes: [[/ (SA|H[KQJ96]|DK|C4)$/, m.lesson_kill_own]],
    },
    { say: m.lesson_kill_miss, answers: ['kill JK'] },
    { say: m.lesson_kill_dead },
    { say: m.lesson_kill_end },
  ],
};

export const OTHER_TABLES: Lesson[] = [draft, kill];
