<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom, RoomMember } from '$lib/room/snapshot';
  import { nameOf } from '../../app/players';
  import Confirm from '../../kit/Confirm.svelte';
  import Icon from '../../kit/Icon.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import Switch from '../../kit/Switch.svelte';
  import ProfileEditor from '../../settings/ProfileEditor.svelte';
  import GameSheet from './GameSheet.svelte';
  import type { RoomGame } from '../games';
  import type { LiveRoom } from '../live-room.svelte';

  let { live, room, member, onclose }: { live: LiveRoom; room: OpenRoom; member: RoomMember; onclose: () => void } =
    $props();
  let step: 'menu' | 'remove' = $state('menu');
  let challengeTo: RoomGame | null = $state.raw(null);

  const { device } = $derived(member);
  const name = $derived(nameOf(member.person));
  const path = $derived(member.here ? live.room.mesh.pathTo(device) : null);
  const mayChallenge = $derived(member.here && member.status !== 'playing' && live.me?.status !== 'playing');
</script>

{#if device === live.self}
  <Sheet title={m.you()} {onclose}>
    <ProfileEditor />
    <div class="list">
      <Switch
        label={m.room_sit_out()}
        note={m.room_sit_out_note()}
        checked={member.sitsOut}
        onchange={(sitsOut) => live.room.update({ sitsOut })}
      />
    </div>
    <button class="btn go" onclick={onclose}>{m.room_done()}</button>
  </Sheet>
{:else if challengeTo}
  <GameSheet
    game={challengeTo}
    title={m.room_challenge_name({ name })}
    mayDraft
    action={m.room_challenge()}
    onconfirm={(terms) => live.does?.matchmaker.challenge(device, terms)}
    {onclose}
  />
{:else if step === 'remove'}
  <Confirm
    action={m.room_remove()}
    text={m.room_remove_text({ name })}
    onconfirm={() => live.does?.remove(device)}
    {onclose}
  />
{:else}
  <Sheet title={name} {onclose}>
    {#if path?.kind === 'member'}<p class="muted">
        {m.pair_through({ name: live.nameOf(path.carrier) })}
      </p>{:else if path?.kind === 'server'}<p class="muted">{m.pair_through_server()}</p>{/if}
    <div class="list">
      {#each live.games as game (game.id)}
        {#if game.challenge}
          <button class="item" disabled={!mayChallenge} onclick={() => (challengeTo = game)}>
            <Icon name={game.icon} />{game.challenge.label()}
          </button>
        {/if}
      {/each}
      <div class="item">
        <Icon name="chat" /><Switch
          label={m.room_mute()}
          checked={room.muted.includes(device)}
          onchange={(muted) => live.does?.mute(device, muted)}
        />
      </div>
      {#if live.isInCharge && member.order > 0}
        <button class="item bad" onclick={() => (step = 'remove')}><Icon name="ban" />{m.room_remove()}</button>
      {/if}
    </div>
  </Sheet>
{/if}
