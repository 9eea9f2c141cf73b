import type { SpellCard } from '../card';

export const TRAP_CARDS: SpellCard[] = [
  {
    id: 'spiked-pit',
    name: { en: 'Spiked Pit', ko: '가시 구덩이', 'zh-Hant': '尖刺陷坑' },
    picture: 'spiky-pit',
    limited: true,
    type: 'trap',
    speed: 2,
    effects: [
      {
        type: 'activated',
        answers: 'summon',
        condition: { if: 'strong', atk: 1500 },
        steps: [{ do: 'destroy', on: 'summoned' }],
      },
    ],
  },
  {
    id: 'snapjaw-snare',
    name: { en: 'Snapjaw Snare', ko: '쇠이빨 덫', 'zh-Hant': '鐵齒捕獸夾' },
    picture: 'wolf-trap',
    limited: true,
    type: 'trap',
    speed: 2,
    effects: [{ type: 'activated', answers: 'attack', steps: [{ do: 'destroy', on: 'attacker' }] }],
  },
  {
    id: 'rockslide',
    name: { en: 'Rockslide', ko: '산사태', 'zh-Hant': '山崩' },
    picture: 'falling-rocks',
    limited: true,
    type: 'trap',
    speed: 2,
    effects: [
      {
        type: 'activated',
        answers: 'attack',
        steps: [{ do: 'destroy', on: { zone: 'monsters', side: 'foe', stance: 'attack' } }],
      },
    ],
  },
  {
    id: 'polished-shield',
    name: { en: 'Polished Shield', ko: '거울 방패', 'zh-Hant': '明鏡之盾' },
    picture: 'shield-reflect',
    limited: true,
    type: 'trap',
    speed: 2,
    effects: [{ type: 'activated', answers: 'attack', steps: [{ do: 'reflect' }] }],
  },
  {
    id: 'tangle-net',
    name: { en: 'Tangle Net', ko: '엉킨 그물', 'zh-Hant': '纏身網' },
    picture: 'fishing-net',
    type: 'trap',
    speed: 2,
    effects: [{ type: 'activated', answers: 'attack', steps: [{ do: 'boost', on: 'attacker', atk: -700 }] }],
  },
  {
    id: 'thorn-ambush',
    name: { en: 'Thorn Ambush', ko: '가시 매복', 'zh-Hant': '荊棘伏擊' },
    picture: 'thorny-vine',
    type: 'trap',
    speed: 2,
    effects: [
      {
        type: 'activated',
        condition: { if: 'outnumbered' },
        target: { zone: 'monsters', side: 'foe', weakest: true },
        steps: [{ do: 'destroy', on: 'target' }],
      },
    ],
  },
  {
    id: 'tattered-banner',
    name: { en: 'Tattered Banner', ko: '해진 깃발', 'zh-Hant': '殘破軍旗' },
    picture: 'tattered-banner',
    type: 'trap',
    speed: 2,
    effects: [
      {
        type: 'activated',
        condition: { if: 'behind' },
        steps: [
          { do: 'heal', amount: 600 },
          { do: 'draw', count: 1 },
        ],
      },
    ],
  },
  {
    id: 'hush',
    name: { en: 'Hush', ko: '쉿', 'zh-Hant': '噤聲' },
    picture: 'silence',
    type: 'trap',
    speed: 3,
    effects: [{ type: 'activated', answers: 'spell', cost: { pay: 'life', amount: 500 }, steps: [{ do: 'counter' }] }],
  },
  {
    id: 'cut-the-wire',
    name: { en: 'Cut the Wire', ko: '선 끊기', 'zh-Hant': '剪斷引線' },
    picture: 'bolt-cutter',
    type: 'trap',
    speed: 3,
    effects: [{ type: 'activated', answers: 'trap', steps: [{ do: 'counter' }] }],
  },
];
