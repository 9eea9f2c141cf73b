import { QUICK_LEVELS, type QuickLevel } from '$lib/bots/bot';
import { mightyBots } from '$lib/bots/mighty/mighty-bots';
import { layoutOf } from '$lib/games/mighty/layout';
import { mighty } from '$lib/games/mighty/mighty';
import { writeCard, writeMove } from '$lib/games/mighty/notation';
import type { Options } from '$lib/games/mighty/options';
import { PRESETS, parseOptions } from '$lib/games/mighty/presets';
import type { View } from '$lib/games/mighty/view';
import { seededRandom, shuffled } from '../../src/lib/core/random';
import { replayAs } from '$lib/records/replay';

export interface SetPosition {
  rules?: Partial<Options>;
  /** From seat 0, who opens the auction. Hands left out are dealt from the cards left over. */
  hands: string[];
  kitty?: string;
  /** At two seats, the top of the stock. */
  stock?: string;
  /** With commas between them. */
  moves?: string;
}

/** The view of the seat that is to move. */
export function viewAt({ rules = PRESETS.nts, hands, kitty, stock, moves }: SetPosition): View {
  const options = parseOptions(rules);
  if (!options.ok) throw new Error(JSON.stringify(options));
  const { deck, seats, dealtHand, dealtKitty } = layoutOf(options.value);
  const named = [...hands, kitty, stock].join(' ').split(' ');
  const rest = shuffled(deck.map(writeCard), seededRandom(1)).filter((card) => !named.includes(card));
  const record = {
    game: 'mighty',
    rules,
    dealer: options.value.opener === 'dealer' ? 0 : seats - 1,
    stock: [stock, ...rest].join(' '),
    order: deck.map(writeCard).join(' '),
    hands: Array.from({ length: seats }, (_, seat) => hands[seat] ?? rest.splice(0, dealtHand).join(' ')),
    kitty: kitty ?? rest.splice(0, dealtKitty).join(' '),
    moves: moves?.split(',') ?? [],
  };
  const replayed = replayAs(mighty, record);
  if (!replayed.ok) throw new Error(JSON.stringify(replayed));
  return mighty.view(replayed.value.state, replayed.value.state.toMove);
}

export function moveAt(position: SetPosition, level: QuickLevel = 'club', seed = 1): string {
  return writeMove(mightyBots.choose(viewAt(position), level, seededRandom(seed)));
}

/** Each distinct move that any level makes here. */
export function movesOfAllLevels(position: SetPosition): string[] {
  return [...new Set(QUICK_LEVELS.map((level) => moveAt(position, level)))];
}
