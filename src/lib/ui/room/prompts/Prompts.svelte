<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom } from '$lib/room/snapshot';
  import { cue } from '../../app/feedback';
  import { nameOf } from '../../app/players';
  import Sheet from '../../kit/Sheet.svelte';
  import GameSheet from '../lobby/GameSheet.svelte';
  import HouseNotice from './HouseNotice.svelte';
  import KnockSheet from './KnockSheet.svelte';
  import type { LiveRoom } from '../live-room.svelte';
  import { rulesKey, shownRules } from './shown-rules.svelte';

  /** What somebody else is waiting for this player to decide, on any page. The room's own news waits for its pages. */
  let { live, room, inRoom }: { live: LiveRoom; room: OpenRoom; inRoom: boolean } = $props();
  let dismissedTable: string | null = $state(null);

  const { challenged, challenging, expectedAt } = $derived(room);
  const claim = $derived(room.seatClaims.at(0));
  const knock = $derived(room.knocks.at(0));
  const isAsked = $derived(Boolean(challenged ?? claim ?? knock));

  /** What this player is playing by, or would be if the table started now. */
  const terms = $derived.by(() => {
    const setup = room.table?.snapshot.setup;
    return !setup || rulesKey(setup) === rulesKey(room.plan.terms) ? room.plan.terms : setup;
  });
  const book = $derived(live.gameOf(terms.game)?.book);
  const challengedTo = $derived(challenged && live.gameOf(challenged.terms.game));
  const isOwnPlan = $derived(live.isInCharge && terms === room.plan.terms);

  $effect(() => {
    if (isOwnPlan && book) shownRules.add(terms, book);
  });
  $effect(() => {
    if (isAsked) cue('turn');
  });
</script>

{#if challenged && challengedTo}
  <GameSheet
    game={challengedTo}
    title={(challenged.isRematch ? m.room_rematch_from : m.room_challenged_by)({
      name: live.nameOf(challenged.device),
    })}
    given={challenged.terms}
    action={m.room_accept()}
    onconfirm={() => live.does?.matchmaker.answer(true)}
    ondecline={() => live.does?.matchmaker.answer(false)}
  />
{:else if challenging}
  {const withdraw = $derived(() => live.does?.matchmaker.withdraw())}
  <Sheet title={m.room_challenge()} onclose={withdraw}>
    <p role="status">{m.trouble_waiting({ names: live.nameOf(challenging.device) })}</p>
    <button class="btn" onclick={withdraw}>{m.cancel()}</button>
  </Sheet>
{:else if claim}
  {const answer = $derived((granted: boolean) => live.does?.seatRequests.answer(claim, granted))}
  <Sheet title={m.room_claim_title()} onclose={() => answer(false)}>
    <p>{m.room_claim_text({ name: nameOf(claim.person), owner: nameOf(claim.seatOf) })}</p>
    <div class="row">
      <button class="btn grow" onclick={() => answer(false)}>{m.room_decline()}</button>
      <button class="btn go grow" onclick={() => answer(true)}>{m.room_give_seat()}</button>
    </div>
  </Sheet>
{:else if knock}
  {#key knock.device}<KnockSheet {live} {knock} />{/key}
{:else if expectedAt && expectedAt.setup.id !== dismissedTable}
  {const { id } = $derived(expectedAt.setup)}
  <Sheet title={m.room_expected()} onclose={() => (dismissedTable = id)}>
    <p>{m.room_expected_text({ name: live.nameOf(expectedAt.host) })}</p>
    <button class="btn go" onclick={() => live.does?.sitting.enter(id)}>{m.room_go_to_table()}</button>
  </Sheet>
{:else if inRoom && book && !isOwnPlan && shownRules.isNews(terms, book)}
  <HouseNotice {book} {terms} onclose={() => shownRules.add(terms, book)} />
{/if}
