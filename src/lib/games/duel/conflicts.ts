import type { Conflict } from '$lib/core/problem';
import type { DuelOptions } from './options';

export function conflictsOf(options: DuelOptions): Conflict[] {
  const { openingHand, handLimit, smallestDeck, largestDeck } = options;
  const conflicts: Conflict[] = [];
  if (openingHand > handLimit) {
    conflicts.push({
      options: ['openingHand', 'handLimit'],
      problem: { key: 'problem_house_hand_over_limit', values: { hand: openingHand, limit: handLimit } },
      remedy: ['handLimit', openingHand],
    });
  }
  if (smallestDeck <= openingHand) {
    conflicts.push({
      options: ['openingHand', 'smallestDeck'],
      problem: { key: 'problem_house_nothing_to_draw', values: { hand: openingHand, least: smallestDeck } },
      remedy: ['smallestDeck', openingHand + 1],
    });
  }
  if (smallestDeck > largestDeck) {
    conflicts.push({
      options: ['smallestDeck', 'largestDeck'],
      problem: { key: 'problem_house_deck_sizes', values: { least: smallestDeck, most: largestDeck } },
      remedy: ['largestDeck', smallestDeck],
    });
  }
  if (options.tributes && options.monsterZones < 2 && options.mostHighLevel !== 0) {
    conflicts.push({
      options: ['monsterZones', 'tributes', 'mostHighLevel'],
      problem: { key: 'problem_house_no_room_for_tributes' },
      remedy: ['mostHighLevel', 0],
    });
  }
  return conflicts;
}
