import { m } from '$lib/paraglide/messages';

/** By suit, the joker last. Shapes are on a 100 × 100 grid; `colour` names a token. */
export const SUIT_LOOKS = [
  {
    colour: 'spade',
    name: m.suit_spades,
    shape:
      'M50 3C36 24 7 38 7 60c0 12 9 20 20 20 8 0 14-4 19-10-1 12-5 20-12 26h32c-7-6-11-14-12-26 5 6 11 10 19 10 11 0 20-8 20-20C93 38 64 24 50 3Z',
  },
  { colour: 'diamond', name: m.suit_diamonds, shape: 'M50 1Q68 28 90 50 68 72 50 99 32 72 10 50 32 28 50 1Z' },
  {
    colour: 'heart',
    name: m.suit_hearts,
    shape: 'M50 94C32 72 5 56 5 32 5 17 16 8 28 8c10 0 18 6 22 15C54 14 62 8 72 8c12 0 23 9 23 24 0 24-27 40-45 62Z',
  },
  {
    colour: 'club',
    name: m.suit_clubs,
    shape: 'M50 3a21 21 0 00-14 37A21 21 0 1045 68c0 13-4 22-11 28h32c-7-6-11-15-11-28a21 21 0 109-28A21 21 0 0050 3Z',
  },
  {
    colour: 'joker',
    name: m.card_joker,
    shape:
      'M20 78C22 58 20 48 12 48L4 58C2 28 26 24 38 44 38 28 42 18 50 12c8 6 12 16 12 32 12-20 36-16 34 14l-8-10c-8 0-10 10-8 30ZM20 83h60v11H20ZM7 58a7 7 0 100 14 7 7 0 000-14ZM93 58a7 7 0 100 14 7 7 0 000-14ZM50 1a7 7 0 100 14 7 7 0 000-14Z',
  },
] as const;
