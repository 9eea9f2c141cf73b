import type { Game, Seat } from '$lib/games/game';
import { loadScorer } from '$lib/games/registry';
import { WINS } from '$lib/games/scorer';
import { countOf, type Analyst, type Entry, type KeptHand } from '$lib/records/entry';
import { GUEST } from '$lib/records/played-hand';
import { replay } from '$lib/records/replay';
import { dayOf, eveningDayOf } from './days';
import { eveningName, eveningOf } from './evenings';
import { PEOPLE, companyRank, friendList, segmentName } from './tallies';

export function ownSeatOf({ players, profileId, ownSeats }: KeptHand): Seat | null {
  return (
    ownSeats.find((seat) => players[seat]?.id === profileId) ??
    ownSeats.find((seat) => !players[seat]?.id.startsWith(GUEST)) ??
    null
  );
}

/** Null under house rules. */
export function presetOf(game: Game, options: unknown): string | null {
  const canonical = (value: unknown): string => JSON.stringify(Object.entries(value as object).sort());
  const played = canonical(options);
  return Object.keys(game.presets).find((name) => canonical(game.presets[name]) === played) ?? null;
}

function companyOf({ players }: KeptHand, seat: Seat | null): string {
  const levels = players.filter((_, other) => other !== seat).map(({ bot }) => bot ?? PEOPLE);
  return levels.includes(PEOPLE) ? PEOPLE : levels.sort((a, b) => companyRank(b) - companyRank(a))[0];
}

async function entryOf(hand: KeptHand): Promise<Entry | null> {
  const { record, ownSeats, ...head } = hand;
  const replayed = await replay(record);
  if (!replayed.ok) return null;
  const { game, options, deal, state } = replayed.value;
  const outcome = game.outcome(state);
  if (!outcome?.played || outcome.scores.join() !== hand.scores.join()) return null;
  const seats = game.seats(options);
  if (hand.players.length !== seats || ownSeats.some((own) => own >= seats)) return null;

  const seat = ownSeatOf(hand);
  const { results, facts, rows } = game.summarise(state, seat, deal);
  const aided = hand.aids.length > 0 || hand.takenUp === true;
  const scale = (await loadScorer(game.id))?.scaleOf(options) ?? WINS;
  const segment = segmentName({ game: game.id, scale, company: companyOf(hand, seat), aided });
  const friends = hand.players.flatMap(({ id, bot }, at) => (bot === null && at !== seat ? [{ id, at }] : []));
  const sideRows = (own: Seat): string[] =>
    friends
      .filter(({ at }) => results[at] !== 'out')
      .map(({ id, at }) => `${results[at] === results[own] && results[at] !== 'drawn' ? 'beside' : 'against'}/${id}`);
  const preset = presetOf(game, options);
  return {
    ...head,
    game: game.id,
    preset,
    ...(preset === null && { rules: options }),
    seat,
    results,
    facts,
    lists: [segment, ...friends.map(({ id }) => friendList(game.id, id))],
    count: seat === null ? countOf('drawn', 0) : countOf(results[seat], hand.scores[seat]),
    rows:
      seat === null || results[seat] === 'out'
        ? { [`sums/${segment}`]: ['watched'] }
        : {
            [`sums/${segment}`]: ['all', ...rows, ...sideRows(seat)],
            [`days/${segment}`]: [`day/${dayOf(hand.finishedAt)}`],
          },
    evening:
      hand.room !== undefined && friends.length > 0
        ? eveningName({ room: hand.room, day: eveningDayOf(hand.finishedAt) })
        : null,
  };
}

export const analyst: Analyst = { entryOf, eveningOf };
