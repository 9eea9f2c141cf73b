<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom, RoomMember } from '$lib/room/snapshot';
  import { MOST_MEMBERS } from '$lib/table/setup';
  import { nameOf } from '../../app/players';
  import { profile } from '../../app/profile.svelte';
  import Avatar from '../../kit/Avatar.svelte';
  import Icon from '../../kit/Icon.svelte';
  import type { IconName } from '../../kit/icons';
  import type { LiveRoom } from '../live-room.svelte';
  import MemberSheet from './MemberSheet.svelte';

  let { live, room }: { live: LiveRoom; room: OpenRoom } = $props();
  let chosen: string | null = $state(null);
  const member = $derived(live.memberOf(chosen));

  interface StatusLine {
    icon: IconName;
    text: string;
    tone: 'gold' | 'good' | 'def' | 'muted';
  }

  /** What a member is doing, in the words of the member list. */
  function statusOf({ device, status, wish }: RoomMember, room: OpenRoom): StatusLine {
    if (status === 'away') return { icon: 'clock', text: m.room_status_away(), tone: 'muted' };
    if (status === 'playing') return { icon: 'play', text: m.room_status_playing(), tone: 'def' };
    if (status === 'watching') return { icon: 'eye', text: m.watching(), tone: 'def' };
    if (wish) return { icon: 'search', text: m.room_status_looking(), tone: 'gold' };
    return { icon: room.seating.seats.includes(device) ? 'check' : 'person', text: m.room_status_idle(), tone: 'good' };
  }
</script>

<section class="panel">
  <h2 class="label">{m.room_here({ count: room.members.length, most: MOST_MEMBERS })}</h2>
  <ul>
    {#each room.members as one (one.device)}
      {const { icon, text, tone } = $derived(statusOf(one, room))}
      <li data-testid="member" data-status={one.status}>
        <button class={['row', { away: one.status === 'away' }]} onclick={() => (chosen = one.device)}>
          <span class="face">
            <Avatar id={one.person.avatar} size={28} />
            {#if one.device === room.inCharge}<span class="crown">
                <Icon name="crown" size={10} /><span class="unseen">{m.room_in_charge()}</span>
              </span>{/if}
          </span>
          <span class="grow">
            <b class={['clip', { gold: one.device === live.self }]}>{nameOf(one.person)}</b>
            {#if one.device === live.self}<span class="unseen">({m.you()})</span>{/if}
            <span class="status row {tone}"><Icon name={icon} size={11} /><span class="clip">{text}</span></span>
          </span>
        </button>
      </li>
    {/each}
  </ul>
  <!-- A guest is asked at the top of the lobby. -->
  {#if !profile.name && (live.isInCharge || room.table)}
    <button class="item quiet" onclick={() => (chosen = live.self)}>
      <Icon name="person" size={17} />{m.room_set_name()}
    </button>
  {/if}
  <!-- With no broker it is the only way in, and the lobby shows it at the top. -->
  {#if room.codeTrouble !== 'noBroker'}
    <button class="item quiet" onclick={() => (live.pairingOpen = true)}>
      <Icon name="offline" size={17} />{m.pair_add()}
    </button>
  {/if}
</section>

{#if member}<MemberSheet {live} {room} {member} onclose={() => (chosen = null)} />{/if}

<style>
  section {
    padding-block: 10px var(--s1);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.6rem, 1fr));
    column-gap: var(--s1);
    padding: 0;
    list-style: none;
  }
  li {
    min-width: 0;
    animation: fade-in var(--m-sheet);
  }
  li button {
    gap: 6px;
    width: 100%;
    min-height: var(--tap);
    text-align: start;
  }
  b {
    display: block;
    font-size: 0.8125rem;
  }
  .face {
    position: relative;
  }
  .away .face {
    filter: grayscale(1);
    opacity: 0.7;
  }
  .crown {
    position: absolute;
    top: -5px;
    left: -4px;
    display: grid;
    place-items: center;
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 0 0 2px var(--ink-1);
    color: var(--on-light);
  }
  .status {
    gap: 3px;
    font-size: var(--t-tag);
  }
  .quiet {
    gap: var(--s2);
    min-height: var(--tap);
    margin-top: var(--s1);
    border-top: 1px solid var(--line);
    color: var(--muted);
    font-size: 0.8125rem;
  }
</style>
