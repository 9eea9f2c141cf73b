<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom } from '$lib/room/snapshot';
  import Sheet from '../../kit/Sheet.svelte';
  import Switch from '../../kit/Switch.svelte';
  import ChatForm from './ChatForm.svelte';
  import ChatLog from './ChatLog.svelte';
  import type { LiveRoom } from '../live-room.svelte';

  let { live, room }: { live: LiveRoom; room: OpenRoom } = $props();
  const close = (): void => void (live.chatOpen = false);

  $effect(() => {
    live.readUpTo = room.chat.at(-1)?.number ?? 0;
  });
</script>

<Sheet title={m.room_chat()} onclose={close}>
  <div class="log col"><ChatLog {live} /></div>
  <ChatForm {live} onreact={close} />
  <div class="list">
    <Switch
      label={m.room_mute_all()}
      note={m.room_mute_all_note()}
      checked={live.quiet}
      onchange={(on) => (live.quiet = on)}
    />
  </div>
</Sheet>

<style>
  .log {
    height: 34dvh;
  }
</style>
