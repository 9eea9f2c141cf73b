/** Seat 0 plays alone in hearts and is to lead the first trick. It can prove that it takes all ten. */
export const SURE_HAND = {
  version: 1,
  game: 'mighty',
  rules: 'standard',
  dealer: 0,
  hands: [
    'SA JK HA HK HQ HJ HT H9 H8 DA',
    'SK S9 S5 H7 DK D9 D5 CA CT C6',
    'SQ S8 S4 H6 DQ D8 D4 CK C9 C5',
    'SJ S7 S3 H5 DJ D7 D3 CQ C8 H3',
    'ST S6 S2 H4 DT D6 D2 CJ C7 H2',
  ],
  kitty: 'C2 C3 C4',
  moves: 'bid H 13,pass,pass,pass,pass,discard C2,discard C3,discard C4,contract H 13,friend none'.split(','),
};
