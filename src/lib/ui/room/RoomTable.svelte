<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom } from '$lib/room/snapshot';
  import type { Table, Trouble } from '$lib/table/table';
  import Confirm from '../kit/Confirm.svelte';
  import Icon from '../kit/Icon.svelte';
  import TableScreen from '../table/TableScreen.svelte';
  import { roomAddress } from './address';
  import { keepAwake } from './attention.svelte';
  import ChatButton from './ChatButton.svelte';
  import ChatLog from './ChatLog.svelte';
  import { CHALLENGE_GAME } from './games';
  import type { LiveRoom } from './live-room.svelte';
  import SpectatorBar from './SpectatorBar.svelte';
  import { watchTable } from './watch-table';

  let { live, room, table }: { live: LiveRoom; room: OpenRoom; table: Table } = $props();
  let confirming: 'leave' | 'void' | null = $state(null);

  const watched = $derived(watchTable(table));
  const { setup, ended, host } = $derived(watched.snapshot);
  const isMember = $derived(setup.members.some(({ device }) => device === live.self));
  const others = $derived(
    setup.members.flatMap(({ device }) => (device === null || device === live.self ? [] : device)),
  );
  const isDuel = $derived(setup.game === CHALLENGE_GAME);

  keepAwake();

  const leave = (): void => live.does?.sitting.leave();

  function pair(closeMenu?: () => void): void {
    closeMenu?.();
    live.pairingOpen = true;
  }

  /** A duel is between two, so the other is asked. A larger table starts again for all who have stayed. */
  function playAgain(): void {
    const { game, options, length, turnSeconds, hints } = setup;
    if (!isDuel || others.length === 0) return live.does?.matchmaker.playAgain();
    live.does?.matchmaker.challenge(others[0], {
      game,
      options,
      length,
      turnSeconds,
      hints,
      botLevels: ['club', 'club'],
    });
  }
</script>

{#snippet corner()}<ChatButton {live} />{/snippet}
{#snippet side()}
  {#if room.chat.length > 0}<div class="panel col talk"><ChatLog {live} /></div>{/if}
{/snippet}
{#snippet menu(close: () => void)}
  <button class="item" onclick={() => goto(roomAddress(live.code))}>
    <Icon name="friend" /><span>{m.room_show()}<small>{m.room_show_note()}</small></span>
  </button>
  <button class="item" onclick={() => pair(close)}><Icon name="offline" />{m.pair_add()}</button>
{/snippet}
{#snippet troubleActions(trouble: Trouble)}
  {#if isMember && trouble.kind === 'waitingFor' && !isDuel && !trouble.members.some(({ id }) => id === host?.id)}
    <button class="btn sm" onclick={() => trouble.members.forEach(({ id }) => table.standIn(id))}>
      {m.room_stand_in()}
    </button>
  {:else if isMember && trouble.kind === 'noMajority'}
    {#if room.codeTrouble === 'noBroker'}<button class="btn" onclick={() => pair()}>{m.pair_again()}</button>{/if}
    <button class="btn" onclick={() => (confirming = 'void')}>{m.room_void()}</button>
    <small class="mid">{m.room_void_note()}</small>
  {:else if trouble.kind === 'waitingFor' && room.codeTrouble === 'noBroker'}
    <button class="btn sm" onclick={() => pair()}>{m.pair_again()}</button>
  {/if}
{/snippet}

<div class="frame">
  <div class="screen">
    <TableScreen
      {table}
      onleave={() => (isMember && !ended && others.length > 0 ? (confirming = 'leave') : leave())}
      onagain={isMember ? playAgain : undefined}
      {corner}
      {side}
      {menu}
      {troubleActions}
    />
  </div>
  {#if !isMember && !ended}<SpectatorBar {live} {room} snapshot={watched.snapshot} />{/if}
</div>

{#if confirming === 'leave'}
  <Confirm
    action={m.leave_table()}
    text={isDuel ? m.room_leave_duel_text() : m.room_leave_table_text()}
    onconfirm={leave}
    onclose={() => (confirming = null)}
  />
{:else if confirming === 'void'}
  <Confirm
    action={m.room_void()}
    text={m.room_void_text()}
    onconfirm={() => table.voidHand()}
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
  .talk {
    flex: 1;
    min-height: 80px;
  }
</style>
