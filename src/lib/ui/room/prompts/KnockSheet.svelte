<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { Knock } from '$lib/room/entry/knocks';
  import { nameOf } from '../../app/players';
  import Avatar from '../../kit/Avatar.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import type { LiveRoom } from '../live-room.svelte';

  /** The sheet comes unasked, perhaps under a finger that is on its way to a card. */
  const ARMED_AFTER = 1000;

  let { live, knock }: { live: LiveRoom; knock: Knock } = $props();
  let isArmed = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (isArmed = true), ARMED_AFTER);
    return () => clearTimeout(timer);
  });

  const answer = (accepted: boolean): void => live.does?.knocks.answer(knock.device, accepted);
</script>

<Sheet title={m.room_knock_title({ name: nameOf(knock.person) })} onclose={() => answer(false)}>
  <div class="row">
    <Avatar id={knock.person.avatar} size={44} />
    <p class="grow">{m.room_knock_text()}</p>
  </div>
  <div class="row">
    <button class="btn grow" disabled={!isArmed} onclick={() => answer(false)}>{m.room_decline()}</button>
    <button class="btn go grow" disabled={!isArmed} onclick={() => answer(true)}>{m.room_accept()}</button>
  </div>
</Sheet>
