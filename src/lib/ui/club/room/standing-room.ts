import { goto } from '$app/navigation';
import { standingRoomFor } from '$lib/club/keys';
import { AUTOMATIC_NETWORK } from '$lib/net/network';
import { systemRandomBytes } from '$lib/net/platform/system';
import { newRoom } from '$lib/room/saved-room';
import { roomAddress } from '../../room/address';
import { usualTerms } from '../../room/games';
import { loadRoom, saveRoom } from '../../room/stored';
import { withRules } from '../../room/table-size';
import { PAD_GAME, type Club } from '../club';
import { ledgers } from '../ledgers.svelte';
import { houseRulesOf } from '../manage/house-rules';

/** Opens the club's room under its house rules, or joins the members who are there. */
export async function openStandingRoom(club: Club): Promise<void> {
  const [key, book] = await Promise.all([ledgers.share(club.id, club.card.key), PAD_GAME.load.ruleBook()]);
  if (!key) return;
  const fresh = newRoom(systemRandomBytes, usualTerms({ ...PAD_GAME, book }), AUTOMATIC_NETWORK);
  const first = standingRoomFor(key, fresh, Date.now());
  const saved = await loadRoom(first.code);
  const room = saved?.token === first.token ? saved : first;
  const { options, name } = houseRulesOf(club, book);
  const plan = { ...room.plan, terms: withRules(book, room.plan.terms, options, name) };
  await ledgers.attempt(async () => {
    await saveRoom({ ...room, plan });
    await goto(roomAddress(room.code));
  });
}
