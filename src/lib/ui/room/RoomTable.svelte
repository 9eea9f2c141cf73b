<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom } from '$lib/room/snapshot';
  import type { Table, Trouble } from '$lib/table/table';
  import { listed } from '../app/formats';
  import { nameOf } from '../app/players';
  import Confirm from '../kit/Confirm.svelte';
  import Icon from '../kit/Icon.svelte';
  import TableScreen from '../table/TableScreen.svelte';
  import TroubleNotice from '../table/TroubleNotice.svelte';
  import { roomAddress } from './address';
  import ChatButton from './chat/ChatButton.svelte';
  import ChatColumn from './chat/ChatColumn.svelte';
  import DraftTable from './DraftTable.svelte';
  import { costOfLeaving } from './leaving';
  import type { LiveRoom } from './live-room.svelte';
  import SpectatorBar from './SpectatorBar.svelte';
  import { watchTable } from './watch-table';

  let { live, room, table }: { live: LiveRoom; room: OpenRoom; table: Table } = $props();
  let confirming: 'leave' | 'void' | 'stopWaiting' | null = $state(null);

  const watched = $derived(watchTable(table));
  const { setup, ended, host, seats, secondsToWait, trouble: hindrance } = $derived(watched.snapshot);
  const isMember = $derived(setup.members.some(({ device }) => device === live.self));
  const others = $derived(
    setup.members.flatMap(({ device }) => (device === null || device === live.self ? [] : device)),
  );
  const isChallenge = $derived(live.gameOf(setup.game)?.challenge !== undefined);
  const hasNoBroker = $derived(room.codeTrouble !== null && room.codeTrouble !== 'taken');
  const gone = $derived(seats.filter(({ connection }) => connection === 'gone').map(({ member }) => nameOf(member)));
  const goOn = $derived(
    hindrance?.kind === 'noMajority' && !hindrance.midHand
      ? { action: m.room_go_on(), note: m.room_go_on_note(), text: m.room_go_on_text() }
      : { action: m.room_void(), note: m.room_void_note(), text: m.room_void_text() },
  );

  // A question about those who are missing lapses when they are back.
  $effect(() => {
    const isMoot = confirming === 'void' ? hindrance?.kind !== 'noMajority' : secondsToWait === null;
    if (confirming !== 'leave' && isMoot) confirming = null;
  });

  const leave = (): void => live.does?.sitting.leave();
  const onleave = (): void => (isMember && !ended && others.length > 0 ? void (confirming = 'leave') : leave());

  function pair(closeMenu?: () => void): void {
    closeMenu?.();
    table.keepWaiting();
    live.pairingOpen = true;
  }

  /** A challenge is between two, so the other is asked. A larger table starts again for all who have stayed. */
  function playAgain(): void {
    const { game, options, length, turnSeconds, hints, lots } = setup;
    if (!isChallenge || others.length === 0) return live.does?.matchmaker.playAgain();
    live.does?.matchmaker.challenge(others[0], {
      game,
      options,
      length,
      turnSeconds,
      hints,
      draft: lots !== undefined,
      botLevels: ['club', 'club'],
    });
  }
</script>

{#snippet corner()}<ChatButton {live} />{/snippet}
{#snippet side()}
  {#if !live.quiet}<ChatColumn {live} {room} />{/if}
{/snippet}
{#snippet menu(close: () => void)}
  <button class="item" onclick={() => goto(roomAddress(live.code))}>
    <Icon name="friend" /><span>{m.room_show()}<small>{m.room_show_note()}</small></span>
  </button>
  <button class="item" onclick={() => pair(close)}><Icon name="offline" />{m.pair_add()}</button>
{/snippet}
{#snippet pairAgain(small: boolean)}
  {#if hasNoBroker}<button class={['btn', { sm: small }]} onclick={() => pair()}>{m.pair_again()}</button>{/if}
{/snippet}
{#snippet troubleNotice(trouble: Trouble)}<TroubleNotice {trouble} actions={troubleActions} />{/snippet}
{#snippet troubleActions(trouble: Trouble)}
  {#if trouble.kind !== 'notSaved' && trouble.kind !== 'takingOver'}
    {@render pairAgain(trouble.kind !== 'noMajority')}
  {/if}
  {#if isMember && trouble.kind === 'noMajority'}
    <button class="btn" onclick={() => (confirming = 'void')}>{goOn.action}</button>
    <small class="mid">{goOn.note}</small>
  {:else if isMember && secondsToWait === Infinity}
    <button class="btn sm" onclick={() => (confirming = 'stopWaiting')}>{m.room_stop_waiting()}</button>
  {:else if isMember && secondsToWait !== null}
    <small role="timer">{m.room_ends_in({ seconds: secondsToWait })}</small>
    <button class="btn sm go" onclick={() => table.keepWaiting()}>{m.room_keep_waiting()}</button>
  {:else if isMember && trouble.kind === 'waitingFor' && !isChallenge && !trouble.members.some(({ id }) => id === host?.id)}
    <button class="btn sm" onclick={() => trouble.members.forEach(({ id }) => table.standIn(id))}>
      {m.room_stand_in()}
    </button>
  {/if}
{/snippet}

<div class="frame">
  <div class="screen">
    {#if room.draft}
      <DraftTable {live} draft={room.draft} snapshot={watched.snapshot} {onleave} {corner} {troubleNotice} />
    {:else}
      <TableScreen
        {table}
        {onleave}
        onagain={isMember || (room.seatRequest && !isChallenge) ? playAgain : undefined}
        {corner}
        {side}
        {menu}
        {troubleNotice}
      />
    {/if}
  </div>
  {#if !isMember && !ended}
    <SpectatorBar {live} {room} snapshot={watched.snapshot} />
  {:else if hasNoBroker && gone.length > 0 && !hindrance && !ended}
    <div class="cut-off row">
      <b class="grow" role="status">{m.room_cut_off({ names: listed(gone) })}</b>
      {@render pairAgain(true)}
    </div>
  {/if}
</div>

{#if confirming === 'leave'}
  <Confirm
    action={m.leave_table()}
    text={costOfLeaving(watched.snapshot)}
    onconfirm={leave}
    onclose={() => (confirming = null)}
  />
{:else if confirming === 'void'}
  <Confirm
    action={goOn.action}
    text={goOn.text}
    onconfirm={() => table.voidHand()}
    onclose={() => (confirming = null)}
  />
{:else if confirming === 'stopWaiting'}
  <Confirm
    action={m.room_stop_waiting()}
    text={m.room_stop_waiting_text()}
    onconfirm={() => table.stopWaiting()}
    onclose={() => (confirming = null)}
  />
{/if}

<style>
  .frame {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .screen {
    flex: 1;
    min-height: 0;
  }
  .cut-off {
    padding: var(--s1) var(--s3);
    border-top: 1px solid var(--line);
    background: var(--ink-1);
  }
</style>
