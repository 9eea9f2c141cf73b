import { answer } from '../../src/lib/bots/answer';
import { NOBODY } from '../../src/lib/games/game';
import { seededRandom } from '../../src/lib/core/random';
import { loadGame } from '../../src/lib/games/registry';
import type { KeptHand } from '../../src/lib/records/entry';
import type { Player } from '../../src/lib/records/played-hand';
import { makeRecord } from '../../src/lib/records/record';
import { BACKUP_FORMAT, BACKUP_VERSION } from '../../src/lib/storage/backup/format';

export type SampleGame = Pick<KeptHand, 'record' | 'scores'>;

const MATCH_LENGTH = 5;
const DISTINCT_GAMES = 60;
const MINUTE = 60_000;

const person = (id: string, name: string, avatar: string): Player => ({ id, name, avatar, bot: null });
export const OWNER = person('owner', 'Hana', 'fox');
export const FRIENDS = [
  person('mina', '민아', 'rabbit'),
  person('jun', 'Jun', 'bear'),
  person('sora', 'Sora', 'owl'),
  person('teo', '小泰', 'deer'),
];

export function botsAt(level: string): Player[] {
  return ['bolt', 'gizmo', 'pixel', 'cog'].map((avatar, index) => ({
    id: `bot-${index}`,
    name: '',
    avatar,
    bot: level,
  }));
}

/** A game that the bots have played to its end. */
export async function sampleGame(gameId: string, seed: number): Promise<SampleGame> {
  const game = await loadGame(gameId);
  if (!game) throw new Error(`No game is registered as ${gameId}.`);
  // Mighty's later presets seat other numbers than these samples' five players.
  const presets = Object.values(game.presets).slice(0, gameId === 'mighty' ? 2 : undefined);
  const options = presets[seed % presets.length];
  const entries = Array.from({ length: game.seats(options) }, () => game.defaultEntry(options));
  for (const random = seededRandom(seed); ;) {
    const deal = game.deal(options, entries, seed % game.seats(options), random);
    const state = game.start(options, deal);
    const moves: string[] = [];
    for (let seat = game.toMove(state); seat !== NOBODY; seat = game.toMove(state)) {
      const move = await answer({ game: gameId, level: 'club', view: game.view(state, seat) }, random);
      moves.push(game.writeMove(state, seat, move));
      game.apply(state, seat, move);
    }
    const outcome = game.outcome(state);
    if (outcome?.played) return { record: makeRecord(game, options, deal, moves), scores: outcome.scores };
  }
}

/** A hand of the owner's, in seat 0, against club bots unless `changes` say otherwise. */
export function sampleHand(game: SampleGame, changes: Partial<KeptHand> = {}): KeptHand {
  return {
    profileId: OWNER.id,
    matchId: 'match',
    number: 1,
    matchLength: 1,
    endsMatch: true,
    finishedAt: Date.UTC(2026, 2, 1, 12),
    players: [OWNER, ...botsAt('club')].slice(0, game.scores.length),
    ownSeats: [0],
    aids: [],
    ...game,
    ...changes,
  };
}

/** Matches of five, three a day up to `end`. One in ten is a duel, one in four is among friends, one in seven had help. */
export async function sampleHistory(count: number, end: number): Promise<KeptHand[]> {
  const play = (game: string, games: number): Promise<SampleGame[]> =>
    Promise.all(Array.from({ length: games }, (_, seed) => sampleGame(game, seed)));
  const [mighty, duel] = [await play('mighty', DISTINCT_GAMES), await play('duel', DISTINCT_GAMES / 4)];
  const random = seededRandom(1);
  return Array.from({ length: count }, (_, back) => {
    const match = Math.floor(back / MATCH_LENGTH);
    const number = MATCH_LENGTH - (back % MATCH_LENGTH);
    const games = match % 10 === 1 ? duel : mighty;
    const game = games[random(games.length)];
    const inRoom = match % 4 === 0 || match % 20 === 1;
    const others = inRoom ? FRIENDS : botsAt(match % 3 === 0 ? 'novice' : 'club');
    return sampleHand(game, {
      matchId: `match-${match}`,
      number,
      matchLength: MATCH_LENGTH,
      endsMatch: number === MATCH_LENGTH,
      finishedAt: end - (Math.floor(match / 3) * 24 * 60 + (back % (3 * MATCH_LENGTH)) * 6) * MINUTE,
      players: [OWNER, ...others].slice(0, game.scores.length),
      aids: match % 7 === 6 ? ['autoplay'] : [],
      ...(inRoom && { room: String(40_000_000 + Math.floor(match / 40)) }),
    });
  });
}

export function sampleBackup(hands: readonly KeptHand[], { id, name, avatar }: Player = OWNER): string {
  const profiles = { [id]: { id, name, avatar } };
  return JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, profile: id, profiles, hands });
}
