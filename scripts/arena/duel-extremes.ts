import { isFusion, stepsOf, type Card, type MonsterCard } from '$lib/games/duel/card';
import { THEMES, THEME_IDS } from '$lib/games/duel/cards/themes';
import { MOST_COPIES, deckProblems, mainDeckSize, type DeckList } from '../../src/lib/games/duel/decks/deck';
import { tributesFor, type DuelOptions } from '$lib/games/duel/options';
import { isAllowed, mainDeckCards, poolCard } from '$lib/games/duel/pool';

/** The cards that added most to a random deck's wins in bot play, best first. */
const STRONGEST = `
  rockslide puppet-strings falling-star snapjaw-snare snap-blossom thin-the-herd second-dawn spiked-pit night-study
  grave-tether forge-ram widow-weaver plains-thunder moon-prowler olive-branch forked-bolt undertow tangle-net floe-bear
  lullaby cave-flock polished-shield maze-keeper thorn-ambush`;

const AGAINST_TRAPS = 'sudden-gust clean-sweep';

const cardsNamed = (ids: string): Card[] => ids.split(/\s+/).flatMap((id) => poolCard(id) ?? []);

/** Takes each card in turn, as often as `copies` and the rules allow, until the deck has its size. */
function fill(options: DuelOptions, size: number, wishes: Card[], copies = MOST_COPIES): DeckList {
  const limits = { ...options, smallestDeck: 0 };
  const deck: DeckList = [];
  for (const card of wishes) {
    for (let copy = 0; copy < copies; copy++) {
      const larger = [...deck, card.id];
      if (mainDeckSize(larger) <= size && deckProblems(limits, larger).length === 0) deck.push(card.id);
    }
  }
  return deck;
}

/** Whether a card names no kind, and so works in a deck of any. */
const suitsAnyDeck = (card: Card): boolean => !JSON.stringify(card.effects).includes('"kind"');

/** Legal decks that each push one idea as far as it goes. */
export function extremeDecks(options: DuelOptions): Record<string, DeckList> {
  const cards = mainDeckCards(options);
  const monsters = cards.filter((card): card is MonsterCard => card.type === 'monster');
  const by = (stat: 'atk' | 'def'): MonsterCard[] => [...monsters].sort((one, other) => other[stat] - one[stat]);
  const free = (card: MonsterCard): boolean => tributesFor(options, card.level) === 0;
  const doing = (...verbs: string[]): Card[] =>
    cards.filter((card) => suitsAnyDeck(card) && stepsOf(card).some((step) => verbs.includes(step.do)));
  const [attackers, walls] = [by('atk').filter(free), by('def').filter(free)];
  const smallest = (...wishes: Card[][]): DeckList => fill(options, options.smallestDeck, wishes.flat());

  const ofMonsters = {
    'highest ATK': smallest(attackers),
    'walls, most cards': fill(options, options.largestDeck, walls),
    'ATK and walls': smallest(attackers.flatMap((card, rank) => (rank % 4 ? [card] : [card, walls[rank / 4]]))),
  };
  if (options.spellZones === 0) return ofMonsters;
  const traps = cards.filter((card) => card.type === 'trap' && suitsAnyDeck(card));
  const strongest = cardsNamed(STRONGEST);
  const burners = cards.filter(
    (card) => stepsOf(card).some((step) => step.do === 'burn') && (card.type !== 'monster' || free(card)),
  );
  const summoning = cards.filter((card) =>
    card.effects.some((effect) => effect.type === 'continuous' && effect.gives === 'entrance'),
  );
  // One of each card comes first, so that a small deck too has all of the theme's parts.
  const themed = THEME_IDS.map((theme): [string, DeckList] => {
    const own = THEMES[theme].cards.filter((card) => isAllowed(options, card) && !card.limited);
    const weight = (card: Card): number => (card.type === 'monster' ? tributesFor(options, card.level) : 0);
    const light = own.filter((card) => weight(card) === 0 || isFusion(card));
    return [`nothing but ${theme}`, fill(options, options.smallestDeck, [...own, ...light, ...light, ...attackers], 1)];
  });
  return {
    ...ofMonsters,
    ...Object.fromEntries(themed),
    'special summons': smallest(summoning, doing('call', 'recruit', 'revive'), attackers),

    giants: smallest(by('atk').slice(0, 4), doing('recruit', 'revive', 'borrow'), attackers),
    burn: smallest(burners, doing('reflect'), walls.slice(0, 3), doing('guard', 'draw'), walls),
    removal: smallest(
      attackers.slice(0, 3),
      doing('destroy', 'banish', 'borrow', 'toHand').filter((card) => card.type !== 'monster'),
      attackers,
    ),
    traps: smallest(attackers.slice(0, 3), traps, attackers),
    'strongest cards': smallest(strongest, attackers),
    'strongest, against traps': smallest(cardsNamed(AGAINST_TRAPS), strongest, attackers),
  };
}
