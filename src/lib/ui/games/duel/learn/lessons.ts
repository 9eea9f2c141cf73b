import type { Seat } from '$lib/games/game';
import { PRESETS, type DuelOptions } from '$lib/games/duel/options';
import { m } from '$lib/paraglide/messages';
import { RECORD_VERSION, type GameRecord } from '$lib/records/record';
import type { Course, Lesson } from '$lib/ui/learn/lesson';

// The learner's cards are a0, a1… from the top of the deck, and Bolt's are b0, b1… Fusion monsters go on from a40.

const DECK_SIZE = 40;
/** What lies under the cards that a lesson uses. */
const FILLERS = [
  ['kiln-newt', 'dawn-crier'],
  ['shore-pincer', 'reef-sentry'],
];

function dealt(
  rules: DuelOptions,
  first: Seat,
  tops: [string, string],
  moves: string[],
  fusions?: string[],
): GameRecord {
  const decks = tops.map((top, seat) => {
    const ids = top.split(' ');
    return Array.from({ length: DECK_SIZE }, (_, index) => ids[index] ?? FILLERS[seat][index % 2]);
  });
  return {
    version: RECORD_VERSION,
    game: 'duel',
    rules,
    first,
    decks,
    ...(fusions && { extra: [fusions, []] }),
    moves,
  };
}

