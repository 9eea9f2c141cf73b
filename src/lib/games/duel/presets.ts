// Apart from the options' schema, which home does not need to load.

const basic = {
  life: 8000,
  openingHand: 5,
  handLimit: 6,
  firstPlayerDraws: true,
  monsterZones: 5,
  spellZones: 0,
  smallestDeck: 40,
  largestDeck: 60,
  abilities: false,
  mostMidLevel: 6 as number | null,
  mostHighLevel: 3 as number | null,
  tributes: false,
  defenceFaceDown: false,
  equalAttackDestroys: false,
  mainAfterBattle: true,
};

const classic: typeof basic = {
  ...basic,
  spellZones: 5,
  abilities: true,
  mostMidLevel: null,
  mostHighLevel: null,
  tributes: true,
  defenceFaceDown: true,
  equalAttackDestroys: true,
};

const speed: typeof basic = {
  ...classic,
  life: 4000,
  openingHand: 4,
  firstPlayerDraws: false,
  monsterZones: 3,
  spellZones: 3,
  smallestDeck: 20,
  largestDeck: 30,
  mainAfterBattle: false,
};

export const PRESETS = { basic, classic, speed };
export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
