<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { listed } from '../../app/formats';
  import Avatar from '../../kit/Avatar.svelte';
  import Icon from '../../kit/Icon.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import type { LiveRoom } from '../../room/live-room.svelte';
  import { clubAddress } from '../addresses';
  import Failure from '../Failure.svelte';
  import { roomClubOf } from './room-club.svelte';

  let { live }: { live: LiveRoom } = $props();
  let asked: string[] = $state([]);
  let isInviting = $state(false);
  const here = $derived(roomClubOf(live));
</script>

{#if here?.invited}
  {const { from, invitation } = $derived(here.invited)}
  <section class="panel chosen col" role="alert">
    <p><b>{m.club_invited_by({ name: live.nameOf(from), club: invitation.name })}</b></p>
    <small>{here.club?.id === invitation.id && here.club.card.key ? m.club_new_key_text() : m.club_invited()}</small>
    <Failure />
    <div class="row">
      <button class="btn sm grow" onclick={() => (here.invited = null)}>{m.dismiss()}</button>
      <button class="btn go sm grow" onclick={() => here.accept()}>{m.club_join()}</button>
    </div>
  </section>
{/if}
{#if here?.club}
  {const { club, state } = $derived({ club: here.club, state: here.state })}
  {const guests = $derived(
    live.open?.members.filter((one) => one.here && one.device !== live.self && !state.members.includes(one.device)) ??
      [],
  )}
  <section class="panel row club" data-testid="room-club">
    <a class="item grow" href={clubAddress(club.id)}>
      <span class="gold"><Icon name="crown" /></span>
      <span class="grow">
        {club.name}
        <small role="status">
          {#if !club.card.key}{m.club_room_no_key()}
          {:else if state.refused.length > 0}{m.club_refused({
              names: listed(state.refused.map((one) => live.nameOf(one))),
            })}
          {:else if state.members.length === 0}{m.club_room_counts()}
          {:else if state.isFetching || !state.isInStep}{m.club_exchanging()}
          {:else}{m.club_in_step()}{/if}
        </small>
      </span>
    </a>
    {#if club.card.key && guests.length > 0}
      <IconButton fill icon="plus" label={m.club_invite_guest()} onclick={() => (isInviting = true)} />
    {/if}
  </section>
  {#if isInviting}
    <Sheet title={m.club_invite_guest()} onclose={() => (isInviting = false)}>
      <p>{m.club_guest_note()}</p>
      <ul class="list">
        {#each guests as { device, person } (device)}
          <li>
            <button class="item" onclick={() => (here.invite(device), asked.push(device))}>
              <Avatar id={person.avatar} size={30} />
              <span class="grow">
                {live.nameOf(device)}{#if asked.includes(device)}<small>{m.club_guest_asked()}</small>{/if}
              </span>
              <Icon name={asked.includes(device) ? 'check' : 'plus'} />
            </button>
          </li>
        {/each}
      </ul>
    </Sheet>
  {/if}
{/if}

<style>
  section {
    overflow-wrap: anywhere;
  }
  .club {
    padding-block: var(--s1);
  }
  ul {
    padding: 0;
    list-style: none;
  }
  .item {
    min-height: 48px;
  }
</style>