export const DUEL_LESSONS: Lesson[] = [
  {
    id: 'battle',
    title: m.lesson_battle,
    record: dealt(
      { ...PRESETS.basic, life: 1700 },
      1,
      [
        'forge-ram spiral-drifter kiln-newt dawn-crier kiln-newt dawn-crier reef-sentry cinder-wyrm',
        'shore-pincer deep-grasp',
      ],
      ['summon b0', 'end'],
    ),
    steps: [
      { say: m.lesson_battle_goal, show: '.far .life' },
      {
        say: m.lesson_battle_summon,
        answers: ['summon a0'],
        isQuiz: true,
        mistakes: [
          [/^summon/, m.lesson_battle_too_weak],
          [/^set/, m.lesson_battle_cannot_attack],
        ],
      },
      { say: m.lesson_battle_attack, answers: ['attack a0 b0'], mistakes: [[/^end/, m.lesson_attack_first]] },
      { say: m.lesson_battle_hit, answers: ['end'], replies: ['summon b1', 'attack b1 a0', 'end'] },
      {
        say: m.lesson_battle_defend,
        answers: ['set a1'],
        isQuiz: true,
        mistakes: [
          [/^summon/, m.lesson_battle_exposed],
          [/^set/, m.lesson_battle_thin_wall],
        ],
      },
      { say: m.lesson_battle_wall, answers: ['end'], replies: ['attack b1 a1', 'end'] },
      { say: m.lesson_battle_giant, answers: ['summon a7'], mistakes: [[/^set/, m.lesson_battle_cannot_attack]] },
      { say: m.lesson_battle_turn, answers: ['turn a1'], mistakes: [[/^attack/, m.lesson_battle_turn_first]] },
      {
        say: m.lesson_battle_clear,
        answers: ['attack a7 b1'],
        isQuiz: true,
        mistakes: [
          [/^attack a1/, m.lesson_battle_would_fall],
          [/^end/, m.lesson_attack_first],
        ],
      },
      { say: m.lesson_battle_direct, answers: ['attack a1'], mistakes: [[/^end/, m.lesson_attack_first]] },
      { say: m.lesson_battle_end },
    ],
  },
  {
    id: 'tributes',
    title: m.lesson_tributes,
    record: dealt(
      PRESETS.classic,
      0,
      [
        'dawn-crier kiln-newt flicker-fox pyre-djinn dawn-crier kiln-newt reef-sentry dawn-crier kiln-newt cinder-wyrm',
        'floe-bear razorfin',
      ],
      ['set a0', 'end', 'end', 'set a1', 'end', 'end', 'discard b2', 'set a2', 'end', 'summon b0', 'end'],
    ),
    steps: [
      { say: m.lesson_tributes_price },
      {
        say: m.lesson_tributes_one,
        answers: ['summon a3 tribute a0'],
        mistakes: [
          [/^summon a3/, m.lesson_tributes_weakest],
          [/^summon/, m.lesson_tributes_too_weak],
          [/^set/, m.lesson_battle_cannot_attack],
        ],
      },
      { say: m.lesson_tributes_attack, answers: ['attack a3 b0'], mistakes: [[/^end/, m.lesson_attack_first]] },
      { say: m.lesson_tributes_once, answers: ['end'], replies: ['summon b1', 'end'] },
      {
        say: m.lesson_tributes_two,
        answers: ['summon a9 tribute a1 a2'],
        mistakes: [[/^summon a9/, m.lesson_tributes_keep_djinn]],
      },
      { say: m.lesson_tributes_end },
    ],
  },
  {
    id: 'chains',
    title: m.lesson_chains,
    record: dealt(
      PRESETS.classic,
      0,
      [
        'flicker-fox kiln-newt night-study dawn-crier kiln-newt dawn-crier kiln-newt snapjaw-snare cut-the-wire',
        'floe-bear cut-the-wire',
      ],
      ['summon a0', 'end', 'summon b0', 'set b1', 'end'],
    ),
    steps: [
      {
        say: m.lesson_chains_spell,
        answers: ['play a2'],
        mistakes: [[/^set a2/, m.lesson_chains_no_wait]],
        replies: ['pass'],
      },
      { say: m.lesson_chains_trap, answers: ['set a7'], mistakes: [[/^attack/, m.lesson_chains_would_fall]] },
      { say: m.lesson_chains_counter, answers: ['set a8'], mistakes: [[/^attack/, m.lesson_chains_would_fall]] },
      {
        say: m.lesson_chains_wait,
        answers: ['end'],
        mistakes: [[/^attack/, m.lesson_chains_would_fall]],
        replies: ['pass', 'attack b0 a0'],
      },
      {
        say: m.lesson_chains_spring,
        answers: ['play a7'],
        mistakes: [[/^pass/, m.lesson_chains_fox_falls]],
        replies: ['play b1'],
      },
      {
        say: m.lesson_chains_answer,
        answers: ['play a8'],
        mistakes: [[/^pass/, m.lesson_chains_snare_fails]],
        replies: ['pass'],
      },
      { say: m.lesson_chains_end },
    ],
  },
  {
    id: 'fusion',
    title: m.lesson_fusion,
    record: dealt(
      PRESETS.classic,
      1,
      ['riddle-sphinx solstice-priest cloud-courser', 'floe-bear'],
      ['summon b0', 'end'],
      ['twin-star-drake'],
    ),
    steps: [
      {
        say: m.lesson_fusion_special,
        answers: ['play a0'],
        mistakes: [[/^(summon|set)/, m.lesson_fusion_sphinx_first]],
      },
      { say: m.lesson_fusion_priest, answers: ['summon a1'], mistakes: [[/^set a1/, m.lesson_fusion_face_up]] },
      { say: m.lesson_fusion_extra, show: '.near .piles > :last-child' },
      {
        say: m.lesson_fusion_fuse,
        answers: ['play a1, choose a40, choose a1, choose a2'],
        mistakes: [[/^play a1.*choose a0/, m.lesson_fusion_keep_sphinx]],
      },
      {
        say: m.lesson_fusion_trigger,
        answers: ['attack a40 b0'],
        mistakes: [[/^end/, m.lesson_attack_first]],
      },
      { say: m.lesson_fusion_end },
    ],
  },
];

export const course: Course = {
  game: 'duel',
  lessons: DUEL_LESSONS,
  firstGame: m.learn_first_duel,
  colours: ['#3b3a8c', '#17173a'],
};
