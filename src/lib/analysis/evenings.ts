import { addToRow, countOf, type Entry, type Evening } from '$lib/records/entry';

export function eveningName({ room, day }: Pick<Evening, 'room' | 'day'>): string {
  return `${room}/${day}`;
}

/** Each hand once, however many members' copies there are, in the order played. */
export function distinctHands(entries: readonly Entry[]): Entry[] {
  const hands = new Map(entries.map((entry) => [`${entry.matchId}/${entry.number}`, entry]));
  return [...hands.values()].sort((a, b) => a.finishedAt - b.finishedAt || a.number - b.number);
}

/** Takes all the entries of one evening. Bots have no place in it. */
export function eveningOf(entries: readonly Entry[]): Evening {
  const [room, day] = String(entries[0].evening).split('/');
  const hands: Evening['hands'] = {};
  const people = new Map<string, Evening['people'][number]>();
  for (const { game, players, results, scores } of distinctHands(entries)) {
    hands[game] = (hands[game] ?? 0) + 1;
    players.forEach((player, seat) => {
      if (player.bot !== null) return;
      const byGame = people.get(player.id)?.byGame ?? {};
      if (results[seat] !== 'out') addToRow(byGame, game, countOf(results[seat], scores[seat]));
      people.set(player.id, { player, byGame });
    });
  }
  const holders = [...new Set(entries.map(({ profileId }) => profileId))];
  return { room, day, holders, hands, people: [...people.values()] };
}
