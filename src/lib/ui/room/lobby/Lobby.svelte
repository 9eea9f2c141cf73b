<script lang="ts">
  import { goto } from '$app/navigation';
  import { hasWebRtc } from '$lib/net/platform/system';
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom } from '$lib/room/snapshot';
  import ClubPanel from '../../club/room/ClubPanel.svelte';
  import Differences from '../../house/Differences.svelte';
  import Confirm from '../../kit/Confirm.svelte';
  import Icon from '../../kit/Icon.svelte';
  import Page from '../../kit/Page.svelte';
  import ChatAppNotice from '../../network/ChatAppNotice.svelte';
  import InstalledAppNotice from '../../network/InstalledAppNotice.svelte';
  import ChatButton from '../chat/ChatButton.svelte';
  import EarlierRooms from './EarlierRooms.svelte';
  import { describeTerms, presetOf } from '../games';
  import GuestWelcome from './GuestWelcome.svelte';
  import InvitePanel from './InvitePanel.svelte';
  import type { LiveRoom } from '../live-room.svelte';
  import LobbyActions from './LobbyActions.svelte';
  import MemberList from './MemberList.svelte';
  import RulesSheet from './RulesSheet.svelte';
  import SeatMap from './SeatMap.svelte';
  import SizeOffer from './SizeOffer.svelte';
  import TableList from './TableList.svelte';

  const CODE_TROUBLES = {
    slow: m.room_code_slow,
    waking: m.room_code_waking,
    noBroker: hasWebRtc() ? m.room_broker_lost : m.room_no_webrtc,
    taken: m.room_code_taken,
  };

  let { live, room, isMyTurn }: { live: LiveRoom; room: OpenRoom; isMyTurn: boolean } = $props();
  let sheet: 'rules' | 'leave' | null = $state(null);

  const [game] = $derived(live.games);
  const { terms } = $derived(room.plan);
  const title = $derived(
    live.isInCharge ? m.room_yours() : room.inCharge ? m.room_of({ name: live.nameOf(room.inCharge) }) : m.room(),
  );
  const warning = $derived(
    room.codeTrouble
      ? CODE_TROUBLES[room.codeTrouble]
      : room.versionTrouble &&
          { weMustUpdate: m.room_newer_visitor, theyMustUpdate: m.room_older_visitor }[room.versionTrouble],
  );
  const leave = (): void => void goto('#/');

  /** For a player at a table, `LeaveGuard` asks, and says what becomes of the match. */
  function back(): void {
    if (room.members.length > 1 && live.me?.status !== 'playing') sheet = 'leave';
    else leave();
  }
</script>

<div class="lobby">
  <Page {title} {back}>
    {#snippet corner()}<ChatButton {live} />{/snippet}
    {#if warning}
      <p class="panel row warning" role="alert">
        <Icon name={room.codeTrouble === 'slow' || room.codeTrouble === 'waking' ? 'clock' : 'warning'} /><span
          class="grow"
        >
          {warning()}
          {#if room.codeTrouble === 'noBroker'}<a href="#/network/test">{m.test_connection()}</a>{/if}
        </span>
      </p>
    {/if}
    {#if room.codeTrouble === 'noBroker'}
      <button class="btn" onclick={() => (live.pairingOpen = true)}>
        <Icon name="offline" size={18} />{m.pair_add()}
      </button>
    {/if}
    {#if !room.table}<ChatAppNotice address={live.invite} ongone={leave} />{/if}
    {#if !room.table && !live.isInCharge}<InstalledAppNotice invite={live.invite} ongone={leave} />{/if}
    {#if !live.isInCharge && !room.table}<GuestWelcome {live} {room} />{/if}
    <ClubPanel {live} />
    <div class="columns">
      <div class="invite"><InvitePanel {live} locked={room.plan.locked} /></div>
      <div class="play col">
        <TableList {live} {room} />
        {#if room.seating.seats.some(Boolean)}<SeatMap {live} {room} />{/if}
        {#if live.isInCharge}<SizeOffer {live} {room} />{/if}
        <button class="panel item rules" data-testid="room-rules" onclick={() => (sheet = 'rules')}>
          <Icon name="sliders" />
          <span class="grow">
            <b>{describeTerms(game, terms)}</b><small>
              {presetOf(game, terms)?.note()}
            </small>
          </span>
          <Icon name="next" size={18} />
        </button>
        {#if !presetOf(game, terms)}
          <div class="panel"><Differences book={game.book} options={terms.options} /></div>
        {/if}
      </div>
      <div class="people col">
        <MemberList {live} {room} />
        {#if room.matches.length > 0 && !room.table}
          <a class="panel item rules" href="#/groups/{live.code}">
            <Icon name="sheet" /><b class="grow">{m.room_standings()}</b><Icon name="next" size={18} />
          </a>
        {/if}
        {#if room.members.length === 1}<EarlierRooms except={live.code} />{/if}
      </div>
    </div>
    {#snippet footer()}<LobbyActions {live} {room} {isMyTurn} />{/snippet}
  </Page>
</div>

{#if sheet === 'rules'}
  <RulesSheet {live} plan={room.plan} onclose={() => (sheet = null)} />
{:else if sheet === 'leave'}
  <Confirm action={m.room_leave()} text={m.room_leave_text()} onconfirm={leave} onclose={() => (sheet = null)} />
{/if}

<style>
  .lobby {
    height: 100%;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .col {
    gap: 10px;
  }
  .rules {
    padding: 9px var(--s3);
    font-size: var(--t-body);
  }
  .warning {
    box-shadow: inset 0 0 0 1.5px var(--bad);
  }
  .warning :global(svg) {
    color: var(--bad);
  }
  @media (min-width: 760px) {
    .lobby {
      --page-width: 900px;
    }
    .columns {
      grid-template: 'play invite' auto 'play people' 1fr / minmax(0, 1fr) 350px;
      column-gap: var(--s5);
      margin-block: auto;
    }
    .invite {
      grid-area: invite;
    }
    .play {
      grid-area: play;
    }
    .people {
      grid-area: people;
    }
  }
</style>
