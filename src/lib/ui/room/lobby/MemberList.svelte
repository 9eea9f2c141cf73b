<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom } from '$lib/room/snapshot';
  import { MOST_MEMBERS } from '$lib/table/setup';
  import { nameOf } from '../../app/players';
  import { profile } from '../../app/profile.svelte';
  import Avatar from '../../kit/Avatar.svelte';
  import Icon from '../../kit/Icon.svelte';
  import type { LiveRoom } from '../live-room.svelte';
  import MemberSheet from './MemberSheet.svelte';
  import { statusOf } from './status';

  let { live, room }: { live: LiveRoom; room: OpenRoom } = $props();
  let chosen: string | null = $state(null);
  const member = $derived(live.memberOf(chosen));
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
  {#if !profile.name}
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
