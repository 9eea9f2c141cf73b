import { createView } from '@noble/hashes/utils.js';
import type { Stage } from '$lib/bots/duel/campaign/campaign';
import { CAMPAIGN_RULES, withHeadStart } from '$lib/bots/duel/campaign/opponent';
import { seededRandom } from '$lib/core/random';
import { deal } from '$lib/games/duel/deal';
import { duel } from '$lib/games/duel/duel';
import { systemRandomBytes } from '$lib/net/platform/system';
import { makeRecord, type GameRecord } from '$lib/records/record';
import { listMatches } from '$lib/storage/matches';
import { newId } from '$lib/ui/app/ids';
import { botPlayer } from '$lib/ui/app/players';
import { profile } from '$lib/ui/app/profile.svelte';
import { shelves } from '$lib/ui/app/store.svelte';
import { startSolo } from '$lib/ui/table/solo';
import { library } from '../decks/library.svelte';
import { OPPONENT } from './progress';
import { OPPONENT_WORDS } from './words';

const matchPrefix = ({ id }: Stage): string => `campaign-${id}-`;

/** The table deals an even start by itself, and takes any other from a record. */
function unevenStart({ headStart }: Stage, decks: string[][]): { record: GameRecord; seat: number } | undefined {
  if (!headStart) return undefined;
  const dealt = deal(decks, seededRandom(createView(systemRandomBytes(4)).getUint32(0)));
  return { record: makeRecord(duel, CAMPAIGN_RULES, withHeadStart(dealt, 1, headStart), []), seat: 0 };
}

/** Starts a duel against an opponent, with the player's chosen deck. */
export async function challenge(stage: Stage, replaceState = false): Promise<void> {
  await library.load();
  const { id, number, level, cards } = stage;
  const entries = [library.cardsUnder(CAMPAIGN_RULES), cards];
  const bot = { ...botPlayer(number - 1, level), id: OPPONENT + id, name: OPPONENT_WORDS[id].role() };
  const match = { id: matchPrefix(stage) + newId(), game: duel.id, options: CAMPAIGN_RULES, length: 1 };
  await startSolo({ ...match, bots: [bot], entries, from: unevenStart(stage, entries) }, replaceState);
}

/** The address of the latest unfinished duel against an opponent. */
export async function unfinishedAgainst(stage: Stage): Promise<string | undefined> {
  const matches = await listMatches(shelves.matches, profile.id);
  return matches.find(({ id }) => id.startsWith(matchPrefix(stage)))?.address;
}
